#include <algorithm>
#include <cmath>
#include <tuple>

#include "rules/army/drill.hpp"

namespace commander {
namespace {

int files_of(const Squad& squad) { return std::max(std::min(squad.columns, squad.living), 1); }
int ranks_of(const Squad& squad) { return (squad.living + files_of(squad) - 1) / files_of(squad); }

Vec2 post_of(const Squad& squad, int place) {
  const int files = files_of(squad), rank = place / files, in_rank = std::min(files, squad.living - rank * files);
  return {static_cast<float>(2 * (place % files) - in_rank + 1) * army_tuning::file_spacing / 2,
          static_cast<float>(ranks_of(squad) - 1 - 2 * rank) * army_tuning::rank_spacing / 2};
}

/// A place that is cut off from its squad is drawn in toward the middle file, which is how a squad gets through a gate.
Vec2 squeezed(const ArmyStep& now, const Trooper& trooper, Vec2 anchor, const Drill& drill) {
  const Vec2 post = trooper.soldier.post, full = anchor + drill.turned(post);
  if (now.ways.is_open(full) && now.ways.open_share(trooper.body.at, full) == 1 &&
      distance(trooper.body.at, full) < army_tuning::ragged_lag) {
    return post;
  }
  const float ahead = post.y * now.ways.open_share(anchor, anchor + drill.forward * post.y);
  const Vec2 spine = anchor + drill.forward * ahead;
  return {post.x * now.ways.open_share(spine, anchor + drill.turned({post.x, ahead})), ahead};
}

bool is_post_taken(const ArmyStep& now, const Trooper& trooper, Vec2 goal) {
  constexpr float shoulders = 0.66f;
  const Vec2 at = trooper.body.at;
  if (distance(at, goal) < shoulders && !now.field.walkable(goal, trooper.body.radius)) return true;
  // Of two who make for one spot, the nearer has it.
  bool beaten = false;
  now.crowd.each_near(goal, std::min(shoulders, distance(at, goal)),
                      [&](const Standing& other, float) { beaten = beaten || other.entity != trooper.entity; });
  const bool stood_on = is_stood_on(now.crowd, goal, shoulders, trooper.entity);
  if (!beaten && !stood_on) return false;
  const bool hemmed_in = trooper.soldier.post_taken || trooper.body.facts.neighbours >= 3;
  return distance(at, goal) < 2 * shoulders || (hemmed_in && stood_on && distance(at, goal) < 16 * shoulders) ||
         (distance(at, goal) < 8 * shoulders &&
          is_stood_on(now.crowd, at + direction(goal - at) * shoulders, shoulders * 0.75f, trooper.entity));
}

}  // namespace

float width_of(const Squad& squad) { return static_cast<float>(files_of(squad)) * army_tuning::file_spacing; }
float depth_of(const Squad& squad) { return static_cast<float>(ranks_of(squad)) * army_tuning::rank_spacing; }

Entity spawn_squad(World& world, const SquadPlan& plan) {
  if (plan.count < 1 || plan.columns < 1 || plan.kind == Kind::commander) {
    fail("A squad needs a count and columns of 1 or more, and can't be of commanders.");
  }
  const Ways& ways = ways_of(world);
  const Field& field = field_of(world);
  const Vec2 anchor = ways.nearest_to(field, plan.at, plan.at);
  const Squad squad{plan.team, plan.kind, plan.columns, plan.count, plan.count, anchor, anchor, plan.yaw};
  const Drill drill{.forward = forward_of(plan.yaw), .placed = plan.count};
  const Entity entity = world.spawn(squad, drill);
  Random& random = world.random("army");
  for (int place = 0; place < plan.count; ++place) {
    const Vec2 post = post_of(squad, place);
    Recruit recruit{.kind = plan.kind, .team = plan.team, .at = anchor + drill.turned(post), .yaw = plan.yaw};
    if (!is_armed(plan.kind)) {
      recruit.yaw = random.between(-pi, pi);
      const float share = std::sqrt((static_cast<float>(place) + 0.5f) / static_cast<float>(plan.count));
      // The golden angle spreads them evenly.
      recruit.at = anchor + from_angle(2.4f * static_cast<float>(place)) * share * army_tuning::chore_range;
    }
    recruit.at = ways.nearest_to(field, recruit.at, anchor);
    const Entity member = spawn_fighter(world, recruit);
    world.add(member, InSquad{entity, place}, Wayfarer{}, Soldier{.post = post, .squeezed_post = post});
    if (!is_armed(plan.kind)) world.add(member, Villager{recruit.at, random.whole(0, steps_in(8))});
  }
  give_order(world, entity, plan.order);
  return entity;
}

void give_places(World& world, Entity squad) {
  struct Member {
    float behind, across;
    Entity entity;
  };
  const auto& formation = world.get<Squad>(squad);
  auto& drill = world.get<Drill>(squad);
  std::vector<Member> members;
  world.each([&](Entity entity, const InSquad& in, const Body& body) {
    if (in.squad == squad) members.push_back({-dot(body.at, drill.forward), cross(drill.forward, body.at), entity});
  });
  drill.placed = static_cast<int>(members.size());
  std::ranges::sort(members, {}, [](const Member& each) { return std::tuple(each.behind, each.entity.id); });
  for (int first = 0; first < drill.placed; first += files_of(formation)) {
    std::ranges::sort(members.begin() + first, members.begin() + std::min(first + files_of(formation), drill.placed),
                      {}, [](const Member& each) { return std::tuple(each.across, each.entity.id); });
  }
  for (int place = 0; place < drill.placed; ++place) {
    world.get<InSquad>(members[place].entity).place = place;
    auto& soldier = world.get<Soldier>(members[place].entity);
    soldier.post = soldier.squeezed_post = post_of(formation, place);
  }
}

void keep_place(ArmyStep& now, const Trooper& trooper, const Squad& squad, const Drill& drill) {
  constexpr float foresight_seconds = 0.3f, sidling_gap = 1.5f;
  Body& body = trooper.body;
  Soldier& soldier = trooper.soldier;
  const bool halted = drill.pace == 0 && drill.wheel == 0, thinks = now.is_turn_of(trooper.entity);
  if (thinks) soldier.squeezed_post = squeezed(now, trooper, squad.anchor + drill.velocity * foresight_seconds, drill);
  const Vec2 offset = drill.turned(soldier.squeezed_post), goal = squad.anchor + offset;
  if (thinks) {
    mind_the_way(now, trooper.wayfarer, body.at, goal);
    soldier.post_taken = halted && is_post_taken(now, trooper, goal);
  }

  Vec2 velocity = out_of_commanders_way(now, body);
  if (velocity != Vec2()) {
    velocity += drill.velocity;
  } else if (!(halted && soldier.post_taken)) {
    velocity = velocity_toward(trooper.wayfarer, body.at, goal, spec_of(squad.kind).speed * army_tuning::hurry,
                               drill.velocity - perpendicular(offset) * drill.wheel);
  }
  walk_at(trooper.wayfarer, body, velocity);
  const bool sidles = velocity == Vec2() || distance_squared(body.at, goal) < sidling_gap * sidling_gap;
  turn_toward(body, sidles ? drill.forward : velocity);
}

}  // namespace commander
