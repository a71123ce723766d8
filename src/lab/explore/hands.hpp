#pragma once

#include <reprise/lab/lab.hpp>

namespace reprise::lab::explore {

enum class Style : u8 { random, bot };

/// Plays one stretch of a game. The same state, style and seed always give the same records, so none need be stored.
class Hands {
 public:
  /// The game must have actions.
  Hands(const Lab& lab, const Game& game, Style style, u64 seed);

  /// The next tick's record. Throws what the bot throws.
  const Record& next(const World& world);

 private:
  void change_grip();
  void move(const Action& action, int seat);
  float random_lean();

  const ActionMap* map_;
  Controls controls_;
  Random random_;
  Bot bot_;
  Rect pointer_area_;
  const std::vector<std::string>* left_alone_;
  int longest_hold_;
  int steps_to_hold_ = 0;
  Record record_;
};

}  // namespace reprise::lab::explore
