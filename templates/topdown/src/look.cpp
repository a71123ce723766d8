// Drawing, music and menus. They only read the world, so no change here can break a rule.

#include <reprise/audio.hpp>
#include <reprise/camera.hpp>
#include <reprise/controllers.hpp>
#include <reprise/feel.hpp>
#include <reprise/grid.hpp>
#include <reprise/screens.hpp>

#include "game.hpp"

using namespace reprise;

constexpr Color night = "#10172b", robe = "#8a63f0", rose = "#ff5f87", glow = "#7dfbe0", amber = "#ffd98a";

void draw_garden(Canvas& canvas, const Grid& grid) {
  const Rect seen = canvas.visible().grown(2);
  const IVec2 first = grid.cell_at({seen.min.x, seen.max.y}), last = grid.cell_at({seen.max.x, seen.min.y});
  for (int y = first.y; y <= last.y; ++y) {
    for (int x = first.x; x <= last.x; ++x) {
      const Vec2 at = grid.center_of({x, y});
      const Vec2 tuft = at + 0.25f * from_angle(x * x * 1.7f + y * y * 2.9f);
      if (grid.is_open({x, y})) {
        canvas.set_order({.z = -2});
        canvas.tile(Rect::around(at, {1, 1}), (x + y) % 2 == 0 ? Color("#5a7393") : Color("#546b8b"));
        canvas.ellipse(tuft, {0.1f, 0.05f}, "#6f89a6");
        continue;
      }
      canvas.set_order({.z = -1});
      canvas.rounded_rect(Rect::around(at + Vec2(0, 0.18f), {1.32f, 1.56f}), 0.36f, "#14333a");
      canvas.set_order({.sort_y = at.y});  // What is lower on the screen draws in front.
      canvas.rounded_rect(Rect::around(at + Vec2(0, 0.3f), {1.2f, 1.2f}), 0.3f, "#27695c");
      canvas.circle(tuft + Vec2(0, 0.3f), 0.17f, "#338068");
      if ((x * 7 + y * y * 3) % 11 == 0) canvas.circle(tuft + Vec2(0, 0.3f), 0.08f, amber);
    }
  }
}

void draw_portal(Canvas& canvas, const World& world, const Time& time) {
  const bool open = world.query<const Slime>().empty();
  const Vec2 at = drawn_pose(world, world.named("portal")).at;
  const Dash runes{0.3f, 0.21f, open ? static_cast<float>(time.now) : 0};
  canvas.circle(at, 0.9f, {.fill = open ? glow : night, .gradient = Gradient::radial("#2f3d6b")});
  canvas.ring(at, 0.9f, 0.16f, {.fill = open ? glow : Color("#8d9cc0"), .dash = runes});
  if (open) canvas.light(at, {.color = glow, .radius = 4, .intensity = 0.4f});
}

void draw_cast(Canvas& canvas, const World& world, const Time& time) {
  world.each([&](Entity entity, const TopDown& body, const Health& health, const Slime* slime) {
    const Placement pose = drawn_pose(world, entity);
    const float bob = sin(12 * static_cast<float>(time.now)) * (0.02f + 0.01f * length(body.velocity));
    const float charge = slime && slime->windup > 0 ? 1 - slime->windup / windup_seconds : 0;
    const auto paint = [&](Color fill) {
      return Paint{
          .fill = lerp(fill, {}, drawn_flash(world, entity).a / 255.f), .stroke = night, .stroke_width = 0.06f};
    };
    canvas.set_order({.z = -1});
    canvas.light(pose.at, {.color = slime ? rose : amber, .radius = slime ? 2.f : 7.f, .intensity = 0.45f});
    canvas.ellipse(pose.at - Vec2(0, 0.3f), {0.45f, 0.16f}, night.faded(0.4f));
    if (charge > 0) {  // The warning: where the lunge will go, filling up as it gets near.
      for (const float share : {1.f, charge}) {
        canvas.line(pose.at, pose.at + body.facing * lunge_length * share, 0.8f, rose.faded(0.3f));
      }
    }
    canvas.set_order({.sort_y = pose.at.y});
    const auto posed = canvas.scope(pose);
    const auto bouncing = canvas.scope({.stretch = {1 - bob + charge / 4, 1 + bob - charge / 4}});
    if (slime) {
      canvas.rounded_rect({{-0.46f, -0.33f}, {0.46f, 0.25f + 0.1f * health.hearts}}, 0.3f, paint(rose));
      canvas.ellipse({-0.2f, 0.14f + 0.08f * health.hearts}, {0.1f, 0.05f}, "#ffd0dc");
    } else {
      canvas.triangle({-0.38f, -0.33f}, {0.38f, -0.33f}, {0, 0.5f}, paint(robe));
      canvas.circle({0, 0.18f}, 0.27f, paint("#ffe0c2"));
      canvas.ellipse({0, 0.42f}, {0.5f, 0.13f}, paint(robe));
      canvas.triangle({-0.25f, 0.45f}, {0.25f, 0.45f}, {-0.2f * body.facing.x, 1.05f}, paint(robe));
    }
    for (const float x : {-0.11f, 0.11f}) canvas.ellipse(Vec2(x, 0.12f) + body.facing * 0.07f, {0.045f, 0.07f}, night);
  });
}

void whoosh(const World& world, Reader<Dashed2D> dashes, Sounds& sounds) {
  sounds.music(playing(world) ? "action" : "menu", {.intensity = 0.5f});
  for (const Dashed2D dash : dashes) {
    burst(world, "dust", dash.entity, {.direction = -dash.direction});
    sounds.play("whoosh");
  }
}

void status(Ui& ui) {
  const int slimes = ui.world().query<const Slime>().count();
  ui.bar(ui.world().get<Health>(ui.world().named("witch")).hearts / 3.f, {.color = rose, .box = {.w = 200}});
  ui.label(slimes > 0 ? fmt::format("Slimes left: {}", slimes) : "Find the portal!", {.bold = true, .outline = true});
}

// The title and both endings are one menu.
void menu(Ui& ui) {
  const Outcome outcome = ui.world().resource<Quest>().outcome;
  ui.panel({.w = 380, .color = night}, [&] {
    ui.heading(outcome == Outcome::won ? "Home at last!" : outcome == Outcome::lost ? "Slimed!" : "New Game", glow);
    if (outcome != Outcome::won) {
      const std::string key = prompt_for(ui.service<Devices>(), "dash").text;
      ui.label("Press " + key + " to dash. Burst every slime to open the portal.", {.align = Across::center});
    }
    if (ui.button(outcome == Outcome::none ? "Begin" : "Once more", {.kind = ButtonKind::primary})) ui.tap("begin");
    if (ui.button("Settings")) open_settings(ui);
  });
}

void present(Game& game) {
  game.use(Render2D{}, Cameras{}, Feel{}, Screens{.can_pause = playing, .items = {{"Start over", taps("begin")}}});
  game.scene([](View& view) {
    view.spawn(CameraRig::top_down(),
               Camera2D{.height = 10, .least_width = 10, .ambient = "#a8add6", .first_unlit_layer = 16});
  });
  game.system("whoosh", Stage::update, whoosh);
  game.system("garden", Stage::render, draw_garden);
  game.system("portal", Stage::render, draw_portal);
  game.system("cast", Stage::render, draw_cast);
  views_of(game).add("status", status, {.anchor = Align::top_left, .offset = {20, 20}, .when = playing});
  views_of(game).add("menu", menu, {.modal = true, .when = std::not_fn(playing)});
}
