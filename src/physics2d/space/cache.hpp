#pragma once

// Where the shapes are, and which may meet. All of it follows from the State. Loose boxes and trees do depend on the
// past, but only say what to look at: tight bounds decide, and results are put in an order of their own.

#include "physics2d/space/tree.hpp"
#include "physics2d/state.hpp"
#include "physics2d/step/scratch.hpp"

namespace reprise::physics {

inline constexpr u32 no_slot = ~0U;

enum class Form : u8 { box, circle, convex, terrain };

inline constexpr u8 bit_of(Form form) { return 1 << static_cast<int>(form); }

/// What a step needs of a shape most often.
struct alignas(16) Proxy {
  // These are two Quads to the kernels.
  Pose pose;
  /// Of a box, or of one tile.
  Vec2 half{};
  float radius = 0;
  /// How much further than usual it looks for contacts: as far as a kinematic body is about to go.
  float lookahead = 0;

  /// With half of the margin, and the lookahead.
  alignas(16) Rect bounds;
  float friction_root = 0, restitution = 0, rolling_resistance = 0;
  u32 body = 0;
  /// Where its body is in the solver's arrays.
  u32 mover = 0;
  Form form = Form::box;
  /// The bit of its form, or 0 when it is a sensor or one-way.
  u8 plain_form = 0;
  Motion motion = Motion::fixed;
  bool sensor = false, one_way = false, active = false;
  /// Whether it has no offset or angle on its body.
  bool centered = false;
};

struct Outline {
  /// On its body.
  Pose local;
  Convex convex;
  u32 layer = 0, mask = 0;
  /// Its body's next.
  u32 next = no_slot;
};

/// From entities to slots. It may be out of date, so what it finds is checked.
class SlotIndex {
 public:
  void set(Entity entity, u32 slot) {
    if (entity.index() >= slots_.size()) slots_.resize(entity.index() + 1, no_slot);
    slots_[entity.index()] = slot;
  }
  template <class Item>
  [[nodiscard]] u32 find(Entity entity, std::span<const Item> items) const {
    const u32 slot = entity && entity.index() < slots_.size() ? slots_[entity.index()] : no_slot;
    return slot < items.size() && items[slot].entity == entity ? slot : no_slot;
  }

 private:
  std::vector<u32> slots_;
};

struct Cache {
  /// The cache of a state that has bodies, made again if need be. One with none may be the shared default.
  static Cache& of(const State& state, float down);

  [[nodiscard]] const Tree& tree(Motion motion) const { return trees_[static_cast<int>(motion)]; }
  /// The open side of a one-way shape.
  [[nodiscard]] Vec2 top_of(u32 shape) const { return perpendicular(proxies[shape].pose.facing) * -down; }
  /// Measured from `origin`.
  [[nodiscard]] Convex convex_of(u32 shape, Vec2 origin) const {
    return outlines[shape].convex.placed({proxies[shape].pose.position - origin, proxies[shape].pose.facing});
  }
  /// Whether their bodies, layers and joints let two shapes collide or sense each other.
  [[nodiscard]] bool may_meet(u32 a, u32 b) const;
  /// The parts of a shape that may meet a region, with both measured from `origin`. They last until the next call.
  /// For `middle`, see TerrainSearch.
  std::span<const Piece> pieces_of(const State& state, u32 shape, Vec2 origin, const Region& region,
                                   Tiles tiles = Tiles::edges, std::optional<Vec2> middle = {});

  /// Takes in shapes that were added, changed or removed.
  void reshape(const State& state, std::span<const u32> shapes);
  /// Has a body's shapes follow it. `drift` is how far it is likely to go in the next step.
  void place(const State& state, u32 body, const Pose& pose, Vec2 drift = {}, float lookahead = 0);
  /// After a change of joints.
  void find_exemptions(const State& state);
  void mend_trees();
  void update_pairs();

  bool is_stale = true;
  float down = -1;
  Tolerances tolerances;
  SlotIndex body_slots, shape_slots;
  std::vector<Proxy> proxies;
  std::vector<Outline> outlines;
  std::vector<u32> first_shapes;
  /// The keys of all that may collide and whose paired boxes meet, in order.
  std::vector<u64> pairs;
  Scratch scratch;

 private:
  struct NewPair {
    u64 key;
  };

  void rebuild(const State& state);
  /// For a convex or terrain shape.
  [[nodiscard]] Region box_around(const State& state, u32 shape, Pose pose) const;
  inline void place_shape(const State& state, u32 shape, const Pose& body, Vec2 drift, float lookahead);
  void note_move(u32 shape);

  /// By Motion.
  Tree trees_[3];
  bool tree_is_stale_[3]{};
  /// Each shape's box in its tree, and the one that `pairs` was made with.
  std::vector<Rect> loose_boxes_, paired_boxes_;
  std::vector<u32> moved_;
  std::vector<u8> has_moved_;
  /// The pairs of bodies that a joint keeps from colliding, in order.
  std::vector<u64> exempt_;
  std::vector<NewPair> new_pairs_, spare_pairs_;
  std::vector<u32> members_;
  std::vector<Piece> pieces_;
};

}  // namespace reprise::physics
