#pragma once

#include <map>

#include <reprise/lab/inspection.hpp>

#include "lab/watch/timeline.hpp"

namespace reprise::lab::watch {

/// Where things went in a stretch of a timeline, kept to draw beside what they do under new tuning.
struct Ghost {
  struct Path {
    u64 first_step = 0;
    std::vector<Vec3> places;
  };

  Ghost(const Inspection& inspection, const Timeline& timeline, u64 first, u64 last);

  [[nodiscard]] bool covers(u64 step) const { return step >= from && step <= to; }
  /// The paths, each with a ring where it was at this step. For a 3D world, the canvas is in pixels of the screen.
  void draw(Canvas& canvas, const World& world, u64 step) const;

  u64 from;
  u64 to;
  std::map<Entity, Path> paths;
};

}  // namespace reprise::lab::watch
