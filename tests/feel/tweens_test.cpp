#include <reprise/render2d.hpp>

#include "timed.hpp"

namespace reprise::test {
namespace {

using Tweens = Timed;

TEST(Easing, EveryCurveRunsFromZeroToOneWithoutAJump) {
  for (int number = 0; number <= static_cast<int>(Ease::smooth); ++number) {
    const auto ease = static_cast<Ease>(number);
    EXPECT_EQ(eased(ease, -1), 0);
    EXPECT_EQ(eased(ease, 0), 0);
    EXPECT_EQ(eased(ease, 1), 1);
    EXPECT_EQ(eased(ease, 2), 1);
    float widest = 0;
    for (float at = 0; at < 4096; ++at)
      widest = std::max(widest, abs(eased(ease, (at + 1) / 4096) - eased(ease, at / 4096)));
    EXPECT_LT(widest, 0.025f) << number;
  }
}

TEST(Easing, EachFamilyHasItsUsualShape) {
  const std::pair<Ease, float> at_a_quarter[] = {
      {Ease::linear, 0.25f},         {Ease::quad_in, 0.0625f},       {Ease::quad_out, 0.4375f},
      {Ease::quad_in_out, 0.125f},   {Ease::cubic_out, 0.578125f},   {Ease::quart_out, 0.683594f},
      {Ease::sine_out, 0.382683f},   {Ease::sine_in_out, 0.146447f}, {Ease::expo_out, 0.8232f},
      {Ease::circ_out, 0.661438f},   {Ease::back_in, -0.064137f},    {Ease::elastic_out, 0.9116f},
      {Ease::bounce_out, 0.472656f}, {Ease::smooth, 0.15625f}};
  for (const auto& [ease, value] : at_a_quarter)
    EXPECT_NEAR(eased(ease, 0.25f), value, 1e-3f) << static_cast<int>(ease);
  EXPECT_NEAR(eased(Ease::bounce_out, 1.5f / 2.75f), 0.75f, 1e-5f);
  EXPECT_NEAR(eased(Ease::back_out, 0.58f), 1.1f, 1e-3f);
}

TEST_F(Tweens, MoveEveryKindOfField) {
  tween(world, thing, &Gauge::value, 0.7f, evenly(10));
  tween(world, thing, &Gauge::count, -9, evenly(10));
  tween(world, thing, &Gauge::color, "#ff8000", evenly(10));
  tween(world, thing, path(&Gauge::box, &Rect::max, &Vec2::y), 4, evenly(10));
  tween(world, thing, &Transform::position, {2, 6}, evenly(10));
  tween(world, thing, &Transform::scale, 3, evenly(10));
  tween(world, thing, &Transform::rotation, 1, evenly(10));
  tween(world, &Weather::rain, 8, evenly(10));
  game.step(5);
  EXPECT_FLOAT_EQ(gauge().value, 0.35f);
  EXPECT_EQ(gauge().count, -5);
  EXPECT_EQ(gauge().color, Color(128, 64, 0));
  EXPECT_EQ(gauge().box, (Rect{{}, {0, 2}}));
  EXPECT_EQ(world.get<GlobalTransform>(thing).position(), Vec3(1, 3, 0));
  EXPECT_EQ(transform().scale, Vec3(2));
  EXPECT_NEAR(angle_z(transform().rotation), 0.5f, 1e-6f);
  EXPECT_EQ(world.resource<Weather>().rain, 4);
  game.step(5);
  EXPECT_EQ(gauge().value, 0.7f);
  EXPECT_EQ(gauge().color, Color("#ff8000"));
  EXPECT_EQ(transform().rotation, rotation_z(1));
}

TEST_F(Tweens, TurnTheShortWayUnlessRelative) {
  world.get<Transform>(thing).rotation = rotation_z(3);
  tween(world, thing, &Transform::rotation, -3, evenly(2));
  game.step();
  EXPECT_TRUE(nearly(transform().rotation, rotation_z(pi)));
  tween(world, thing, &Transform::rotation, tau, {.seconds = steps(4), .ease = Ease::linear, .relative = true});
  game.step();
  EXPECT_NEAR(angle_z(transform().rotation), -pi / 2, 1e-5f);
  tween(world, thing, &Transform::rotation, no_rotation, evenly(2));
  game.step();
  EXPECT_NEAR(angle_z(transform().rotation), -pi / 4, 1e-5f);
}

TEST_F(Tweens, OvershootStaysWithinWhatTheFieldHolds) {
  tween(world, thing, &Gauge::level, 255, {.seconds = steps(10), .ease = Ease::back_out});
  tween(world, thing, &Gauge::share, 1, {.seconds = steps(10), .ease = Ease::back_out});
  game.step(6);
  EXPECT_EQ(gauge().level, 255);
  EXPECT_EQ(gauge().share, 1);
}

TEST_F(Tweens, WaitRepeatAndComeBack) {
  const Tween going = tween(world, thing, &Gauge::count, 4,
                            {.seconds = steps(2),
                             .ease = Ease::linear,
                             .delay_seconds = steps(2),
                             .repeat = 1,
                             .yoyo = true,
                             .done = "back"});
  std::string counts;
  for (int step = 0; step < 12; ++step) {
    EXPECT_EQ(is_running(world, going), step < 10);
    game.step();
    counts += std::to_string(gauge().count);
  }
  EXPECT_EQ(counts, "002420242000");
  EXPECT_EQ(heard(), "back@10 ");
}

TEST_F(Tweens, FollowACurveOfYourOwn) {
  tween(world, thing, &Gauge::value, 8, {.seconds = steps(4), .curve = Curve::of([](float t) { return t * t * t; })});
  game.step(2);
  EXPECT_EQ(gauge().value, 1);
}

TEST_F(Tweens, ANewOneTakesOverOnlyThePartsThatItMoves) {
  const Tween both =
      tween(world, thing, &Transform::position, Vec2(10), {.seconds = steps(10), .ease = Ease::linear, .done = "old"});
  game.step(2);
  tween(world, thing, path(&Transform::position, &Vec3::y), 0, evenly(2));
  game.step(3);
  EXPECT_EQ(transform().xy(), Vec2(5, 0));
  tween(world, thing, path(&Transform::position, &Vec3::x), 1, evenly(1));
  EXPECT_FALSE(is_running(world, both));
  game.step(10);
  EXPECT_EQ(transform().xy(), Vec2(1, 0));
  EXPECT_EQ(heard(), "");
}

TEST_F(Tweens, EndQuietlyWhenCancelledOrTheirEntityOrComponentIsGone) {
  const Entity gone = world.spawn(Gauge{}), stripped = world.spawn(Gauge{}), spared = world.spawn(Gauge{});
  for (const Entity each : {thing, gone, stripped, spared}) tween(world, each, &Gauge::value, 1, {.done = "done"});
  delay(world, 0.1f, "late", gone);
  game.step();
  const float reached = gauge().value;
  cancel_tweens(world, thing);
  world.despawn(gone);
  world.remove<Gauge>(stripped);
  EXPECT_FALSE(is_running(world, tween(world, gone, &Gauge::value, 2)));
  game.run(1);
  EXPECT_EQ(gauge().value, reached);
  EXPECT_EQ(heard(), "done@15 ");
}

TEST_F(Tweens, ASequenceRunsInOrderAndLosesNoStep) {
  sequence(world, {TweenStep::to(thing, &Gauge::count, 4, evenly(2)), TweenStep::cue("up"), TweenStep::wait(steps(3)),
                   TweenStep::to(thing, &Gauge::count, 0, evenly(4)), TweenStep::cue("down"), TweenStep::cue("end")});
  delay(world, steps(7), "late");
  cancel(world, delay(world, steps(1), "never"));
  game.step(6);
  EXPECT_EQ(gauge().count, 3);
  game.step(6);
  EXPECT_EQ(heard(), "up@2 late@7 down@9 end@9 ");
}

TEST_F(Tweens, OnlyUnscaledOnesMoveWhileFrozen) {
  hit_stop(world, 1);
  tween(world, thing, &Gauge::value, 1, evenly(4));
  tween(world, thing, &Gauge::count, 4, {.seconds = steps(4), .ease = Ease::linear, .unscaled = true});
  game.step(3);
  EXPECT_EQ(gauge().value, 0);
  EXPECT_EQ(gauge().count, 3);
}

TEST_F(Tweens, TheValuesOfALookStayOutOfTheHash) {
  world.add(thing, Sprite{});
  Game other = game.fork();
  tween(world, thing, &Sprite::opacity, 0);
  tween(other.world(), thing, &Sprite::opacity, 0.5f);
  EXPECT_EQ(game.hash(), other.hash());
  tween(world, thing, &Gauge::value, 0);
  tween(other.world(), thing, &Gauge::value, 0.5f);
  EXPECT_NE(game.hash(), other.hash());
  EXPECT_FALSE(game.differences(other).empty());
}

TEST_F(Tweens, MistakesSayWhatToDo) {
  EXPECT_THAT([&] { tween(world, thing, &Gauge::value, 1, {.seconds = -1}); }, refuses_with("-1 seconds"));
  EXPECT_THAT([&] { tween(world, thing, &Gauge::value, 1, {.repeat = -2}); }, refuses_with("forever"));
  EXPECT_THAT([&] { tween(world, thing, &Gauge::value, std::nan("")); }, refuses_with("finite"));
  EXPECT_THAT([&] { tween(world, world.spawn(), &Gauge::value, 1); }, refuses_with("Gauge"));
  EXPECT_THAT([&] { delay(game.view(), 1, "late"); }, refuses_with("use(Feel{})"));
  EXPECT_THAT([&] { slow_motion(world, -1, 1); }, refuses_with("from 0 to 64"));
  EXPECT_THAT([] { hit_stop(Game().world()); }, refuses_with("use(Timing{})"));
}

TEST_F(Tweens, EachOfManyIsTakenOverAndCancelledByItsOwnEntity) {
  std::vector<std::pair<Entity, Tween>> all(3000);
  for (auto& [entity, first] : all) {
    entity = world.spawn(Gauge{});
    delay(world, steps(1), "", entity);
    first = tween(world, entity, &Gauge::value, 8, evenly(4));
  }
  game.step(2);
  Game other = game.fork();
  for (World* each : {&world, &other.world()}) {
    for (std::size_t at = 0; at < all.size(); at += 3) {
      tween(*each, all[at].first, &Gauge::value, 0, evenly(1));
      cancel_tweens(*each, all[at + 1].first);
    }
  }
  EXPECT_EQ(game.hash(), other.hash());
  for (std::size_t at = 0; at < all.size(); ++at) ASSERT_EQ(is_running(world, all[at].second), at % 3 == 2) << at;
  game.step(2);
  for (std::size_t at = 0; at < all.size(); ++at) ASSERT_EQ(world.get<Gauge>(all[at].first).value, at % 3 * 4) << at;
}

}  // namespace
}  // namespace reprise::test
