#include <cstring>

#include <reprise/physics2d/events.hpp>

#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

/// A pair's entities, with the sensor first if it has one.
std::pair<Entity, Entity> entities_of(const State& state, u64 key) {
  const Shape &a = state.shapes[first_of(key)], &b = state.shapes[second_of(key)];
  return b.collider.surface.sensor ? std::pair{b.entity, a.entity} : std::pair{a.entity, b.entity};
}

float impulse_of(const ContactRow& row) { return row.extras[1] + row.extras[2]; }
float least_gap_of(const ContactRow& row) { return std::min(row.manifold[0][2], row.manifold[0][3]); }

/// Where a row's points pushed, on the whole.
Vec2 point_of(const ContactRow& row) {
  const Vec2 first{row.manifold[1][0], row.manifold[1][1]}, second{row.manifold[1][2], row.manifold[1][3]};
  if (row.extras[2] > 0) return lerp(first, second, row.extras[2] / impulse_of(row));
  return row.extras[1] > 0 || row.manifold[0][2] <= row.manifold[0][3] ? first : second;
}

/// Emits what is new between two colliders, and returns their flags.
u32 report_pair(Step& step, std::span<const ContactRow> rows, const Contact& contact, float hit_speed) {
  const ContactRow* main = rows.data();
  float impulse = 0;
  const auto rank = [](const ContactRow& row) {
    return std::tuple(row.extras[3], impulse_of(row), -least_gap_of(row));
  };
  for (const ContactRow& row : rows) {
    impulse += impulse_of(row);
    if (rank(row) > rank(*main)) main = &row;
  }
  if (impulse <= 0 && least_gap_of(*main) > step.cache.tolerances.slop) return contact.flags & Contact::started;

  const auto [a, b] = entities_of(step.state, contact.key);
  const Vec2 normal{main->manifold[0][0], main->manifold[0][1]};
  const float speed = main->extras[3];
  const bool knocks = speed > 0 && speed >= hit_speed;
  if ((contact.flags & Contact::started) == 0)
    step.world.emit(CollisionStart2D{a, b, point_of(*main), normal, impulse, speed});
  // A knock can take two steps to stop a body.
  if (knocks && (contact.flags & Contact::knocked) == 0) {
    step.world.emit(CollisionHit2D{a, b, point_of(*main), normal, impulse, speed});
  }
  return Contact::started | (knocks ? Contact::knocked : 0);
}

}  // namespace

void report_end(Simulation& simulation, const Contact& contact) {
  const auto [a, b] = entities_of(simulation.state, contact.key);
  if ((contact.flags & Contact::sensed) != 0) simulation.world.emit(SensorExit{a, b});
  if ((contact.flags & Contact::started) != 0) simulation.world.emit(CollisionEnd{a, b});
}

void report_contacts(Step& step) {
  const Scratch& scratch = step.scratch;
  for (const Contact& contact : scratch.ended) report_end(step, contact);
  for (const Contact& contact : scratch.entered) {
    const auto [sensor, other] = entities_of(step.state, contact.key);
    step.world.emit(SensorEnter{sensor, other});
  }
  const float hit_speed = step.state.settings.hit_speed * step.cache.tolerances.metre;
  const std::span<Contact> contacts = step.state.contacts;
  for (u32 first = 1, end = 1; first < scratch.row_count; first = end) {
    // A pair's contacts lie together, and so do its rows.
    const u32 start = scratch.links[first].contact;
    float speed = 0;
    u32 at = start;
    do {
      const ContactRow& row = scratch.rows[end++];
      std::memcpy(contacts[at].impulses.data(), &row.impulses, sizeof row.impulses);
      contacts[at].rolling_impulse = row.extras[0];
      speed = std::max(speed, row.extras[3]);
      ++at;
    } while (at < contacts.size() && pair_of(contacts[at].key) == pair_of(contacts[start].key));
    if (contacts[start].flags == Contact::started && speed < hit_speed) continue;
    const u32 flags =
        report_pair(step, std::span(scratch.rows).subspan(first, end - first), contacts[start], hit_speed);
    for (Contact& contact : contacts.subspan(start, end - first)) contact.flags = flags;
  }
}

}  // namespace reprise::physics
