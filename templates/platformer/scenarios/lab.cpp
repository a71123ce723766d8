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
  drive.expect(drive.trace("y").peak()).near(floor + 2.6, 0.05);
}

Script run_into_spikes(Drive& drive) {
  co_await press_play(drive);
  const double start = drive.value("x").value;
  drive.controls().set_value("move", 1);
  co_await drive.until("the spikes", [&] { return drive.world().resource<Attempt>().falls == 1; });
  drive.expect(drive.value("x")).near(start, 0.2);
}

Script reach_the_flag(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("the flag", [&] { return drive.world().resource<Attempt>().phase == Phase::finished; }, 30);
  drive.let_bot_play(false);
  drive.expect(drive.value("coins")).at_least(1);
  co_await drive.seconds(0.5);
  drive.picture("result");
  co_await choose(drive, "Play again", Hand::pad);
  drive.expect(drive.value("coins")).equals(0);
}

int main(int argc, char** argv) {
  Lab lab{.program = program()};
  lab.probes = {field_probe<Transform, With<Hero>>("x", "position.x"),
                field_probe<Transform, With<Hero>>("y", "position.y"), resource_probe<Attempt>("coins", "coins")};
  lab.scenarios = {
      {.id = "jump", .claim = "A held jump is 2.6 tiles high.", .drive = full_jump},
      {.id = "spikes", .claim = "Spikes send the hero back to the start.", .drive = run_into_spikes},
      {.id = "flag", .claim = "The level can be finished, and then played afresh.", .drive = reach_the_flag}};
  return run_lab(lab, argc, argv);
}
