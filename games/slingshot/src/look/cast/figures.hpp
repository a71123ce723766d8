#pragma once

// Each of these draws one thing around the origin, at its real size, with y up.

#include "look/paint.hpp"
#include "rules/birds/birds.hpp"

namespace slingshot {

enum class Mood : u8 { calm, fierce, scared, dazed, happy };

struct Acting {
  Mood mood = Mood::calm;
  /// Seconds. Offset it, so that no two blink together.
  float clock = 0;
  Vec2 gaze{1, 0};
  /// The share of its health that is gone, or of a frigatebird's fuse.
  float wear = 0;
  bool airborne = false;
};

Color color_of(BirdKind kind);
Color color_of(CrabKind kind);
Color color_of(Stuff stuff);

void draw_eye(Canvas& canvas, Vec2 at, float radius, float line, const Acting& acting);
void draw_bird(Canvas& canvas, BirdKind kind, const Acting& acting);
void draw_crab(Canvas& canvas, CrabKind kind, const Acting& acting);
void draw_block(Canvas& canvas, const Block& block, float wear, int seed);

}  // namespace slingshot
