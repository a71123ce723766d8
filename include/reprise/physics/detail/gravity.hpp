#pragma once

#include <reprise/core/math.hpp>

namespace reprise::detail {

/// The pull at a position, in either dimension. Each of `fields` is a gravity field and its centre.
template <class Fields, class Vector>
Vector gravity_among(const Fields& fields, Vector gravity, Vector position) {
  Vector sum{};
  for (const auto& [field, center] : fields) {
    const Vector inward = center - position;
    if (field.kind == decltype(field.kind)::directional) {
      bool is_inside = true;
      for (int axis = 0; axis < Vector::length(); ++axis) is_inside &= abs(inward[axis]) <= field.size[axis] / 2;
      if (!is_inside) continue;
      sum += field.acceleration;
    } else {
      const float apart = length(inward);
      if (!(apart <= field.radius)) continue;
      const float nearness =
          field.surface_radius > 0 && apart > field.surface_radius ? field.surface_radius / apart : 1;
      sum += direction(inward) * (field.strength * nearness * nearness);
    }
    if (field.replaces) gravity = {};
  }
  return gravity + sum;
}

}  // namespace reprise::detail
