#include <array>

#include "render3d/canvas_list.hpp"

namespace reprise {
namespace {

template <class T>
void check_room(const std::vector<T>& list, std::size_t more, const char* things) {
  constexpr std::size_t most = 1 << 20;
  if (list.size() + more > most) fail("A Canvas3D holds at most {} {} a frame. Draw fewer.", most, things);
}

}  // namespace

void detail::CanvasList3D::clear() {
  meshes.clear();
  models.clear();
  samples.clear();
  specks.clear();
  ribbons.clear();
  points.clear();
  corners.clear();
}

void Canvas3D::mesh(const Transform& place, const Mesh& mesh, const Material& material) {
  check_room(list_->meshes, 1, "meshes");
  list_->meshes.push_back({place, mesh, material});
}

void Canvas3D::model(const Transform& place, const Model& model, std::span<const ClipSample> pose) {
  check_room(list_->models, 1, "models");
  list_->models.push_back({place, model, list_->samples.size(), pose.size()});
  list_->samples.insert(list_->samples.end(), pose.begin(), pose.end());
}

void Canvas3D::speck(const Speck& speck) {
  check_room(list_->specks, 1, "specks");
  list_->specks.push_back(speck);
}

void Canvas3D::ribbon(std::span<const RibbonPoint> points, Blend blend) {
  if (points.size() < 2) return;
  check_room(list_->points, points.size(), "points of ribbons and lines");
  list_->ribbons.push_back({list_->points.size(), points.size(), blend == Blend::add});
  list_->points.insert(list_->points.end(), points.begin(), points.end());
}

void Canvas3D::line(Vec3 from, Vec3 to, float width, Color color) {
  ribbon(std::array{RibbonPoint{from, width, color}, RibbonPoint{to, width, color}});
}

void Canvas3D::triangle(const FlatCorner& a, const FlatCorner& b, const FlatCorner& c) {
  check_room(list_->corners, 3, "corners of triangles");
  list_->corners.insert(list_->corners.end(), {a, b, c});
}

}  // namespace reprise
