#pragma once

#include <reprise/input/input.hpp>

#include "rules/birds/birds.hpp"
#include "rules/sling/tuning.hpp"

namespace slingshot {

/// Where the sling is planted.
struct SlingPost {};

struct Sling {
  /// Of the pouch.
  Vec2 rest{};
  /// The one that is in it, or hopping there.
  Entity bird;
  Vec2 hop_from{};
  int hop_steps = 0;
  /// The way that the bird will go, as long as its share of full power.
  Vec2 aim{};
  bool dragging = false;
  Vec2 dragged_pixels{};
  /// Keys and sticks begin each shot where they left the last.
  float key_radians = first_key_radians;
  float key_power = first_key_power;
  Vec2 released_aim{};
  u64 released_step = 0;

  [[nodiscard]] bool ready() const { return bird && hop_steps >= steps_in(hop_seconds); }
  [[nodiscard]] bool drawn() const { return length(aim) >= least_power; }
  [[nodiscard]] Vec2 pouch() const { return rest - aim * longest_stretch; }
};

/// A resource, and the command that sets it: how long a drag gives full power. It is in pixels and not metres, so
/// that the aim holds still while the camera moves.
struct DragReach {
  float pixels = 160;
};

struct Launched {
  BirdKind kind = BirdKind::puffin;
  Vec2 at{};
};

/// Where a bird let go now would be after this long, with nothing in its way.
Vec2 flight_at(const Sling& sling, float seconds);
/// Where the pouch is, this long after it was let go: it whips past its rest, and shivers to a stop.
Vec2 loose_pouch(const Sling& sling, float seconds);
/// Puts an empty sling on the level's post.
Sling& plant_sling(World& world);
/// The nearest waiting bird hops in, if there is one.
void load_sling(World& world, Sling& sling);
void work_sling(World& world, Sling& sling, const DragReach& reach, const Input& input);
/// Runs while the world is frozen too. A pause lets go of every button, which must not launch the bird.
void mind_the_hand(World& world, Reader<DragReach> reaches);

}  // namespace slingshot
