// The whole game: the bot's run, saves along it, and the explorer at the ability gates.

#include <gmock/gmock.h>
#include <malloc.h>

#include <reprise/content/storage.hpp>
#include <reprise/desktop.hpp>
#include <reprise/save.hpp>

#include "bot/route.hpp"
#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/rules.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace metroidvania {
namespace {

using reprise::test::Finished;
using reprise::test::run_program;
using testing::ContainsRegex;

// A test has a member of this name.
using WholeRun = Run;

Game rules_alone(const std::shared_ptr<Storage>& storage, std::vector<Setting> settings = {}) {
  Game game({.steps_per_second = steps_per_second, .space = Space::pixels2d, .settings = std::move(settings)});
  assets_of(game).set_reader(folder_reader(METROIDVANIA_FOLDER "/assets"));
  game.use(Rules{});
  use_storage(game, storage);
  game.start();
  return game;
}

void play_tick(Game& game, const Grip& grip) {
  take(game.service<Controls>(), grip);
  game.step();
}

struct WholeGame : testing::Test {
  reprise::test::ScratchFolder folder;
  std::shared_ptr<MemoryStorage> storage = std::make_shared<MemoryStorage>();
};

TEST_F(WholeGame, TheBotWinsFromTheTitleOnAnySeed) {
  const Finished played = run_program({METROIDVANIA, "--headless", "--bot", "--seed", "9", "--json"});
  EXPECT_EQ(played.exit_code, 0) << played.errors;
  EXPECT_THAT(played.output, ContainsRegex(R"("outcome": ?"won")")) << "Run metroidvania-route, and build again.";
}

TEST_F(WholeGame, TheRouteBeatsThreeBossesBuysEquipsAndFinishesAQuestInOverTenBusyMinutes) {
  Game game = rules_alone(storage);
  const World& world = game.world();
  ASSERT_EQ(world.resource<Flow>().screen, Screen::title);
  int busy_steps = 0, idle = 0, longest_idle = 0;
  bool bought = false;
  std::set<std::string> sections;
  for (const Grip& grip : winning_route()) {
    const int currency = world.resource<WholeRun>().core.currency;
    const u64 step = world.time().step;
    play_tick(game, grip);
    bought = bought ||
             (world.resource<Flow>().screen == Screen::terminal && world.resource<WholeRun>().core.currency < currency);
    const bool rests = grip == Grip{} && world.get<Motor>(hero_of(world)).move == Move::stand &&
                       !world.get<Abilities>(hero_of(world)).lane.busy();
    if (world.time().step == step) continue;
    busy_steps += rests ? 0 : 1;
    idle = rests ? idle + 1 : 0;
    longest_idle = std::max(longest_idle, idle);
    sections.emplace(world.resource<Section>().id);
  }
  const WholeRun& run = world.resource<WholeRun>();
  using enum Milestone;
  EXPECT_THAT(run.core.progression_events.reached,
              testing::IsSupersetOf({beat_warden, beat_dredger, beat_herald, signal_restored}));
  EXPECT_TRUE(bought && !run.core.equipped_modules.empty());
  EXPECT_GE(std::ranges::count(run.quests, true, &QuestState::completed), 2);
  EXPECT_EQ(sections.size(), 27U);
  EXPECT_EQ(world.resource<Tally>()[Deed::died], 0);
  EXPECT_GE(busy_steps, steps_in(600));
  EXPECT_LT(longest_idle, steps_in(3));
  fmt::print("{} s in all, {} s of them busy. The longest rest is {} s.\n", winning_route().size() / steps_per_second,
             busy_steps / steps_per_second, static_cast<float>(longest_idle) * step_seconds);
}

/// The run as the load left it, before a step could add to it.
WholeRun load_slot(Game& game, std::string_view slot) {
  WholeRun loaded;
  const int arrivals = game.world().resource<Tally>()[Deed::arrived];
  game.observe([&](const SystemRun& run) {
    if (run.finished && run.name == "slots" && run.world.resource<Tally>()[Deed::arrived] == arrivals)
      loaded = run.world.resource<WholeRun>();
  });
  Saves(game).load(slot);
  game.step(5);
  game.observe({});
  return loaded;
}

TEST_F(WholeGame, EachCheckpointOnTheRouteSavesARunThatLoadsTheSame) {
  Game game = rules_alone(storage);
  Game other = rules_alone(storage);
  const World &world = game.world(), &loaded = other.world();
  std::set<std::string> checkpoints;
  int rests = 0;
  for (const Grip& grip : winning_route()) {
    // A checkpoint's autosave is of the run as that tick left it, and is made at the start of the next.
    const bool saves =
        std::exchange(rests, world.resource<Tally>()[Deed::rested]) != world.resource<Tally>()[Deed::rested];
    const std::optional<WholeRun> saved = saves ? std::optional(world.resource<WholeRun>()) : std::nullopt;
    play_tick(game, grip);
    if (!saved) continue;
    SCOPED_TRACE(saved->core.respawn.view());
    save_place_of(game).close();
    EXPECT_EQ(to_json(load_slot(other, auto_slot)), to_json(*saved));
    const Place place = find_checkpoint(content_of(world), saved->core.respawn);
    EXPECT_TRUE(loaded.resource<Section>().id == place.section->id &&
                nearly(place_of(loaded, hero_of(loaded)), place.checkpoint->feet, 1));
    EXPECT_EQ(loaded.get<Combatant>(hero_of(loaded)).health, world.get<Combatant>(hero_of(world)).most_health);
    checkpoints.emplace(saved->core.respawn);
  }
  EXPECT_GE(checkpoints.size(), 20U);
}

TEST_F(WholeGame, AThousandCrossingsLeaveMemoryFlat) {
  Game game = rules_alone(storage, {{"section", "T1/from_T0"}});
  const World& world = game.world();
  const auto cross = [&](int times) {
    for (const int goal = world.resource<Tally>()[Deed::arrived] + times;
         world.resource<Tally>()[Deed::arrived] < goal && game.ticks() < 100'000;) {
      play_tick(game, {{world.resource<Section>().id == "T1" ? -1 : 1, 0}});
    }
    return std::pair(mallinfo2().uordblks, game.snapshot().bytes());
  };
  const auto [heap, state] = cross(100);
  const auto [later_heap, later_state] = cross(1000);
  EXPECT_EQ(world.resource<Tally>()[Deed::arrived], 1100);
  EXPECT_EQ(world.resource<Tally>()[Deed::died] + world.resource<Tally>()[Deed::crushed], 0);
  EXPECT_LE(later_state, state + 1024);
  EXPECT_LE(later_heap, heap + std::size_t{64} * 1024);
}

TEST_F(WholeGame, AThousandLoadsOfEverySectionLeaveMemoryFlat) {
  Game game = rules_alone(storage, {{"section", "T1/from_T0"}});
  std::vector<Id> checkpoints;
  for (const SectionDef& section : content_of(game.world()).sections) {
    if (!section.checkpoints.empty()) checkpoints.push_back(section.checkpoints[0].id);
  }
  const WholeRun start = game.world().resource<WholeRun>();
  const auto tour = [&](std::size_t laps) {
    for (std::size_t change = 0; change < laps * checkpoints.size(); ++change) {
      WholeRun run = start;
      run.core.respawn = checkpoints[change % checkpoints.size()];
      game.send(LoadRun{run});
      game.step(3);
    }
    return std::tuple(mallinfo2().uordblks, game.snapshot().bytes(), game.world().entity_count());
  };
  const auto [heap, state, entities] = tour(10);
  const int arrivals = game.world().resource<Tally>()[Deed::arrived];
  const auto [later_heap, later_state, later_entities] = tour(1000 / checkpoints.size() + 1);
  EXPECT_GE(game.world().resource<Tally>()[Deed::arrived] - arrivals, 1000);
  EXPECT_EQ(later_entities, entities);
  EXPECT_LE(later_state, state + 1024);
  EXPECT_LE(later_heap, heap + std::size_t{64} * 1024);
  fmt::print("The heap went from {} to {} bytes, and a snapshot from {} to {}.\n", heap, later_heap, state,
             later_state);
}

TEST_F(WholeGame, TheFirstMinuteVerifiesAndPlaysTheSameAtAnotherRate) {
  const std::string replay = folder.path / "start.replay";
  ASSERT_EQ(run_program({METROIDVANIA, "--headless", "--bot", "--steps", "3600", "--record", replay}).exit_code, 0);
  EXPECT_EQ(run_program({METROIDVANIA, "--headless", "--replay", replay, "--fps", "37"}).exit_code, 0);
  const Finished verified = run_program({METROIDVANIA_LAB, "verify", replay});
  EXPECT_EQ(verified.exit_code, 0) << verified.output << verified.errors;
}

TEST(Route, ItsTextReadsBackAndADamagedOneSaysWhatToDo) {
  const Route route{{}, {}, {{-1, 1}, Grip::jump | Grip::equip, 12}, {{1, -1}}};
  EXPECT_EQ(text_of(route), "2:5 1:1jE/12 1:9\n");
  EXPECT_EQ(route_from(text_of(route)), route);
  EXPECT_THAT([] { route_from("3:5 x"); }, testing::ThrowsMessage<Error>(testing::HasSubstr("metroidvania-route")));
}

// Each section as the route first comes into it, with every lever shut. With REPRISE_EXPLORE all 27 are tried.
TEST_F(WholeGame, TheExplorerFindsNoDeadEnd) {
  const bool all = std::getenv("REPRISE_EXPLORE") != nullptr;
  Game game = rules_alone(storage);
  const World& world = game.world();
  std::set<std::string> seen;
  for (const Grip& grip : winning_route()) {
    play_tick(game, grip);
    const SectionDef& section = *section_of(world);
    if (!seen.emplace(section.id).second || (!all && section.id != "F2")) continue;
    const Vec2 entrance = world.resource<Arrival>().entrance;
    const ArrivalDef& arrival = *std::ranges::min_element(
        section.arrivals, {}, [&](const ArrivalDef& each) { return distance(each.feet, entrance); });
    const auto abilities = std::ranges::count_if(progression_of(world).reached,
                                                 [](Milestone each) { return each <= Milestone::found_claws; });
    const Finished explored = run_program({METROIDVANIA_LAB, "explore", "--set",
                                           fmt::format("section={}/{}", section.id.view(), arrival.id.view()), "--set",
                                           fmt::format("abilities={}", abilities), "--steps", "250000", "--out",
                                           folder.path / "found", "--whole-goals", "--json"});
    EXPECT_EQ(explored.exit_code, 0) << section.id.view() << explored.output.substr(explored.output.find("\"faults\""));
    EXPECT_THAT(explored.output, ContainsRegex(R"("stalls_tried":[1-9])")) << section.id.view();
  }
}

struct AbilityGate {
  std::string name;
  std::string start;
  /// How many abilities come before it.
  int earlier;
  std::vector<std::string> beyond;
  int steps = 100'000;
};

void PrintTo(const AbilityGate& gate, std::ostream* out) { *out << gate.name; }

struct EachAbilityGate : WholeGame, testing::WithParamInterface<AbilityGate> {};
INSTANTIATE_TEST_SUITE_P(World, EachAbilityGate,
                         testing::Values(AbilityGate{"tether", "T5/from_T0", 0, {"T6"}},
                                         AbilityGate{"cistern", "F4/thrusters", 1, {"F5"}, 1'000'000},
                                         AbilityGate{"root_shaft", "B3/claws", 2, {"B4"}, 2'000'000},
                                         AbilityGate{"mast", "B7/B7.cache2", 2, {"B8"}, 600'000},
                                         AbilityGate{"double_jump", "F5/from_F4", 1, {"F6", "F7"}},
                                         AbilityGate{"wall", "B4/from_B3", 2, {"B5"}}),
                         testing::PrintToStringParamName());

TEST_P(EachAbilityGate, TheExplorerPassesItOnlyWithItsAbility) {
  if (GetParam().steps > 100'000 && std::getenv("REPRISE_EXPLORE") == nullptr)
    GTEST_SKIP() << "This long climb takes minutes. Set REPRISE_EXPLORE to try it.";
  for (const bool able : {false, true}) {
    const Finished explored =
        run_program({METROIDVANIA_LAB, "explore", "--set", "section=" + GetParam().start, "--set",
                     fmt::format("abilities={}", GetParam().earlier + (able ? 1 : 0)), "--steps",
                     std::to_string(GetParam().steps), "--out", folder.path / "found", "--whole-goals", "--json"});
    EXPECT_EQ(explored.exit_code, 0) << explored.output;
    for (const std::string& beyond : GetParam().beyond) {
      EXPECT_THAT(explored.output, testing::HasSubstr(fmt::format(R"("section.{}":{})", beyond, able)));
    }
  }
}

}  // namespace
}  // namespace metroidvania
