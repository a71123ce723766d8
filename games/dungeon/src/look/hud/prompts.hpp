#pragma once

#include <string>
#include <vector>

#include <reprise/input.hpp>

#include "look/paint.hpp"

namespace dungeon {

/// What is written on each key of a prompt.
using Keys = std::vector<std::string>;

/// The player's own bindings, on the device that the seat last used. Systems take it as a parameter.
class Prompts {
 public:
  explicit Prompts(const Devices& devices) : devices_(&devices) {}

  [[nodiscard]] Keys of(Name action, int seat = 0) const { return prompt_for(*devices_, action, seat).keys; }
  /// For all four directions of attack.
  [[nodiscard]] Keys attacks() const;
  /// What a second player would press. Empty with no pad for one of the two.
  [[nodiscard]] Keys invitation() const;

 private:
  const Devices* devices_;
};

float width_of(const Canvas& canvas, const Keys& keys);
void draw_keys(Canvas& canvas, Vec2 center, const Keys& keys);
/// The keys, with a caption under them.
void draw_lesson(Canvas& canvas, Vec2 center, const Keys& keys, std::string_view caption);

}  // namespace dungeon

template <>
struct reprise::SystemParameter<const dungeon::Prompts> {
  static dungeon::Prompts fetch(SystemContext& context) { return dungeon::Prompts(context.service<const Devices>()); }
};
