// A HUD, a pause menu that the rules know of, and a settings screen with every kind of control.

#include <reprise/app.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

struct Hero {};
struct Round {
  bool paused = true;
};
struct Heal {
  float points = 0;
};
struct Health {
  float points = 60;
};

void obey_menus(World& world, Round& round, Health& health, const Input& input, Reader<Heal> heals) {
  if (input.pressed("pause")) round.paused = !round.paused;
  for (const Heal& heal : heals) health.points = std::min(health.points + heal.points, 100.f);
  world.set_time_scale(round.paused ? 0 : 1);
}

void walk(Query<Transform, HealthBar, Hero> heroes, const Health& health, const Input& input, const Time& time) {
  heroes.each([&](Transform& transform, HealthBar& bar) {
    transform.move(input.axis("move") * 6.f * time.dt);
    bar.value = health.points;
  });
}

void hud(Ui& ui) {
  ui.row([&] {
    ui.label("Health", {.bold = true, .outline = true});
    ui.bar(ui.world().resource<Health>().points / 100);
  });
}

struct Settings {
  void operator()(Ui& ui) {
    auto& preferences = ui.service<Preferences>();
    ui.backdrop();
    ui.panel({.w = 620, .h = 540}, [&] {
      ui.heading("Settings");
      ui.tabs(tab, {"Sound", "Picture", "Player"});
      ui.scroll({.h = Length::fill}, [&] {
        if (tab == 0) {
          ui.slider("Everything", preferences.master_volume);
          ui.slider("Music", preferences.music_volume);
          ui.toggle("Mute", preferences.muted);
          ui.slider("Effects", preferences.effects_volume);
          ui.slider("Ambience", preferences.ambience_volume);
          ui.slider("Menus", preferences.ui_volume);
        } else if (tab == 1) {
          ui.choice("Quality", preferences.quality, {"Low", "Medium", "High"});
          ui.toggle("Reduced motion", preferences.reduced_motion);
          ui.slider("Text size", preferences.text_size, {.low = 1, .high = 2, .step = 0.25f, .percent = true});
        } else {
          ui.text_field("Name", name, {.hint = "Who are you?", .most_letters = 16});
          ui.label("Other players see this name above your head.", {.color = Role::dim});
        }
      });
      if (ui.button("Back", {.hotkey = "Escape"})) ui.views().pop();
    });
  }

  int tab = 0;
  std::string name;
};

void pause_menu(Ui& ui) {
  ui.backdrop();
  ui.panel({.w = 380}, [&] {
    ui.heading("Paused", Role::accent);
    if (ui.button("Resume", {.kind = ButtonKind::primary, .hotkey = "Escape"})) ui.tap("pause");
    if (ui.button("Heal", {.hotkey = "H", .disabled = ui.world().resource<Health>().points == 100})) {
      ui.send(Heal{20});
      ui.views().toast("You feel better");
    }
    if (ui.button("Settings")) ui.views().push("settings", Settings{});
    if (ui.button("Celebrate", {.kind = ButtonKind::ghost})) {
      ui.views().callout("HOORAY!");
      ui.views().confetti();
    }
  });
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad", .touch = OnTouch::stick}),
                    Action::button("pause", {.keys = "Escape", .pad = "START", .touch = OnTouch::button})}});
  game.use(Render2D{.background = "#2f6b5e"}, UI{});
  game.system("obey menus", Stage::fixed, obey_menus).every_tick();
  game.system("walk", Stage::fixed, walk);
  game.scene([](World& world) {
    world.spawn(Hero{}, Shape::circle(0.5f, "#4ee1ff"), NameTag{.text = "Ada", .you = true}, HealthBar{.max = 100});
    world.spawn(Transform::at(Vec2(2, -1.5f)), Shape::circle(0.5f, "#ff9f43"), NameTag{.text = "Rex", .badge = "BOT"});
    world.spawn(Transform::at(Vec2(14, -9)), Shape::rect({1, 1}, "#ffd23f"), Marker{.label = "Exit"});
  });

  Views& views = views_of(game);
  views.add("hud", hud, {.anchor = Align::top_left});
  views.add("pause", pause_menu,
            {.modal = true, .when = [](const World& world) { return world.resource<Round>().paused; }});
}

int main(int argc, char** argv) { return run({.name = "ui_menus", .define = define}, argc, argv); }
