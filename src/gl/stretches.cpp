#include "gl/stretches.hpp"

#include "gl/programs.hpp"

namespace reprise::detail {
namespace {

/// About how many pixels of the general variant cost as much as a change of shader, on llvmpipe.
constexpr float pixels_worth_a_call = 3000;

/// Roughly, in the units of the instance's own shape.
float quad_area(const Instance& instance, std::span<const Vec4> bands) {
  Vec2 half = instance.half_size();
  if (instance.kind == Instance::Kind::polygon) {
    const Vec4 details = bands[static_cast<std::size_t>(instance.shape.z) + 1];
    half.y = (details.y - details.x) / 2;
  }
  half += instance.stroke_reach + instance.softness;
  return 4 * half.x * half.y;
}

}  // namespace

void split_by_variant(const Batch& batch, const FrameView& view, std::vector<Stretch>& stretches) {
  const auto magnification = [](const Affine& transform) { return std::abs(cross(transform.x, transform.y)); };
  const float area_worth_a_call = pixels_worth_a_call / magnification(view.projection.to_screen);
  const std::span instances = batch.instances;
  stretches.clear();
  for (std::size_t first = 0, end = 0; first < instances.size(); first = end) {
    const int own_variant = variant_for(instances[first]);
    float area = 0;
    for (; end < instances.size() && variant_for(instances[end]) == own_variant; ++end) {
      area += quad_area(instances[end], view.bands) * magnification(instances[end].transform);
    }
    const int variant = area >= area_worth_a_call ? own_variant : general_variant;
    if (stretches.empty() || stretches.back().variant != variant) stretches.push_back({variant, first, 0});
    stretches.back().count += end - first;
  }
}

}  // namespace reprise::detail
