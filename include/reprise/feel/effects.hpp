#pragma once

// Each of these is the same call from a rule, a scene or a presentation system. From a rule it goes through the outbox.
// The first argument is the world, or the View, that holds any entity named. Without the module Feel, a rule's call
// does nothing.

#include <reprise/action/tween.hpp>
#include <reprise/render2d/offsets.hpp>

namespace reprise {

/// As an effect's layer: the one that the module Feel was given.
inline constexpr int feel_layer = -1;

/// A point, or wherever an entity is at the time of the call. An effect at an entity that is gone is dropped.
struct Spot {
  Spot(float x, float y, float z = 0) : point(x, y, z) {}
  Spot(Vec2 at) : point(at, 0) {}
  Spot(Vec3 at) : point(at) {}
  Spot(Entity on) : entity(on), is_entity(true) {}

  Vec3 point{};
  Entity entity;
  bool is_entity = false;
};

struct ShakeOptions {
  /// Nobody means every camera that draws the world to the screen.
  Entity camera;
  bool rotate = false;
};

/// Adds trauma, up to 1 in all. The picture shakes by its square, and it fades by itself, even in a frozen world.
void shake(const World& world, float trauma, const ShakeOptions& options = {});

struct SquashOptions {
  /// 0.3 starts 30% wider, taller or larger.
  float amount = 0.3f;
  float seconds = 0.35f;
};

// These deform how an entity is drawn, and spring back to exactly its own size. Each replaces the one before.
/// Wider and shorter.
void squash(const World& world, Entity entity, const SquashOptions& options = {});
/// Taller and thinner.
void stretch(const World& world, Entity entity, const SquashOptions& options = {});
void pop(const World& world, Entity entity, const SquashOptions& options = {});

/// Covers an entity and its children with a colour that fades.
void flash(const World& world, Entity entity, Color color = {}, float seconds = 0.12f);
/// Covers the screen, under the overlay's own drawing.
void flash_screen(const World& world, Color color = {255, 255, 255, 160}, float seconds = 0.2f);

/// Moves how an entity is drawn from one offset to another, in place of any earlier such tween. At the end the offset
/// is gone, and `options.done` is a Cue in the View.
void tween_pose(const World& world, Entity entity, const PoseOffset& from, const PoseOffset& to,
                const TweenOptions& options = {});

struct FloatTextOptions {
  Color color;
  Color outline{16, 14, 26};
  /// In metres.
  float size = 0.6f;
  float rise = 1.1f;
  float seconds = 0.9f;
  int layer = feel_layer;
};

/// Text that pops up, rises and fades. It is cut to 255 bytes.
void float_text(const World& world, std::string_view text, const Spot& at, const FloatTextOptions& options = {});

/// A look component: a ribbon that narrows behind its entity.
struct Trail {
  /// In metres.
  float width = 0.25f;
  Color color{255, 255, 255, 170};
  float seconds = 0.35f;
  Blend blend = Blend::normal;
  /// While false, it gets no longer.
  bool active = true;
  int layer = 0;
  float z = -1;

  static constexpr auto on_add = Interpolated::on_add;
};

void describe(Schema<FloatTextOptions>& schema);
void describe(Schema<Trail>& schema);
extern template const Type& type_of<Trail>();

}  // namespace reprise
