// A small game in which each scenario's setting plants one way of losing determinism.

#include <chrono>

#include <reprise/lab.hpp>
#include <reprise/net/module.hpp>

using namespace reprise;

namespace {

enum class Fault : u8 { none, static_variable, wall_clock, slow_clock, guarded_write, kept_pointer, start_time };
struct Planted {
  Fault fault = Fault::none;
  bool networked = false;
};
struct Walker {
  int steps = 0;
  u32 mood = 0;
};

template <class Unit>
u32 clock_in() {
  return static_cast<u32>(
      std::chrono::duration_cast<Unit>(std::chrono::system_clock::now().time_since_epoch()).count());
}

void brood(Query<Walker> walkers, const Planted& planted, const Time& time) {
  static u32 calls = 0;
  static const u32 started = clock_in<std::chrono::nanoseconds>();
  if (time.step < 20) return;
  walkers.each([&](Walker& walker) {
    if (planted.fault == Fault::static_variable) walker.mood = ++calls;
    if (planted.fault == Fault::wall_clock) walker.mood = clock_in<std::chrono::nanoseconds>();
    if (planted.fault == Fault::start_time) walker.mood = started;
    if (planted.fault == Fault::slow_clock) walker.mood = clock_in<std::chrono::seconds>() - walker.mood;
  });
}

void define(Game& game) {
  const Fault fault = game.settings<Planted>().fault;
  game.use(Actions{{Action::button("walk", {.keys = "W"})}});
  if (game.settings<Planted>().networked) game.use(Net{});
  World& world = game.world();
  const Entity walker = world.spawn(Walker{});
  game.system("walk", Stage::fixed, [](Query<Walker> walkers, const Input& input) {
    walkers.each([&](Walker& each) { each.steps += input.held("walk") ? 1 : 0; });
  });
  game.system("brood", Stage::fixed, brood);
  game.system("animate", Stage::update, [fault, &world, walker, kept = &world.get<Walker>(walker)](const Time& time) {
    if (time.step < 20) return;
    if (fault == Fault::guarded_write) ++world.get<Walker>(walker).mood;
    if (fault == Fault::kept_pointer) ++kept->mood;
  });
}

Script walk_after_a_pause(Drive& drive) {
  co_await drive.ticks(static_cast<u64>(drive.knob("pause")));
  drive.hold("walk");
  co_await drive.ticks(30);
  drive.expect(drive.trace("steps").last()).equals(30);
  drive.expect(drive.trace("steps"), "slow_start").within(0.25, at_least(1));
}

}  // namespace

int main(int argc, char** argv) {
  Lab lab{.program = {.name = "faulty", .define = define}, .probes = {field_probe<Walker>("steps", "steps")}};
  for (const Enumerator& fault : type_of<Fault>().enumerators) {
    lab.scenarios.push_back({.id = fault.name,
                             .claim = "It \"walks\".",
                             .settings = {{"fault", fault.name}},
                             .knobs = {{"pause", 5, 0, 100}},
                             .drive = walk_after_a_pause});
  }
  return run_lab(lab, argc, argv);
}
