#pragma once

#include <reprise/render2d/drawables.hpp>

namespace reprise {

/// Plays a clip of a Sheet on its entity's Sprite, which it brings along.
///
/// In a world it is part of the simulation and moves on with each step. Rules learn that a clip has ended only if they
/// may read its sheet: add that with `for_rules`. In the View it moves on with each frame, and any sheet will do.
struct SpriteAnim {
  enum class Loop : u8 { as_clip, always, never };

  /// Starts a clip, unless it is the one that is playing.
  void play(AssetId next) {
    if (next != clip) restart(next);
  }
  void restart(AssetId next) {
    clip = next;
    time = 0;
    done = false;
  }

  AssetId sheet;
  /// With none, it plays all the frames, over and over.
  AssetId clip;
  /// Below 0 it plays backwards, from its end.
  float speed = 1;
  Loop loop = Loop::as_clip;
  /// Seconds into the clip.
  float time = 0;
  bool done = false;

  static constexpr auto on_add = Interpolated::on_add;
};

/// A clip that doesn't loop has shown its last frame for its full time.
struct SpriteAnimDone {
  Entity entity;
  AssetId clip;
};

/// The same for an entity of the View, for presentation systems to read.
struct ViewAnimDone {
  Entity entity;
  AssetId clip;
};

void describe(Schema<SpriteAnim>& schema);
extern template const Type& type_of<SpriteAnim>();

}  // namespace reprise
