#pragma once

#include <string>
#include <vector>

#include <reprise/input.hpp>

#include "look/paint.hpp"

namespace dungeon {

/// What is written on each key of a prompt.
using Keys = std::vector<std::string>;

/// Names an action's first binding on the device that the player last used. Systems take it as a parameter.
class Prompts {
 public:
  Prompts(const ActionMap& map, DeviceKind device) : map_(&map), pad_(device == DeviceKind::pad) {}

  [[nodiscard]] Keys of(std::string_view action) const;
  /// For all four directions of attack.
  [[nodiscard]] Keys attacks() const;

 private:
  const ActionMap* map_;
  bool pad_;
};

float width_of(const Canvas& canvas, const Keys& keys);
void draw_keys(Canvas& canvas, Vec2 center, const Keys& keys);
/// The keys, with a caption under them.
void draw_lesson(Canvas& canvas, Vec2 center, const Keys& keys, std::string_view caption);
/// The keys, and then words, in one line.
void draw_prompt(Canvas& canvas, Vec2 center, const Keys& keys, std::string_view words);

}  // namespace dungeon

template <>
struct reprise::SystemParameter<const dungeon::Prompts> {
  static dungeon::Prompts fetch(SystemContext& context) {
    return {context.service<const ActionMap>(), context.service<const Devices>().last_used()};
  }
};
