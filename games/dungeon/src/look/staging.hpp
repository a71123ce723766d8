#pragma once

#include <reprise/content/preferences.hpp>

#include "look/paint.hpp"
#include "rules/room/room.hpp"
#include "rules/run/run.hpp"
#include "rules/treasure/treasure.hpp"

namespace dungeon {

/// The View's memory of the scene as a whole.
struct Staging {
  /// The player has asked for reduced motion.
  bool calm = false;
  /// Moves what is only decoration, so it stands still while `calm`.
  float clock = 0;
  float since_phase = 0;
  /// Decorates this floor's rooms.
  u64 floor_seed = 0;

  RoomEntered entry;
  float since_entry = long_ago;
  /// Of the current room's gates, from 0 (shut) to 1.
  float gates_open = 1;

  Treasure treasure = Treasure::heart;
  float since_treasure = long_ago;

  /// How much of the way into the room the camera has still to go, from 1 to 0.
  [[nodiscard]] float slide_left() const { return calm ? 0 : 1 - smoothstep(0, 0.36f, since_entry); }
};

inline const Staging& staging_of(const View& view) { return view.resource<Staging>(); }

/// A phone held upright has room for a larger HUD, above and below the room.
inline bool is_upright(Vec2 window) { return window.y >= 1.7f * window.x; }

void spawn_camera(View& view);
void update_staging(View& view, const Game& game, const Time& time, Service<const Preferences> preferences,
                    Reader<RoomEntered> entries, Reader<PhaseChanged> phases, Reader<TreasureTaken> finds);
void place_camera(View& view, Service<const Renderer2D> renderer);

}  // namespace dungeon
