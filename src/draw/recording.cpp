#include <reprise/draw/recording.hpp>

namespace reprise {
namespace {

void name_picture(const Instance& instance, const Texture& texture, Drawing& drawing) {
  const Vec2 center{instance.shape.x, instance.shape.y};
  Vec2 corner{};
  drawing.picture = texture.target;
  for (const Texture::Patch& patch : texture.patches) {
    const Rect place = Rect::at(patch.corner, Vec2(patch.image.width, patch.image.height));
    if (patch.page != instance.page || !place.contains(center)) continue;
    drawing.picture = patch.name;
    corner = patch.corner;
  }
  drawing.source = Rect::around(center - corner, 2.f * instance.half_size());
}

}  // namespace

DrawCost RecordingBackend::draw(const Frame& frame) {
  drawings_.clear();
  DrawCost cost;
  for (const FrameView& view : frame.views) {
    for (const Batch& batch : frame.batches_of(view)) {
      if (view.target != nullptr && batch.texture == view.target) continue;
      ++cost.draw_calls;
      const Affine to_screen = view.projection.with_parallax(batch.material.parallax).to_screen;
      const Rect reach = view.reach_of(batch);
      if (reach.min.x == reach.max.x || reach.min.y == reach.max.y) continue;
      for (const Instance& instance : batch.instances) {
        const Affine placed = to_screen * instance.transform;
        Drawing drawing{instance.kind, placed.origin, placed.bounds({-instance.half_size(), instance.half_size()}),
                        instance.fill};
        if (!drawing.box.overlaps(reach)) continue;
        if (instance.kind == Instance::Kind::picture) name_picture(instance, *batch.texture, drawing);
        if (view.target != nullptr) drawing.target = view.target->target;
        drawings_.push_back(drawing);
      }
    }
  }
  return cost;
}

Image RecordingBackend::read_pixels() {
  fail("A RecordingBackend has no pixels. Read its drawings(), or use an Offscreen.");
}

}  // namespace reprise
