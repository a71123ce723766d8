#include <glm/matrix.hpp>

#include <algorithm>
#include <utility>

#include <reprise/draw3d/recording.hpp>

namespace reprise {
namespace {

Mat4 matrix_of(const Vec4* rows) { return transpose(Mat4(rows[0], rows[1], rows[2], Vec4(0, 0, 0, 1))); }

std::size_t joint_count(const Geometry& geometry) {
  std::size_t count = 0;
  for (const JointWeights& vertex : geometry.skinning) {
    for (int place = 0; place < 4; ++place) {
      if (vertex.weights[place] != 0) count = std::max<std::size_t>(count, vertex.joints[place] + 1);
    }
  }
  return count;
}

void record_batches(const std::vector<MeshBatch>& batches, std::span<const Vec4> numbers, RecordedPass& pass) {
  for (const MeshBatch& batch : batches) {
    ++pass.draw_calls;
    const auto finish = std::make_shared<const Finish>(*batch.finish);
    const std::size_t joints = batch.skinned ? joint_count(*batch.geometry) : 0;
    const std::size_t values =
        finish->custom ? finish->custom->uniforms.size() : (batch.geometry->morphs.size() + 3) / 4;
    for (const MeshInstance& instance : batch.instances) {
      MeshDrawing drawing{matrix_of(instance.rows), instance.tint,         instance.flash, batch.geometry, finish,
                          batch.mirrored,           batch.receives_shadow, batch.outline};
      for (std::size_t joint = 0; joint < joints; ++joint) {
        drawing.joints.push_back(matrix_of(&numbers[instance.first_joint + 3 * joint]));
      }
      for (std::size_t value = 0; value < values; ++value)
        drawing.values.push_back(numbers[instance.first_value + value]);
      pass.meshes.push_back(std::move(drawing));
    }
  }
}

}  // namespace

DrawCost RecordingBackend3D::draw(const Frame& frame) {
  DrawCost cost = flat_.draw(frame);
  views_.clear();
  for (const FrameView& view : frame.views) {
    if (view.scene == nullptr) continue;
    RecordedView& recorded = views_.emplace_back();
    if (view.target != nullptr) recorded.target = view.target->target;
    Scene3D& scene = recorded.scene = *view.scene;
    const std::span<const Vec4> numbers = std::exchange(scene.numbers, {});
    for (ShadowView& shadow : scene.shadows) {
      record_batches(std::exchange(shadow.batches, {}), numbers, recorded.shadows.emplace_back());
      cost.draw_calls += recorded.shadows.back().draw_calls;
    }
    const auto record = [&](SceneThings& things, RecordedPass& pass) {
      record_batches(std::exchange(things.solid, {}), numbers, pass);
      record_batches(std::exchange(things.blended, {}), numbers, pass);
      cost.draw_calls += pass.draw_calls;
    };
    record(scene.backdrop, recorded.backdrop);
    record(scene, recorded);
  }
  return cost;
}

Image RecordingBackend3D::read_pixels() {
  fail("A RecordingBackend3D has no pixels. Read its views(), or use an Offscreen.");
}

}  // namespace reprise
