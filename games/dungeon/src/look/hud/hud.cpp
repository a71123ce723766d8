#include "look/hud/hud.hpp"

#include "look/cast/figures.hpp"
#include "look/hud/icons.hpp"
#include "rules/boss/boss.hpp"
#include "rules/party/party.hpp"

namespace dungeon {
namespace {

constexpr float announcement_seconds = 3.6f;

struct Description {
  std::string_view name;
  std::string_view effect;
};

Description description_of(Treasure treasure) {
  constexpr std::array<Description, treasures.size()> descriptions{{
      {"Giant's Heart", "More health, and every wound healed"},
      {"Swift Boots", "You run faster"},
      {"Hair Trigger", "Your pistol fires much faster"},
      {"Ghost Rounds", "Your shots pass through enemies"},
      {"Trident Barrel", "Your pistol fires three shots at once"},
      {"Moon Blade", "Your knife reaches much farther"},
  }};
  return descriptions[static_cast<int>(treasure)];
}

std::string_view label_of(const Room& room, int index) {
  constexpr std::array<std::string_view, 6> halls{"GUARDROOM", "DAMP CELLAR", "OSSUARY",
                                                  "BARRACKS",  "CISTERN",     "OLD CHAPEL"};
  constexpr std::array<std::string_view, 4> kinds{"GATEHOUSE", "", "TREASURY", "THE CINDER KING"};
  return room.kind == RoomKind::normal ? halls[index % halls.size()] : kinds[static_cast<int>(room.kind)];
}

/// One notch a point, with what was just lost trailing in white.
void draw_health_bar(Canvas& canvas, const Rect& bar, const Health& health, float trailing, Color color) {
  const auto filled = [&](float share) { return Rect::at(bar.min, bar.size() * Vec2(share, 1)); };
  canvas.rounded_rect(bar.grown(3), 6, {.fill = palette::ink, .stroke = palette::trim, .stroke_width = 2});
  canvas.rounded_rect(filled(trailing), 3, palette::paper);
  canvas.rounded_rect(filled(health.share()), 3,
                      {.fill = shade(color, 0.3f), .gradient = Gradient::along({0, 1}, shade(color, -0.18f))});
  for (int notch = 1; notch < health.most; ++notch) {
    const float x = lerp(bar.min.x, bar.max.x, static_cast<float>(notch) / health.most);
    canvas.rect({{x - 1, bar.min.y}, {x + 1, bar.max.y}}, palette::ink);
  }
}

void draw_hero_status(Canvas& canvas, const World& world, const Puppet& puppet, const Placement& placement) {
  const auto placed = canvas.scope(placement);
  const Health& health = world.get<Health>(puppet.actor);
  const float share = health.share();
  const Color color = share > 0.5f ? palette::mint : (share > 0.25f ? palette::gold : palette::blood);
  draw_health_bar(canvas, Rect::at({20, 20}, {140, 14}), health, puppet.shown_health, color);

  const float beat = puppet.calm ? 0 : hump(repeat(puppet.clock, share > 0.25f ? 1.2f : 0.5f) * 5);
  draw_heart(canvas, {180, 28}, 0.95f + 0.14f * beat);
  canvas.text(fmt::format("{}/{}", health.points, health.most), {196, 27},
              label_style(14, palette::paper, Align::left));
  if (!is_party(world)) return;
  const Livery& livery = liveries[world.get<Hero>(puppet.actor).seat];
  canvas.text(fmt::format("{}{}", livery.name, health.points == 0 ? " has fallen" : ""), {18, 4},
              label_style(14, shade(livery.cloak, 0.2f), Align::left));
}

void draw_relics(Canvas& canvas, const Relics& relics, const HudLayout::Seat& layout) {
  const auto placed = canvas.scope(layout.relics);
  Vec2 slot{};
  for (const Treasure treasure : relics.found) {
    draw_panel(canvas, Rect::around(slot, {36, 36}));
    draw_relic(canvas, treasure, slot, 1);
    slot += layout.relic_step;
  }
}

void draw_weapon_box(Canvas& canvas, const World& world, const Puppet& puppet, const Prompts& prompts) {
  const Weapon weapon = world.get<Arms>(puppet.actor).weapon;
  const auto placed = canvas.scope({.scale = puppet.calm ? 1 : 1 + 0.08f * hump(puppet.since_swap * 6)});
  const Color accent = weapon == Weapon::pistol ? palette::sky : palette::flame;
  const int seat = world.get<Hero>(puppet.actor).seat;
  draw_panel(canvas, Rect::around({}, {190, 34}), is_party(world) ? liveries[seat].cloak : shade(accent, -0.3f));
  canvas.text(weapon == Weapon::pistol ? "PISTOL" : "KNIFE", {-42, 0}, label_style(14, accent, Align::left));
  const Keys swap = prompts.of("swap", seat);
  draw_keys(canvas, {88 - width_of(canvas, swap) / 2, 0}, swap);

  const auto icon = canvas.scope({.at = {-79, weapon == Weapon::pistol ? 1 : 0}, .scale = 1.3f});
  weapon == Weapon::pistol ? draw_pistol(canvas) : draw_knife(canvas, false);
}

void draw_room_heading(Canvas& canvas, const World& world, const Staging& staging) {
  const Floor& floor = world.resource<Floor>();
  const bool lair = floor.here().kind == RoomKind::boss;
  const auto placed = canvas.scope({.opacity = 1 - staging.slide_left()});
  canvas.text(label_of(floor.here(), floor.current), {}, label_style(15, lair ? palette::flame : palette::paper));
  if (floor.here().kind != RoomKind::normal) return;

  const int enemies = world.query<const Enemy>().count();
  if (enemies == 0) {
    canvas.text("CLEARED", {0, 20}, label_style(11, palette::mint));
    return;
  }
  const std::string count = fmt::format("{} {}", enemies, enemies == 1 ? "ENEMY" : "ENEMIES");
  const TextStyle style = label_style(11, shade(palette::blood, 0.35f));
  canvas.text(count, {9, 20}, style);
  draw_skull(canvas, {-canvas.measure(count, style).x / 2 - 3, 20}, 0.7f);
}

/// Below the room, where it hides nothing of the next fight.
void draw_announcement(Canvas& canvas, const Staging& staging) {
  const float since = staging.since_treasure;
  if (since > announcement_seconds) return;
  const auto placed = canvas.scope({.scale = staging.calm ? 1 : lerp(0.6f, 1, eased(Ease::back_out, since * 4)),
                                    .opacity = std::min(since * 8, (announcement_seconds - since) * 4)});
  const Description description = description_of(staging.treasure);
  draw_panel(canvas, Rect::around({}, {372, 64}), palette::gold);
  draw_glow(canvas, {-148, 0}, 34, palette::gold.faded(0.4f));
  draw_relic(canvas, staging.treasure, {-148, 0}, 1.6f);
  canvas.text(description.name, {-112, -12},
              {.size = 21, .color = palette::gold, .align = Align::left, .weight = Weight::bold});
  canvas.text(description.effect, {-112, 14}, {.size = 14, .color = palette::paper, .align = Align::left});
}

}  // namespace

void draw_hud(Overlay& overlay, const World& world, const View& view, const Prompts& prompts) {
  if (world.resource<Run>().phase == Phase::title) return;
  const HudLayout layout = lay_out_hud(overlay.visible(), is_party(world));
  view.each([&](const Puppet& puppet) {
    if (const Hero* hero = world.find<Hero>(puppet.actor)) {
      const HudLayout::Seat& own = layout.seats[hero->seat];
      draw_hero_status(overlay, world, puppet, own.status);
      draw_relics(overlay, world.get<Relics>(puppet.actor), own);
      const auto placed = overlay.scope(own.weapon);
      draw_weapon_box(overlay, world, puppet, prompts);
    }
    if (world.has<Boss>(puppet.actor)) {
      const auto placed = overlay.scope(layout.heading);
      // The bar takes the ward's colour while he can't be wounded.
      draw_health_bar(overlay, Rect::around({0, 21}, {280, 10}), world.get<Health>(puppet.actor), puppet.shown_health,
                      world.has<Warded>(puppet.actor) ? palette::sky : palette::blood);
    }
  });
  {
    const auto placed = overlay.scope(layout.heading);
    draw_room_heading(overlay, world, staging_of(view));
  }
  const auto placed = overlay.scope(layout.announcement);
  draw_announcement(overlay, staging_of(view));
}

}  // namespace dungeon
