#pragma once

#include <reprise/controllers3d/gaze.hpp>
#include <reprise/core/schema.hpp>

namespace reprise {

/// What a character or a vehicle is asked to do, by a player, an enemy's rules or a test. Buttons are held states: the
/// controllers notice the presses.
struct Intent3D {
  /// For a character, x is to the right of its Gaze and y is along it, and a longer one counts as length 1. For a
  /// vehicle, x steers to the right and y is the throttle, each from -1 to 1.
  Vec2 move{};
  bool jump = false;
  bool sprint = false;
  /// Swims down.
  bool dive = false;
  /// A vehicle's handbrake.
  bool brake = false;
  bool boost = false;
  /// For the game's own rules.
  bool action = false;
};

/// Fills its entity's Intent3D from a seat's actions each step, and turns its Gaze if it has one. An empty name leaves
/// that field to the game's rules, and so does any usual name but "move" when the game has no such action.
struct Intent3DFromInput {
  int seat = 0;
  /// A 2D axis, or an axis, which gives only x.
  String<31> move = "move";
  /// An axis, such as a pad's triggers. With one, it gives the y of `move`.
  String<31> throttle = "throttle";
  String<31> jump = "jump";
  String<31> sprint = "sprint";
  String<31> dive = "dive";
  String<31> brake = "brake";
  String<31> boost = "boost";
  String<31> action = "action";

  /// A pointer, whose motion turns the Gaze.
  String<31> look = "look";
  float radians_per_pixel = 0.0025f;
  /// A 2D axis that turns the Gaze, this fast at most.
  String<31> turn = "turn";
  float radians_per_second = 3;
  bool invert_x = false;
  bool invert_y = false;
  float lowest_pitch = to_radians(-80);
  float highest_pitch = to_radians(70);
};

/// The `move` that takes a character with this Gaze toward `way`, which is in the world's axes. It has length 1, or
/// none when `way` is straight up or down. For bots and enemies.
Vec2 move_toward(const Gaze& gaze, Vec3 way);

void describe(Schema<Intent3DFromInput>& schema);
extern template const Type& type_of<Intent3D>();
extern template const Type& type_of<Intent3DFromInput>();

}  // namespace reprise
