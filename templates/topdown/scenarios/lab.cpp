// Claims about the game, each with a script that plays it out. gate.json lists the ones that must hold.

#include <reprise/lab.hpp>

#include "game.hpp"

using namespace reprise;

Script stand_still(Drive& drive) {
  drive.tap("begin");
  co_await drive.until("a wind-up", [&] { return drive.value("windup").value > 0; });
  co_await drive.seconds(0.5);
  drive.picture("warning");
  drive.expect(drive.value("hearts")).equals(3);
  co_await drive.until("defeat", [&] { return drive.world().resource<Quest>().outcome == Outcome::lost; }, 20);
  drive.expect(drive.value("hearts")).equals(0);
}

Script dash_at_a_hedge(Drive& drive) {
  co_await choose(drive, "Begin", Hand::touch);
  drive.steer("move", {-1, 0});
  drive.tap("dash");
  co_await drive.seconds(0.5);
  drive.expect(drive.trace("x")).always(at_least(1.3)).eventually(at_most(1.4));
}

Script clear_the_garden(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("victory", [&] { return drive.world().resource<Quest>().outcome == Outcome::won; }, 60);
  drive.expect("slimes", drive.world().query<const Slime>().count()).equals(0);
  co_await drive.seconds(0.5);
  drive.picture("victory");
}

double longest_windup(const World& world) {
  float longest = 0;
  world.each([&](const Slime& slime) { longest = std::max(longest, slime.windup); });
  return longest;
}

int main(int argc, char** argv) {
  Lab lab{.program = program()};
  lab.probes = {field_probe<Health, With<Witch>>("hearts", "hearts"),
                field_probe<Transform, With<Witch>>("x", "position.x"),
                {"windup", longest_windup}};
  lab.scenarios = {
      {.id = "warning", .claim = "A slime gives half a second's warning, and can win.", .drive = stand_still},
      {.id = "hedge", .claim = "A dash stops at a hedge.", .drive = dash_at_a_hedge},
      {.id = "victory", .claim = "The slimes can be beaten, and the portal reached.", .drive = clear_the_garden}};
  return run_lab(lab, argc, argv);
}
