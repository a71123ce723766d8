#include "audio/hearing.hpp"

#include <reprise/draw/camera.hpp>
#include <reprise/render2d/third_dimension.hpp>

#include "audio/stream.hpp"

namespace reprise::detail {
namespace {

Mat4 matrix_of(const World& world, Entity entity) {
  const Transform* transform = world.find<Transform>(entity);
  if (transform == nullptr) return Mat4(1);
  const Entity parent = world.parent(entity);
  return parent ? matrix_of(world, parent) * transform->matrix() : transform->matrix();
}

/// The window's own shape is left out, so that resizing it doesn't change what is heard.
float half_width_of(const Camera2D& camera) { return std::max(camera.height * 16 / 9, camera.least_width) / 2; }

}  // namespace

std::optional<Vec3> position_of(const World& world, Entity entity) {
  if (!world.has<Transform>(entity)) return std::nullopt;
  return Vec3(matrix_of(world, entity)[3]);
}

Hearing::Hearing(const World& main, std::span<const World* const> worlds) {
  if (const auto* third = third_dimension_of(main)) {
    const Decomposed pose = third->camera_pose(main);
    listener_ = {pose.position, pose.rotation};
  }
  if (main.space() == Space::world3d) return;
  const bool in_pixels = main.space() == Space::pixels2d;
  half_width_ = in_pixels ? 640 : half_width_of({});
  if (in_pixels) listener_.position = {640, 360, 0};

  std::optional<int> lowest;
  for (const World* world : worlds) {
    for (const World* holder : std::initializer_list<const World*>{world, &world->view()}) {
      holder->each<With<Transform>>([&](Entity entity, const Camera2D& camera) {
        if (!camera.active || camera.target || (lowest && *lowest <= camera.order)) return;
        lowest = camera.order;
        const Decomposed pose = decompose(matrix_of(*holder, entity));
        listener_ = {pose.position, pose.rotation};
        half_width_ = bounded(half_width_of(camera) * std::abs(pose.scale.x), 1e-6f, 1e9f);
      });
    }
  }
}

Heard Hearing::hear(Vec3 point, float range) const {
  const Vec3 offset = inverted(listener_.rotation) * (point - listener_.position);
  if (!std::isfinite(length(offset))) return {.volume = 0};
  if (half_width_ > 0) {
    const float reach = range > 0 ? range : 3 * half_width_;
    return {1 - smoothstep(0.2f, 1, length(Vec2(offset)) / reach), 0.75f * clamp(offset.x / half_width_, -1, 1)};
  }
  const float far = length(offset) / (range > 0 ? range : 40);
  // Within a metre it moves to the middle, so that passing through the listener doesn't flip it from ear to ear.
  const Vec3 toward = offset / std::max(length(offset), 1.f);
  const float behind = 1 - 0.25f * std::max(toward.z, 0.f);
  return {behind * (1 - smoothstep(0.5f, 1, far)) / std::max(1.f, 10 * far), 0.9f * toward.x};
}

}  // namespace reprise::detail
