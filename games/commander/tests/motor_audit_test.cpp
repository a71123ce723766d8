#include <gmock/gmock.h>

#include "scenarios/motor_audits.hpp"

namespace commander {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

std::vector<std::string> broken_of(const std::vector<Bound>& bounds) {
  std::vector<std::string> codes;
  for (const Bound& bound : bounds) {
    if (!bound.holds()) codes.emplace_back(bound.code);
  }
  return codes;
}

std::vector<std::string> broken_by(std::initializer_list<MotorStep> steps) {
  MotorLog log;
  for (const MotorStep& step : steps) log.note(step);
  return broken_of(motor_bounds(log));
}

MotorStep going_at(float speed) { return {.facts = {.wanted = {speed, 0}, .velocity = {speed, 0}}}; }
MotorStep stopped_at(float speed) { return {.facts = {.wanted = {speed, 0}, .blocked = true}}; }
MotorStep pushed_by(float metres, Steering steering) { return {.facts = {.steering = steering, .push = {metres, 0}}}; }

TEST(MotorAudit, SpeedMayJumpOnlyByHittingSomething) {
  EXPECT_THAT(broken_by({going_at(0.5f), going_at(1), going_at(0.4f)}), IsEmpty());
  EXPECT_THAT(broken_by({going_at(0.5f), going_at(1), stopped_at(1.5f), stopped_at(0.5f)}), IsEmpty());
  EXPECT_THAT(broken_by({going_at(0.7f)}), ElementsAre("speed_discontinuous"));
  EXPECT_THAT(broken_by({going_at(0.5f), going_at(-0.5f)}), ElementsAre("speed_discontinuous"));
  EXPECT_THAT(broken_by({going_at(0.5f), stopped_at(1), stopped_at(1.5f)}), ElementsAre("speed_discontinuous"));
}

TEST(MotorAudit, CorrectionsAreSmall) {
  EXPECT_THAT(broken_by({pushed_by(0.07f, Steering::direct_control)}), IsEmpty());
  EXPECT_THAT(broken_by({pushed_by(0.09f, Steering::direct_control)}), ElementsAre("motor_correction"));
  EXPECT_THAT(broken_by({{.unexplained = 0.09f}}), ElementsAre("motor_correction"));
  EXPECT_THAT(broken_by({{.walkable = false}}), ElementsAre("inside_obstacle"));
}

TEST(MotorAudit, OnlyThePlayerSteersInDirectControl) {
  MotorStep step = pushed_by(0.01f, Steering::route);
  EXPECT_THAT(broken_by({step}), ElementsAre("push_not_owned"));
  step.direct = false;
  EXPECT_THAT(broken_by({step}), IsEmpty());
}

TEST(MotorAudit, EachPressHasOneAnswer) {
  Game game;
  World& world = game.world();
  auto& edges = world.resource<Edges>();
  edges.buttons[0].presses = 1;
  EXPECT_THAT(broken_of(edge_bounds(edges, 0)), ElementsAre("press_lost"));
  EXPECT_THAT(broken_of(edge_bounds(edges, 1)), IsEmpty());
  answer(world, {}, PressFate::consumed);
  EXPECT_THAT(broken_of(edge_bounds(edges, 0)), IsEmpty());
  answer(world, {}, PressFate::refused);
  EXPECT_THAT(broken_of(edge_bounds(edges, 0)), ElementsAre("press_doubled"));
  edges.buttons[0].presses = 3;
  answer(world, {}, PressFate::dropped);
  EXPECT_THAT(broken_of(edge_bounds(edges, 0)), ElementsAre("press_dropped"));
}

}  // namespace
}  // namespace commander
