// The skater's lab, in the working folder. A test asks what it shows by making the file ask-1, then ask-2, and so on.
// Some frames later, when all earlier input has had its effect, it writes the file answer and says "answered N".

#include <filesystem>
#include <fstream>

#include "../skater.hpp"

using namespace reprise;

int main(int argc, char** argv) {
  Lab lab = test::skater_lab(".");
  int question = 1, frames_waited = 0;
  const auto answer = [&](const World& world, const Time& time) {
    if (!std::filesystem::exists(fmt::format("ask-{}", question)) || ++frames_waited < 10) return;
    frames_waited = 0;
    std::ofstream("answer") << time.tick << ' ' << test::skater_x(world) << ' '
                            << world.resource<test::Skating>().speed;
    fmt::print(stderr, "answered {}\n", question++);
  };
  lab.program.define = [define = lab.program.define, answer](Game& game) {
    define(game);
    game.system("answer", Stage::render, answer);
  };
  return run_lab(lab, argc, argv);
}
