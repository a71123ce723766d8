// The game's tests. Each is played as a person would play it, and has a row in gate.json.

#include <reprise/lab.hpp>

#include "game.hpp"

using namespace reprise;

Script press_play(Drive& drive) {
  co_await choose(drive, "Play", Hand::keyboard);
  co_await drive.seconds(0.5);
}

Script full_jump(Drive& drive) {
  co_await press_play(drive);
  const double floor = drive.value("y").value;
  drive.hold("jump");
  co_await drive.seconds(1);
  drive.expect(drive.trace("y").peak()).near(floor + 1.5, 0.05);
}

Script walk_off_the_edge(Drive& drive) {
  co_await press_play(drive);
  drive.steer("move", {1, 0});
  co_await drive.until("the fall", [&] { return drive.world().resource<Attempt>().falls == 1; });
  drive.expect(drive.value("x")).near(0, 0.2);
}

Script light_the_lamps(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("the last lamp", [&] { return drive.world().resource<Attempt>().phase == Phase::finished; }, 30);
  drive.let_bot_play(false);
  co_await drive.seconds(0.5);
  drive.picture("result");
  co_await choose(drive, "Play again", Hand::pad);
  drive.expect(drive.value("lamps")).equals(0);
}

int main(int argc, char** argv) {
  Lab lab{.program = program()};
  lab.probes = {field_probe<Transform, With<Hero>>("x", "position.x"),
                field_probe<Transform, With<Hero>>("y", "position.y"), resource_probe<Attempt>("lamps", "lamps")};
  lab.scenarios = {
      {.id = "jump", .claim = "A held jump is 1.5 m high.", .drive = full_jump},
      {.id = "fall", .claim = "A fall sends the hero back to the start.", .drive = walk_off_the_edge},
      {.id = "lamps", .claim = "The level can be finished, and then played afresh.", .drive = light_the_lamps}};
  return run_lab(lab, argc, argv);
}
