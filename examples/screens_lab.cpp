// A game with the ready-made screens, and a tour of them. Try `screens_lab list` and `screens_lab watch example`.

#include <reprise/lab.hpp>
#include <reprise/screens.hpp>

using namespace reprise;

struct Round {
  bool playing = false;
  int laps = 0;
  bool fast = false;
};
struct Begin {};
struct Leave {};
struct SetFast {
  bool on = false;
};
struct Runner {
  float speed = 4;
};

void run_round(World& world, Round& round, Reader<Begin> begun, Reader<Leave> left, Reader<SetFast> speeds,
               const Input& input, const Time& time) {
  for ([[maybe_unused]] const Begin each : begun) round = {.playing = true, .laps = round.laps + 1, .fast = round.fast};
  for ([[maybe_unused]] const Leave each : left) round.playing = false;
  for (const SetFast speed : speeds) round.fast = speed.on;
  const float haste = (round.fast ? 2.f : 1.f) * (input.held("sprint") ? 2.f : 1.f);
  world.each([&](Transform& place, const Runner& runner) {
    place.position += Vec3(input.axis("move") * runner.speed * haste * time.dt, 0);
  });
}

bool playing(const World& world) { return world.resource<Round>().playing; }

void title(Ui& ui) {
  ui.panel({.w = 380}, [&] {
    ui.heading("Laps", Role::accent);
    if (ui.button("Play", {.kind = ButtonKind::primary})) ui.send(Begin{});
    if (ui.button("Settings")) open_settings(ui);
    if (can_quit(ui) && ui.button("Quit")) quit_game(ui);
  });
}

void game_rows(Ui& ui) {
  bool fast = ui.world().resource<Round>().fast;
  if (ui.toggle("Run fast", fast)) ui.send(SetFast{fast});
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad", .touch = OnTouch::stick}),
                    Action::button("jump", {.keys = "Space", .pad = "A", .touch = OnTouch::big_button}),
                    Action::button("sprint", {.keys = "LeftShift", .pad = "RT", .holding = Holding::hold})}});
  game.use(Screens{.can_pause = playing,
                   .items = {{"Restart", sends(Begin{})}, {"Leave", sends(Leave{}), "Give up this lap?"}},
                   .tabs = {{"Game", game_rows}}});
  views_of(game).add("title", title, {.modal = true, .when = std::not_fn(playing)});
  game.system("round", Stage::fixed, run_round);
  game.scene([](World& world) { world.spawn(Runner{}, Shape::circle(0.5f, "#4ee1ff")); });
}

Script turn_down_the_music(Drive& drive, Hand hand) {
  co_await open_pause(drive, hand);
  drive.picture("pause");
  co_await choose(drive, "Settings", hand);
  co_await nudge(drive, "Music", -4, hand);
  drive.expect("music", drive.game().service<Preferences>().music_volume).near(0.6, 0.001);
  drive.picture("sound");
  co_await switch_tab(drive, "Display", hand);
}

Script tour(Drive& drive, Hand hand, int text_steps) {
  co_await choose(drive, "Play", hand);
  drive.picture("playing");
  co_await turn_down_the_music(drive, hand);
  co_await nudge(drive, "Text size", text_steps, hand);
  drive.picture("display");
  co_await switch_tab(drive, "Controls", hand);
  drive.picture("controls");
  co_await choose(drive, "Jump", hand);
  drive.picture("capture");
  co_await drive.ticks(1);
  hand == Hand::pad ? drive.tap_pad(PadButton::up) : drive.tap_key("W");
  co_await drive.seconds(0.3);
  drive.picture("conflict");
  co_await choose(drive, "Swap", hand);
  co_await go_back(drive, hand);
  co_await choose(drive, "Leave", hand);
  drive.picture("confirm");
  co_await choose(drive, "Leave", hand);
  drive.expect_that("the round is over", !playing(drive.world()));
}

Scenario tour_at(std::string id, IVec2 size, Hand hand, int text_steps = 0) {
  return {.id = std::move(id),
          .claim = "Every screen can be worked with one device.",
          .size = size,
          .drive = [=](Drive& drive) { return tour(drive, hand, text_steps); }};
}

int main(int argc, char** argv) {
  Lab lab{.program = {.name = "screens", .define = define}};
  lab.scenarios = {tour_at("example", {1920, 1080}, Hand::keyboard), tour_at("pad", {844, 390}, Hand::pad),
                   tour_at("phone", {390, 844}, Hand::touch), tour_at("large-text", {390, 844}, Hand::touch, 4)};
  return run_lab(lab, argc, argv);
}
