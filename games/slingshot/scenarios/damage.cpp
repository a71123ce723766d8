// How many direct hits at full power each thing takes, and what blasts and boulders do.

#include "lab.hpp"

namespace slingshot {
namespace {

constexpr float shelf = 2;
constexpr float backstop = 17;

/// A shelf across a gap, so that spent birds fall out of the way.
Yard on_the_range(World& world, BirdKind bird) {
  const Yard yard(world, {bird, bird, bird, bird, bird});
  yard.lookout();
  yard.cliff(backstop - 1.1f, backstop, shelf);
  yard.cliff(backstop, backstop + 2, 7);
  return yard;
}

Script count_the_hits(Drive& drive, int budget) {
  int hits = 0;
  for (; hits < 4 && is_there(drive, "target"); ++hits) {
    const float before = health_of(drive, "target");
    co_await shoot(drive, {aim_at(sling_of(drive), place_of(drive.world(), drive.world().named("target")))});
    co_await see_it_out(drive);
    drive.expect("the harm of a hit", before - health_of(drive, "target")).at_least(1);
  }
  drive.expect_that("it is gone", !is_there(drive, "target"));
  drive.expect("hits", hits).equals(budget);
}

template <class Kind>
Scenario budget(const char* id, BirdKind bird, Kind kind, int hits) {
  const auto scene = [=](World& world) {
    const Yard yard = on_the_range(world, bird);
    if constexpr (std::is_same_v<Kind, Stuff>) {
      yard.block("target", kind, {{backstop - 1, shelf}, {backstop, shelf + 2}});
    } else {
      yard.crab("target", kind, {backstop - tuning_of(kind).radius, shelf});
    }
  };
  return staged(id, fmt::format("It takes {} at full power.", hits == 1 ? "one hit" : fmt::format("{} hits", hits)),
                scene, [hits](Drive& drive) { return count_the_hits(drive, hits); });
}

void lay_a_powder_train(World& world) {
  const Yard yard(world, {BirdKind::puffin, BirdKind::puffin});
  yard.lookout();
  yard.cliff(14, 30, 0);
  yard.block("near keg", Stuff::powder, Rect::at({16, 0}, {1, 1.25f}));
  yard.cliff(17.5f, 18, 6);
  yard.block("far keg", Stuff::powder, Rect::at({19, 0}, {1, 1.25f}));
  yard.crab("victim", CrabKind::bucket, {21.5f, 0});
}

Script light_the_train(Drive& drive) {
  co_await shoot(drive, {aim_at(sling_of(drive), {16.5f, Yard::turf + 0.8f})});
  co_await see_it_out(drive);
  drive.expect_that("both kegs and the crab are gone",
                    !is_there(drive, "near keg") && !is_there(drive, "far keg") && !is_there(drive, "victim"));
}

Script nudge_the_boulder(Drive& drive) {
  Vec2 boulder{};
  drive.world().each([&](const Transform& transform, const Block& block) {
    if (block.round) boulder = transform.xy();
  });
  const int crabs = drive.world().query<const Crab>().count();
  co_await shoot(drive, {aim_at(sling_of(drive), boulder)});
  co_await drive.seconds(7);
  drive.expect(drive.value("crabs")).at_most(crabs - 2);
}

}  // namespace

Scenarios damage_scenarios() {
  return {budget("budget_tern_glass", BirdKind::tern, Stuff::glass, 1),
          budget("budget_tern_wood", BirdKind::tern, Stuff::wood, 2),
          budget("budget_puffin_wood", BirdKind::puffin, Stuff::wood, 1),
          budget("budget_puffin_stone", BirdKind::puffin, Stuff::stone, 3),
          budget("budget_pelican_stone", BirdKind::pelican, Stuff::stone, 1),
          budget("budget_tern_nipper", BirdKind::tern, CrabKind::nipper, 1),
          budget("budget_tern_bucket", BirdKind::tern, CrabKind::bucket, 2),
          budget("budget_puffin_bucket", BirdKind::puffin, CrabKind::bucket, 1),
          budget("budget_puffin_captain", BirdKind::puffin, CrabKind::captain, 2),
          staged("kegs_chain", "One keg sets off another, which beats a crab out of the first one's reach.",
                 lay_a_powder_train, light_the_train),
          in_level(4, "boulder_breaks_through",
                   "One hit on the boulder sends it through the fort, past the first crab.", nudge_the_boulder)};
}

}  // namespace slingshot
