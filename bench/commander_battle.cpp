// Heron Ford in mid-fight: a whole step of its simulation, and the processor's share of a frame.

#include <filesystem>

#include <reprise/app/program.hpp>
#include <reprise/draw3d/recording.hpp>
#include <reprise/render3d.hpp>

#include "harness.hpp"
#include "look/look.hpp"
#include "rules/army/army.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

/// A run is long enough for everybody to think twice, and is reported by the step.
constexpr int battle_run_steps = 30;
constexpr int nanoseconds_a_millisecond = 1'000'000;

/// 200 a side on each front: swords, spears behind them, and bows.
void stage_fronts(World& world, int fronts) {
  constexpr float front_width = 48;
  const auto middle_of = [&](int front) { return front_width * static_cast<float>(2 * front - fronts + 1) / 2; };
  FieldPlan plan{.size = {front_width * static_cast<float>(fronts) + 20, 80}};
  for (int front = 0; front < fronts; ++front) {
    const float x = middle_of(front);
    plan.hills.push_back({{x, 8}, 20, 4, 2});
    plan.pieces.insert(
        plan.pieces.end(),
        {{Piece::Kind::house, {x - 15, 17}}, {Piece::Kind::oak, {x + 11, 1}}, {Piece::Kind::boulder, {x - 6, -1}}});
  }
  lay_field(world, plan);
  for (int front = 0; front < fronts; ++front) {
    for (const float side : {-1.f, 1.f}) {
      const auto add = [&](Kind kind, float across, float back) {
        const float x = middle_of(front) + across;
        spawn_squad(world, {kind,
                            side > 0 ? Team::ours : Team::theirs,
                            {x, side * back},
                            side > 0 ? 0 : pi,
                            25,
                            9,
                            {Order::Kind::advance, {x, -side * 5}}});
      };
      for (const float across : {-16.5f, -5.5f, 5.5f, 16.5f}) add(Kind::swordsman, across, 5);
      for (const float across : {-11.f, 0.f, 11.f}) add(Kind::spearman, across, 9.5f);
      add(Kind::archer, 0, 14);
    }
  }
  spawn_commander(world, {middle_of(0) + 8, 5}, 0);
}

struct StagedBattle {
  StagedBattle(int fronts, void (*define)(Game&))
      : game(make_game({.name = "commander-bench",
                        .space = Space::world3d,
                        .asset_folder = std::filesystem::absolute(__FILE__).parent_path() / "../games/commander/assets",
                        .define = define},
                       {.settings = {{"mission", "false"}}})) {
    stage_fronts(game.start().world(), fronts);
    game.gather(record);
    for (int step = 0; step < steps_in(6); ++step) game.tick(record);
    game.snapshot(mid_fight);
  }

  bench::Contender stepping(std::string name) {
    return {.name = std::move(name),
            .run =
                [this] {
                  for (int step = 0; step < battle_run_steps; ++step) game.tick(record);
                },
            .prepare = [this] { game.restore(mid_fight); }};
  }

  Game game;
  Record record;
  Snapshot mid_fight;
};

void measure_steps(bench::Harness& harness) {
  if (!harness.wants("battle_400") && !harness.wants("battle_4000")) return;
  constexpr int count = battle_run_steps * nanoseconds_a_millisecond;
  StagedBattle small(1, add_rules);
  harness.compare("battle_400", count, {small.stepping("reprise")}, "ms/step");
  if (!harness.wants("battle_4000")) return;
  StagedBattle large(10, add_rules);
  bench::Contender ours = large.stepping("reprise");
  ours.outcome = [&] { return large.game.world().entity_count(); };
  harness.compare("battle_4000", count, {ours, small.stepping("battle_400")}, "ms/step");
}

/// A frame with one step in it, up to what the graphics device is handed.
void measure_frames(bench::Harness& harness, const std::string& view, Mode mode) {
  const std::string frame_case = "battle_frame_" + view, calls_case = "battle_calls_" + view;
  if (!harness.wants(frame_case) && !harness.wants(calls_case)) return;
  StagedBattle battle(1, [](Game& game) {
    add_rules(game);
    add_look(game);
  });
  Game& game = battle.game;
  game.service<Renderer2D>().set_size({1920, 1080});
  game.world().resource<Command>().mode = mode;
  // The camera glides to its place.
  game.run(1.5);
  game.snapshot(battle.mid_fight);
  const auto rewind = [&] {
    game.restore(battle.mid_fight);
    game.step(2);
  };
  harness.compare(frame_case, battle_run_steps * nanoseconds_a_millisecond,
                  {{.name = "reprise", .run = [&] { game.step(battle_run_steps); }, .prepare = rewind}}, "ms/frame");
  if (!harness.wants(calls_case)) return;
  const double calls = RecordingBackend3D().draw(game.service<Renderer2D>().frame()).draw_calls;
  harness.add({calls_case, "draw calls", {{"reprise", calls}}});
}

}  // namespace
}  // namespace commander

void reprise::bench::battle_cases(Harness& harness) {
  commander::measure_steps(harness);
  commander::measure_frames(harness, "direct", commander::Mode::direct);
  commander::measure_frames(harness, "overhead", commander::Mode::overhead);
}
