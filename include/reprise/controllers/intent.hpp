#pragma once

#include <reprise/core/schema.hpp>

namespace reprise {

/// What a character is asked to do, by a player, an enemy's rules or a test. Buttons are held states: the controllers
/// notice the presses.
struct Intent2D {
  /// In the world's axes. A longer one counts as length 1.
  Vec2 move{};
  bool jump = false;
  bool sprint = false;
  bool dash = false;
  /// Falls through one-way platforms.
  bool drop = false;
  /// For the game's own rules.
  bool action = false;
};

/// Fills its entity's Intent2D from a seat's actions, each step. An empty name leaves that field to the game's rules,
/// and so does a button's own name when the game has no such action.
struct Intent2DFromInput {
  int seat = 0;
  /// An axis or a 2D axis.
  String<31> move = "move";
  String<31> jump = "jump";
  String<31> sprint = "sprint";
  String<31> dash = "dash";
  String<31> drop = "drop";
  String<31> action = "action";
};

void describe(Schema<Intent2DFromInput>& schema);
extern template const Type& type_of<Intent2D>();
extern template const Type& type_of<Intent2DFromInput>();

}  // namespace reprise
