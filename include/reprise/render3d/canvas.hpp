#pragma once

#include <reprise/animation/pose.hpp>
#include <reprise/core/system.hpp>
#include <reprise/render3d/drawables.hpp>

namespace reprise {

namespace detail {
struct CanvasList3D;
}

struct RibbonPoint {
  Vec3 at{};
  float width = 0;
  Color color;
};

/// Draws in a 3D world for one frame, through each of its cameras. A render system takes it as `Canvas3D&`.
class Canvas3D {
 public:
  explicit Canvas3D(detail::CanvasList3D& list) : list_(&list) {}

  void mesh(const Transform& place, const Mesh& mesh, const Material& material = {});
  void model(const Transform& place, const Model& model, std::span<const ClipSample> pose = {});
  /// These are unlit, on layer 0, and face each camera.
  void speck(const Speck& speck);
  void ribbon(std::span<const RibbonPoint> points, Blend blend = Blend::normal);
  void line(Vec3 from, Vec3 to, float width, Color color);
  /// Unlit, and seen from both sides.
  void triangle(const FlatCorner& a, const FlatCorner& b, const FlatCorner& c);

 private:
  detail::CanvasList3D* list_;
};

template <>
struct SystemParameter<Canvas3D> {
  static void declare(SystemContext& context);
  static Canvas3D& fetch(SystemContext& context);
};

}  // namespace reprise
