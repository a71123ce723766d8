#pragma once

// A rough map of how far each place in a section is from a goal, for one who runs and jumps. It only steers the
// search, so it may be hopeful: the game itself says what works.

#include "rules/content/section_def.hpp"

namespace metroidvania {

class Field {
 public:
  static constexpr float unreachable = 1e6f;

  /// Of the world's section, with its gates and the hero's abilities as they are now.
  Field(const World& world, const Rect& goal);

  /// In steps, from where the hero is, and with what she has left in the air.
  [[nodiscard]] float cost(const World& world) const;
  /// From standing with the feet at that place.
  [[nodiscard]] float cost_at(Vec2 feet) const { return cost_of(cell_of(feet), full_); }

 private:
  /// A place is the cell that the feet are in. In the air, rising a cell takes 3 of the lift, and crossing one takes 1.
  struct Cell {
    bool solid = false;
    bool hazard = false;
    bool breakable = false;
    /// The lift that being here restores, if any.
    int lift = 0;
  };

  static IVec2 cell_of(Vec2 feet) { return IVec2(floor((feet - Vec2(0, 4)) / tile_size)); }
  [[nodiscard]] bool inside(IVec2 at) const { return at.x >= 0 && at.y >= 0 && at.x < size_.x && at.y < size_.y; }
  [[nodiscard]] int index(IVec2 at) const { return at.y * size_.x + at.x; }
  [[nodiscard]] bool is_clear(IVec2 at) const {
    return !inside(at) || !(cells_[index(at)].solid || cells_[index(at)].hazard);
  }
  /// The low body is two cells tall.
  [[nodiscard]] bool fits(IVec2 at) const { return inside(at) && is_clear(at) && is_clear(at - IVec2(0, 1)); }
  [[nodiscard]] float cost_of(IVec2 at, int lift) const;

  template <class Visit>
  void each_cell(const Rect& area, Visit visit);
  void read_terrain(const SectionDef& section);
  void read_mechanisms(const World& world, const SectionDef& section);
  void read_anchors(const World& world, const SectionDef& section);
  void flood(const Rect& goal);

  IVec2 size_;
  /// From the ground.
  int full_;
  int most_;
  bool double_jumps_;
  std::vector<Cell> cells_;
  /// For each cell that a reel ends in, the cells that it can begin in.
  std::vector<std::vector<int>> reels_;
  std::vector<float> costs_;
};

}  // namespace metroidvania
