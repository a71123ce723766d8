#include "support/samples.hpp"
#include "whole_game.hpp"

namespace metroidvania {
namespace {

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

TEST_F(WholeGame, ASlotOfVersion1StillLoads) {
  storage->write("slot.manual-1.json", reprise::test::stored_sample("games/version_1.slot"));
  Game game = rules_alone(storage);
  const WholeRun run = load_slot(game, "manual-1");
  const WholeRun::Core& core = run.core;
  EXPECT_EQ(game.world().resource<Flow>().screen, Screen::play);
  EXPECT_EQ(core.respawn.view(), "F0.rim");
  EXPECT_EQ(core.currency, 672);
  EXPECT_THAT(core.opened_shortcuts, testing::ElementsAre(Id("metro_stairs"), Id("depot_hatch")));
  EXPECT_THAT(core.equipped_modules, testing::ElementsAre(Id("whetstone")));
  EXPECT_THAT(run.modules, testing::ElementsAre(Id("whetstone"), Id("warm_broth")));
  const std::vector counts{core.activated_checkpoints.size(),
                           core.collected.size(),
                           core.discovered_map_cells.size(),
                           core.known_exits.size(),
                           core.known_blocked_routes.size(),
                           core.journal_messages.size(),
                           run.quests.size()};
  EXPECT_THAT(counts, testing::ElementsAre(11, 19, 131, 30, 6, 4, 2));
  EXPECT_THAT(to_json(core.progression_events), ContainsRegex("found_tether.*found_rail_coil.*beat_warden"));
}

}  // namespace
}  // namespace metroidvania
