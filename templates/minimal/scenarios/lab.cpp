// A scenario plays the game through the player's actions, and checks what happened. Each needs a row in gate.json.

#include <reprise/lab.hpp>

#include "game.hpp"

using namespace reprise;

Script swim_at_the_bank(Drive& drive) {
  drive.steer("move", {1, 0});
  co_await drive.seconds(3);
  drive.expect(drive.trace("duck.x")).peak(between(pond_radius - 1, pond_radius));
}

Script collect_them_all(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("the last lily", [&] { return drive.world().query<Lily>().empty(); }, 30);
  co_await drive.seconds(0.5);
  drive.expect(drive.value("score")).equals(lily_count);
  drive.picture("won");
}

int main(int argc, char** argv) {
  Lab lab{.program = program()};
  lab.probes = {field_probe<Transform, With<Duck>>("duck.x", "position.x"), resource_probe<Score>("score", "lilies")};
  lab.scenarios = {{.id = "bank", .claim = "The duck swims to the bank, and no further.", .drive = swim_at_the_bank},
                   {.id = "win", .claim = "Every lily can be reached, and scores once.", .drive = collect_them_all}};
  return run_lab(lab, argc, argv);
}
