#pragma once

// Changes to how things are drawn that no rule can see. The module Feel makes them.

#include <vector>

#include <reprise/render2d/pose.hpp>

namespace reprise {

/// A Vec3 that a 2D game may write as a Vec2.
struct AnyVec : Vec3 {
  constexpr AnyVec() : Vec3(0) {}
  constexpr AnyVec(float along_x, float along_y, float along_z = 0) : Vec3(along_x, along_y, along_z) {}
  constexpr AnyVec(Vec2 flat) : Vec3(flat, 0) {}
  constexpr AnyVec(Vec3 whole) : Vec3(whole) {}
};

/// Added to where an entity and its children are drawn, and to their `drawn_pose` or `drawn_transform`.
struct PoseOffset {
  /// In the world's units and along its axes.
  AnyVec position;
  /// These two are about the entity's own origin and axes. In 3D the turn is about z, and x scales z too.
  float angle = 0;
  Vec2 scale{1, 1};
  float opacity = 1;
  /// Covers it, as strongly as its alpha says.
  Color flash = transparent;
};

/// The flash on an entity this frame, for code that draws it by hand.
Color drawn_flash(const World& world, Entity entity);

namespace detail {

/// Tells a view's entities from its world's. 0 for nobody.
u64 cosmetic_key(const World& holder, Entity entity);
inline Entity entity_of(u64 key) { return {static_cast<u32>(key)}; }
inline const World& holder_of(const World& world, u64 key) { return key >> 32 != 0 ? world.view() : world; }

struct EntityOffset {
  u64 key = 0;
  PoseOffset offset;
};

struct CameraShake {
  /// 0 is every camera that draws to the screen.
  u64 key = 0;
  /// As a share of the viewport's height.
  Vec2 shift{};
  float angle = 0;
};

/// A resource of the View, for this frame.
struct Cosmetics {
  /// In the order of their keys. An entity may have several.
  std::vector<EntityOffset> offsets;
  std::vector<CameraShake> shakes;
};

}  // namespace detail

extern template const Type& type_of<detail::Cosmetics>();

}  // namespace reprise
