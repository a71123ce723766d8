#pragma once

#include "look/sprites.hpp"
#include "rules/hero/hero.hpp"

namespace metroidvania {

/// A resource of the View: what the hero's state alone doesn't say.
struct HeroMemory {
  /// Seconds since her last jump, landing or missed hook, if it was that one.
  [[nodiscard]] float since(Deed which, float clock) const {
    return deed == which && clock >= when ? clock - when : 1e6f;
  }

  Deed deed = Deed::arrived;
  float when = 0;
  Vec2 direction{};
  /// In whole cycles of her legs.
  float strides = 0;
};

struct HeroClip {
  [[nodiscard]] Cel cel() const { return {"hero", name, seconds, share}; }

  std::string name;
  float seconds = 0;
  std::optional<float> share;
  /// She is drawn against her facing: with her back to a wall, or toward what she holds.
  bool turned = false;
};

inline constexpr float missed_hook_seconds = 0.22f;

void remember_hero(View& view, const World& world, Reader<Happened> events);
/// What she is drawn as, in this frame.
HeroClip hero_clip(const World& world);
/// For a blow of the blade, what the names of its three phases' clips begin with. Otherwise it is empty.
std::string_view swing_name(Ability ability);

}  // namespace metroidvania
