#include <reprise/app/program.hpp>
#include <reprise/save.hpp>

using namespace reprise;

struct Launches {
  int count = 0;
};

int main(int argc, char** argv) {
  const auto define = [](Game& game) {
    game.use(Save<Launches>{});
    game.scene([](Launches& launches) { ++launches.count; });
  };
  return run({.name = "saving", .define = define}, argc, argv);
}
