// The lab that the gate's tests run. It has only the scenarios that the variable SCENARIOS names, each between commas,
// and it draws only if DRAWS is set.

#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include <reprise/lab.hpp>

using namespace reprise;

namespace {

enum class Fault : u8 { none, crash, hang, exit, error };

struct Runner {
  Fault fault = Fault::none;
};

constexpr const char* rude_text =
    "<script>alert(\"&'\")</script>]]> bell\a zero\x01 bad\xff\xc0\xaf \xef\xbf\xbf caf\xc3\xa9";

void advance(World& world, const Time& time) {
  world.each([&](Transform& transform, const Runner& runner) {
    transform.move(Vec2(time.dt, 0));
    if (time.tick < 30 || runner.fault == Fault::none) return;
    fmt::print("last words\n");
    if (runner.fault == Fault::error) fail("The lever broke.");
    if (runner.fault == Fault::exit) _exit(0);
    if (runner.fault == Fault::crash) std::abort();
    while (true) pause();
  });
}

void define(Game& game) {
  if (std::getenv("DRAWS") != nullptr) game.use(Render2D{.background = "#203050"});
  game.use(Actions{{Action::button("jump", {.keys = "Space"})}});
  game.system("advance", Stage::fixed, advance);
}

/// Counts this scenario's runs in the working folder, as only a game that isn't deterministic would.
u64 count_run() {
  std::ofstream("runs", std::ios::app) << '.';
  return std::filesystem::file_size("runs");
}

Script play_well(Drive& drive) {
  co_await drive.seconds(1);
  drive.expect(drive.trace("x")).always(at_most(2));
}

Script run_too_far(Drive& drive) {
  co_await drive.seconds(1);
  drive.expect(drive.trace("x")).always(at_most(0.5));
}

Script fail_in_every_way(Drive& drive) {
  co_await drive.seconds(1);
  drive.expect(drive.trace("x")).rate(at_most(0.25));
  drive.expect(drive.trace("x").change()).at_least(3);
  drive.expect("nothing", NAN).equals(1);
}

Script fail_every_other_time(Drive& drive) {
  co_await drive.seconds(1);
  drive.expect_that("this is an odd run", count_run() % 2 == 1);
}

Script end_somewhere_new(Drive& drive) {
  const u64 runs = count_run();
  co_await drive.ticks(10 + runs);
}

Script complain_of_speed(Drive& drive) {
  co_await drive.ticks(1);
  drive.expect("the loading time", 9, "performance_loading").at_most(1);
}

Script be_rude(Drive& drive) {
  co_await drive.ticks(5);
  fmt::print("{}\n", rude_text);
  drive.expect(drive.trace(rude_text), rude_text).always(at_least(5));
}

Script talk_at_length(Drive& drive) {
  co_await drive.ticks(1);
  fmt::print("{}the end", std::string(3 << 20, 'a'));
}

Scenario scenario(const char* id, Script (*drive)(Drive&), Fault fault = Fault::none) {
  const auto scene = [fault](World& world, const Knobs&) {
    world.spawn(Runner{fault}, Shape::rect({2, 2}, "#ff8040"));
  };
  return {.id = id, .claim = fmt::format("It {}.", id), .scene = scene, .drive = drive};
}

}  // namespace

int main(int argument_count, char** arguments) {
  Scenario rude = scenario("rude", be_rude);
  rude.claim = rude_text;
  rude.probes = {field_probe<Transform, With<Runner>>(rude_text, "position.x")};
  Lab lab{.program = {.name = "gated", .size = {160, 100}, .define = define},
          .folder = ".",
          .probes = {field_probe<Transform, With<Runner>>("x", "position.x")},
          .scenarios = {scenario("passes", play_well), scenario("fails", run_too_far),
                        scenario("blunders", fail_in_every_way), scenario("alternates", fail_every_other_time),
                        scenario("drifts", end_somewhere_new), scenario("loads", complain_of_speed),
                        scenario("talks", talk_at_length), scenario("crashes", play_well, Fault::crash),
                        scenario("hangs", play_well, Fault::hang), scenario("exits", play_well, Fault::exit),
                        scenario("throws", play_well, Fault::error), rude}};
  if (const char* chosen = std::getenv("SCENARIOS")) {
    std::erase_if(lab.scenarios, [&](const Scenario& each) {
      return std::string_view(chosen).find("," + each.id + ",") == std::string_view::npos;
    });
  }
  return run_lab(std::move(lab), argument_count, arguments);
}
