#pragma once

#include <reprise/audio/options.hpp>

namespace reprise::detail {

/// Where an entity is now, even halfway through a step. Nothing, if it is gone or has no Transform.
std::optional<Vec3> position_of(const World& world, Entity entity);

struct Heard {
  float volume = 1;
  float pan = 0;
};

/// Turns places into volume and pan.
class Hearing {
 public:
  explicit Hearing(const Listener& listener) : listener_(listener) {}
  /// From the active camera of the lowest order, or else from where `main` is seen without one.
  Hearing(const World& main, std::span<const World* const> worlds);

  [[nodiscard]] Heard hear(Vec3 point, float range) const;

 private:
  Listener listener_;
  /// Half the width of the camera's view. It is 0 in 3D.
  float half_width_ = 0;
};

}  // namespace reprise::detail
