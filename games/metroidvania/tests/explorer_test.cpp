// The explorer, in the sections and at the ability gates.

#include "whole_game.hpp"

namespace metroidvania {
namespace {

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
