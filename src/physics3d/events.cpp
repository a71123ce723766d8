#include <algorithm>
#include <tuple>
#include <utility>

#include <reprise/physics3d/events.hpp>

#include "physics3d/simulation.hpp"

namespace reprise::physics3d {
namespace {

/// One for each pair, in order: the hardest.
std::vector<Knock> merged(std::vector<Knock>& knocks) {
  std::ranges::sort(knocks, {}, [](const Knock& it) {
    return std::tuple(it.touch.key(), -it.speed, -it.impulse, it.point.x, it.point.y, it.point.z, it.normal.x,
                      it.normal.y, it.normal.z);
  });
  std::vector<Knock> hardest;
  for (const Knock& knock : knocks) {
    if (hardest.empty() || hardest.back().touch.key() != knock.touch.key()) hardest.push_back(knock);
  }
  return hardest;
}

bool has_touch(const std::vector<Touch>& touches, const Touch& touch) {
  return std::ranges::binary_search(touches, touch.key(), {}, &Touch::key);
}

}  // namespace

void report_contacts(Simulation& simulation, Contacts& contacts, std::span<const u8> was_awake) {
  Ledger& ledger = simulation.ledger;
  World& world = simulation.world;
  const std::vector<Knock> knocks = merged(contacts.knocks);
  const auto was_looked_at = [&](u32 slot) { return was_awake[slot] != 0 || ledger.bodies[slot].changed; };
  std::vector<Touch> touches;
  touches.reserve(ledger.touches.size() + knocks.size());
  auto next = knocks.begin();
  const auto take_knock = [&](const Touch* known) {
    const Knock& knock = *next++;
    Touch& touch = touches.emplace_back(knock.touch);
    if (known == nullptr) {
      world.emit(CollisionStart3D{touch.a, touch.b, knock.point, knock.normal, knock.impulse, knock.speed});
    }
    touch.knocked = knock.speed >= ledger.settings.hit_speed;
    // One knock may take two steps to stop.
    if (touch.knocked && (known == nullptr || !known->knocked)) {
      world.emit(CollisionHit3D{touch.a, touch.b, knock.point, knock.normal, knock.impulse, knock.speed});
    }
  };

  for (std::size_t at = 0; at < ledger.touches.size(); ++at) {
    const Touch& touch = ledger.touches[at];
    while (next != knocks.end() && next->touch.key() < touch.key()) take_knock(nullptr);
    if (next != knocks.end() && next->touch.key() == touch.key()) {
      take_knock(&touch);
    } else if (contacts.lasting[at].a) {
      touches.push_back(contacts.lasting[at]);
    } else if (was_looked_at(touch.body_a) || was_looked_at(touch.body_b)) {
      world.emit(CollisionEnd{touch.a, touch.b});
    } else {
      touches.push_back({touch.a, touch.b, touch.body_a, touch.body_b});
    }
  }
  while (next != knocks.end()) take_knock(nullptr);
  ledger.touches = std::move(touches);
}

void report_sensors(Simulation& simulation) {
  Ledger& ledger = simulation.ledger;
  std::vector<Touch> sensed;
  for (u32 slot = 0; slot < ledger.setups.size(); ++slot) {
    const Setup& setup = ledger.setups[slot];
    for (const Part& part : setup.parts) {
      if (!part.collider.surface.sensor) continue;
      const Sieve notices = [&setup, &part](const Setup& other, const Part& its) {
        return other.entity != setup.entity && !its.collider.surface.sensor &&
               (other.options.motion != Motion::fixed || setup.options.motion != Motion::fixed) &&
               can_meet(part.collider.surface, its.collider.surface);
      };
      const Probe probe{part.collider, ledger.bodies[slot].stance * part.local};
      for (const Separation3D& found : find_separations(simulation.scene(), probe, 0, notices)) {
        sensed.push_back({part.entity, found.entity});
      }
    }
  }
  std::ranges::sort(sensed, {}, &Touch::key);
  const auto same = [](const Touch& a, const Touch& b) { return a.key() == b.key(); };
  sensed.erase(std::unique(sensed.begin(), sensed.end(), same), sensed.end());
  for (const Touch& touch : ledger.sensed) {
    if (!has_touch(sensed, touch)) simulation.world.emit(SensorExit{touch.a, touch.b});
  }
  for (const Touch& touch : sensed) {
    if (!has_touch(ledger.sensed, touch)) simulation.world.emit(SensorEnter{touch.a, touch.b});
  }
  ledger.sensed = std::move(sensed);
}

}  // namespace reprise::physics3d
