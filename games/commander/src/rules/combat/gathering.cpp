// Whom the ring takes from the army, and when it gives them back.

#include <algorithm>
#include <vector>

#include "rules/army/drill.hpp"
#include "rules/combat/ring.hpp"
#include "rules/combat/tuning.hpp"
#include "rules/field/crowd.hpp"
#include "rules/field/field.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

bool carries_blade(const Fighter& fighter) {
  return fighter.weapon == Weapon::sword || fighter.weapon == Weapon::spear;
}

float metres_between(const World& world, Entity one, Entity other) {
  return distance(world.get<Body>(one).at, world.get<Body>(other).at);
}

/// Both sides of each fight that one of these is having with somebody other than the commander.
std::vector<Entity> fighting_soldiers(const World& world, Entity hero, const std::vector<Entity>& figures) {
  std::vector<Entity> found;
  for (const Entity figure : figures) {
    const auto* soldier = world.find<Soldier>(figure);
    const auto* foe = soldier && soldier->foe != hero ? world.find<Fighter>(soldier->foe) : nullptr;
    const auto& fighter = world.get<Fighter>(figure);
    if (!foe || !foe->alive() || !carries_blade(fighter)) continue;
    const float margin = foe->duelling ? ring_tuning::claiming_margin : ring_tuning::keeping_margin;
    if (metres_between(world, figure, soldier->foe) > spec_of(fighter.kind).reach + margin) continue;
    found.insert(found.end(), {figure, soldier->foe});
  }
  return found;
}

void give_back_duellist(World& world, Ring& ring, int index) {
  if (auto* fighter = world.find<Fighter>(ring.duellists[index].figure)) fighter->duelling = false;
  ring.duellists.erase(index);
}

/// Or one whom he has walked up to would stand and watch.
bool make_room_in_ring(World& world, Entity hero, Ring& ring, Entity newcomer) {
  if (ring.duellists.size() < ring_tuning::most_held) return true;
  int ousted = -1;
  float furthest = metres_between(world, newcomer, hero) + ring_tuning::ousting_lead;
  for (int index = 0; index < ring.duellists.size(); ++index) {
    const Duellist& duellist = ring.duellists[index];
    const float apart = metres_between(world, duellist.figure, hero);
    if (duellist.pressing || apart <= furthest || is_foe_cut(world.get<Act>(duellist.figure).move)) continue;
    ousted = index;
    furthest = apart;
  }
  if (ousted >= 0) give_back_duellist(world, ring, ousted);
  return ousted >= 0;
}

}  // namespace

int gather_ring(World& world, Entity hero, Ring& ring) {
  using namespace ring_tuning;
  const bool open = world.get<Fighter>(hero).alive() && world.resource<Mission>().phase == Phase::battle;
  const auto& middle = world.get<Body>(hero);
  std::vector<Entity> near;
  bodies_near(world, middle.at, release_radius + spec_of(Kind::spearman).reach + keeping_margin, near);
  const std::vector<Entity> engaged = fighting_soldiers(world, hero, near);
  const auto is_free_within = [&](Entity figure, float metres) {
    return open && metres_between(world, figure, hero) <= metres && std::ranges::count(engaged, figure) == 0 &&
           field_of(world).open_between(world.get<Body>(figure).at, middle.at);
  };

  for (int index = ring.duellists.size() - 1; index >= 0; --index) {
    const Entity figure = ring.duellists[index].figure;
    const auto* fighter = world.find<Fighter>(figure);
    // Given back in mid-swing, its blow would be judged again by the army's rules.
    const bool stays = fighter && fighter->alive() &&
                       (is_foe_cut(world.get<Act>(figure).move) || is_free_within(figure, release_radius));
    if (!stays) give_back_duellist(world, ring, index);
  }

  std::erase_if(near, [&](Entity figure) {
    const auto& fighter = world.get<Fighter>(figure);
    return !are_enemies(middle.team, world.get<Body>(figure).team) || fighter.duelling || fighter.passive ||
           !carries_blade(fighter) || is_foe_cut(world.get<Act>(figure).move) || !is_free_within(figure, radius);
  });
  std::ranges::sort(near, [&](Entity one, Entity other) {
    const float first = metres_between(world, one, hero), second = metres_between(world, other, hero);
    return first != second ? first < second : one < other;
  });
  const int crowd = ring.duellists.size() + static_cast<int>(near.size());
  for (const Entity figure : near) {
    if (!make_room_in_ring(world, hero, ring, figure)) break;
    world.get<Fighter>(figure).duelling = true;
    ring.duellists.push_back({.figure = figure, .wait_steps = first_blow_steps});
  }
  return crowd;
}

}  // namespace commander
