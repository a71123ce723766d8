#pragma once

#include <vector>

#include <reprise/draw/canvas.hpp>
#include <reprise/render2d/animation.hpp>

#include "render2d/lone_sprites.hpp"
#include "render2d/map_painter.hpp"

namespace reprise::detail {

/// Draws the look components that reach into a canvas's visible area.
class EntityPainter {
 public:
  EntityPainter(Assets& assets, Atlas& atlas) : gallery_(assets, atlas), lone_(gallery_), maps_(gallery_) {}

  /// The world's, and then its view's. The canvas must be empty.
  void paint(const World& world, float pixels_per_unit, Canvas& canvas);

 private:
  /// An entity that has something to draw.
  struct Turn {
    u64 serial = 0;
    Entity entity;
    const Interpolated* poses = nullptr;
    /// Set when a Sprite is all that it has.
    const Sprite* lone_sprite = nullptr;
  };

  /// Gives up, returning false, on finding that lone sprites aren't stored in the order that they were made.
  bool paint_as_stored();
  void paint_sorted();
  void gather_others();
  [[nodiscard]] bool is_offset(u64 serial) const;
  void paint_entity(Entity entity, const Interpolated& poses);
  template <class Drawable, class Draw>
  void paint_if_seen(const Drawable* drawable, const Affine& pose, Draw draw);
  void paint_sprite(Entity entity, Sprite sprite, const Affine& pose);
  void paint_panel(const NineSlice& panel);
  int frame_of(const SpriteAnim& animation);

  Gallery gallery_;
  LoneSprites lone_;
  MapPainter maps_;
  /// By serial: a query's own order changes whenever an entity gains or loses a component.
  std::vector<Turn> turns_;
  std::vector<Turn> spare_turns_;
  /// See `list_offset_serials`.
  std::vector<u64> offset_serials_;
  bool stored_in_order_ = true;
  bool told_of_endless_clip_ = false;

  // Of the present call.
  const World* world_ = nullptr;
  const World* rules_ = nullptr;
  Canvas* canvas_ = nullptr;
  float alpha_ = 0;
  /// Of the entity being drawn.
  float opacity_ = 1;
  Color flash_ = transparent;
  float units_per_pixel_ = 1;
};

}  // namespace reprise::detail
