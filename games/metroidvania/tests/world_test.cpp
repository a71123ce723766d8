// The whole game, as the bot runs through it.

#include "support/hour.hpp"
#include "whole_game.hpp"

namespace metroidvania {
namespace {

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

TEST_F(WholeGame, AThousandCrossingsLeaveMemoryFlat) {
  Game game = rules_alone(storage, {{"section", "T1/from_T0"}});
  const World& world = game.world();
  const auto cross = [&](int times) {
    for (const int goal = world.resource<Tally>()[Deed::arrived] + times;
         world.resource<Tally>()[Deed::arrived] < goal && game.ticks() < 100'000;) {
      play_tick(game, {{world.resource<Section>().id == "T1" ? -1 : 1, 0}});
    }
    return std::pair(reprise::test::heap_in_use(), game.snapshot().bytes());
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
    return std::tuple(reprise::test::heap_in_use(), game.snapshot().bytes(), game.world().entity_count());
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

}  // namespace
}  // namespace metroidvania
