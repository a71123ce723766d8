// The skater's lab, in the working folder. It says on standard error what each frame shows, when that changes.

#include "../skater.hpp"

using namespace reprise;

int main(int argc, char** argv) {
  Lab lab = test::skater_lab(".");
  std::string said;
  lab.program.define = [define = lab.program.define, &said](Game& game) {
    define(game);
    game.system("narrate", Stage::render, [&said](const World& world, const Time& time) {
      const float x = test::skater_x(world);
      const std::string line =
          fmt::format("step {} x {} speed {}{}{}\n", time.tick, x, world.resource<test::Skating>().speed,
                      x < 0 ? " behind the start" : "", x > 305 ? " too far" : "");
      if (std::exchange(said, line) != line) std::fputs(line.c_str(), stderr);
    });
  };
  return run_lab(lab, argc, argv);
}
