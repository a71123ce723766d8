#pragma once

#include <reprise/controllers/mover.hpp>

namespace reprise {

/// Walks and dashes as its entity's Intent2D says. It brings along the Intent2D and a kinematic Body2D, and needs a
/// Collider2D. Lengths and speeds are in the world's units, and the usual figures are given in metres.
struct TopDown {
  /// 6 m/s.
  float speed = usual_figure;
  /// Times `speed`.
  float sprint = 1.5f;
  /// With the stick held, 60 m/s^2; with it let go, 50 m/s^2.
  float acceleration = usual_figure;
  float friction = usual_figure;

  /// 18 m/s. With 0 it has no dash.
  float dash_speed = usual_figure;
  float dash_seconds = 0.15f;
  /// From the end of one dash to the start of the next.
  float dash_cooldown_seconds = 0.4f;

  /// Above 0, the size of the cells whose middles it settles on, along each axis that the stick leaves alone.
  float grid = 0;
  /// A corner of one cell.
  Vec2 grid_origin{};
  /// See MoveOptions2D.
  float push_force = usual_figure;

  // ---- Its state

  /// Write it for a knock-back.
  Vec2 velocity{};
  /// Where the stick last pointed, which is the way that it dashes.
  Vec2 facing{1, 0};
  /// Steps left.
  int dashing = 0;
  int cooling = 0;
  bool dash_held = false;

  static void on_add(World& world, Entity entity);
};

struct Dashed2D {
  Entity entity;
  Vec2 direction{};
};

void describe(Schema<TopDown>& schema);
extern template const Type& type_of<TopDown>();

}  // namespace reprise
