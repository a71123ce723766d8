// Winning, losing and scoring.

#include <algorithm>

#include "lab.hpp"
#include "rules/rules.hpp"

namespace slingshot {
namespace {

constexpr Shot into_the_sea{{0.3f, 0}};

void lay_a_long_slope(World& world) {
  const Yard yard(world, {BirdKind::puffin}, 6);
  yard.land({{12, 7}, {15, 7}, {48, 0}, {48, -4}, {12, -4}});
  yard.cliff(48, 54, 0);
  yard.block("boulder", Stuff::stone, Rect::at({13.6f, 7}, {1.6f, 1.6f}), true);
  yard.crab("victim", CrabKind::nipper, {49.5f, 0});
}

Script start_it_rolling(Drive& drive) {
  co_await shoot(drive, {aim_at(sling_of(drive), {14.4f, Yard::turf + 7.8f}, 0.5f)});
  const double spent = drive.now();
  co_await drive.until(
      "the crab is beaten, or the level is lost",
      [&] { return !is_there(drive, "victim") || !in_level(drive.world()); }, 20);
  drive.expect("seconds with no bird left", drive.now() - spent)
      .at_least(longest_wait_seconds + rest_seconds_to_lose + 1);
  co_await see_it_out(drive);
  drive.expect_that("the level is won", round_of(drive).phase == Phase::won);
}

void lay_a_restless_wheel(World& world) {
  Yard(world).lookout();
  world.spawn(Transform::at(30, 20), Body2D{.motion = Motion::kinematic, .spin = 1}, Collider2D::circle(0.5f));
}

Script miss_and_wait(Drive& drive) {
  co_await shoot(drive, into_the_sea);
  co_await see_it_out(drive);
  drive.expect_that("the level is lost", round_of(drive).phase == Phase::lost);
  drive.expect("when", drive.now()).at_least(longest_wait_seconds_to_lose);
}

Script miss_with_all(Drive& drive) {
  for (int bird = 0; bird < 3; ++bird) {
    drive.expect_that("play goes on", round_of(drive).phase == Phase::playing);
    co_await shoot(drive, into_the_sea);
    co_await see_it_out(drive);
  }
  drive.expect_that("the level is lost, with all at rest",
                    round_of(drive).phase == Phase::lost && all_asleep(drive.world()));
  drive.expect_that("the next level stays locked", !drive.world().resource<Progress>().is_open(2));
  co_await drive.seconds(0.5);
  drive.tap_key("R");
  co_await wait_for_bird(drive);
  drive.expect(drive.value("birds")).equals(3);
}

Script win_after_misses(Drive& drive, int misses, int stars) {
  for (int miss = 0; miss < misses; ++miss) co_await shoot(drive, into_the_sea);
  co_await shoot(drive, {aim_at(sling_of(drive), {20, Yard::turf + 0.6f})});
  co_await see_it_out(drive);
  const CrabTuning nipper = tuning_of(CrabKind::nipper);
  const int score = nipper.score + static_cast<int>(nipper.health * score_per_health) + (4 - misses) * spare_bird_score;
  drive.expect(drive.value("score")).equals(score);
  drive.expect("stars", round_of(drive).stars).equals(stars);
  const Progress& progress = drive.world().resource<Progress>();
  drive.expect_that("it is on record, and opens the next level", progress.stars[0] == stars &&
                                                                     progress.best_scores[0] == score &&
                                                                     progress.is_open(2) && !progress.is_open(3));
}

Scenario scored(const char* id, int misses, int stars) {
  const auto scene = [](World& world) {
    const Yard yard(world, {BirdKind::puffin, BirdKind::puffin, BirdKind::puffin, BirdKind::puffin, BirdKind::puffin});
    yard.cliff(19, 21, 0);
    yard.crab("victim", CrabKind::nipper, {20, 0});
  };
  return staged(id,
                fmt::format("A win with {} birds to spare scores a bonus for each, which earns {} of 3 stars.",
                            4 - misses, stars),
                scene, [=](Drive& drive) { return win_after_misses(drive, misses, stars); });
}

Script sail_the_voyage(Drive& drive) {
  drive.let_bot_play();
  co_await drive.until("there is an outcome", [&] { return outcome_of(drive.world()) != Outcome::none; }, 500);
  drive.let_bot_play(false);
  drive.expect_that("it reaches the ending", round_of(drive).phase == Phase::ending);
  drive.expect("the fewest stars", std::ranges::min(drive.world().resource<Progress>().stars)).at_least(1);
}

}  // namespace

Scenarios round_scenarios() {
  return {staged("no_early_loss", "With no bird left, a level goes on while a boulder rolls, and the boulder wins it.",
                 lay_a_long_slope, start_it_rolling),
          staged("no_endless_wait", "With no bird left, a level is lost even though something never comes to rest.",
                 lay_a_restless_wheel, miss_and_wait),
          in_level(1, "out_of_birds", "A level is lost once the last bird has missed, and can be tried again.",
                   miss_with_all),
          scored("one_star", 4, 1),
          scored("two_stars", 1, 2),
          scored("three_stars", 0, 3),
          in_level(0, "whole_voyage", "The bot clears every level, from the title to the ending.", sail_the_voyage)};
}

}  // namespace slingshot
