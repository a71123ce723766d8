#pragma once

#include <functional>

#include "rules/field/field.hpp"

namespace commander::scenery {

/// Smooth, from 0 to 1, with features about 1 apart.
float land_noise(Vec2 place);

/// What is at one point of the Land. Distances are in metres, and below 0 inside.
struct Soil {
  float height = 0;
  float to_earth = 3;
  float to_water = 6;
  /// From dust at 0 to mud at 1.
  float dampness = 0;
  /// How far down its stream the nearest water is.
  float downstream = 0;
  Color grass;
};

/// The field's own lattice, with ever wider squares beyond its edge.
class Land {
 public:
  explicit Land(const Field& field);

  [[nodiscard]] IVec2 points() const { return {xs_.size(), zs_.size()}; }
  [[nodiscard]] const Soil& at(IVec2 point) const { return soil_[point.y * xs_.size() + point.x]; }
  [[nodiscard]] Vec3 position(IVec2 point) const { return {xs_[point.x], at(point).height, zs_[point.y]}; }
  [[nodiscard]] Vec3 normal(IVec2 point) const;
  /// Between the points, on the same triangles as the field's.
  [[nodiscard]] Soil sample(Vec2 place) const;

 private:
  void lay(const Track& track, Vec2 edge);
  void tread_round(const Piece& piece);
  /// Visits the points in a box, and the next ones out.
  void each_in(Rect box, const std::function<void(Vec2, Soil&)>& visit);

  std::vector<float> xs_, zs_;
  std::vector<Soil> soil_;
};

}  // namespace commander::scenery
