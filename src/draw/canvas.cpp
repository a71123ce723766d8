#include <reprise/draw/canvas.hpp>

namespace reprise {

void Canvas::reset(const Rect& visible) {
  visible_ = visible;
  sights_.clear();
  list_.clear();
  lights_.clear();
  reset_state();
}

void Canvas::add_sight(const Projection& projection, u32 layers) {
  sights_.push_back({projection, layers});
  set_parallax({1, 1});
  visible_ = state_.visible;
}

void Canvas::reset_state() {
  state_ = {.visible = visible_};
  pushed_.clear();
}

void Canvas::set_parallax(Vec2 share) {
  state_.parallax = share;
  Rect& all = state_.visible;
  for (const Sight& sight : sights_) {
    const Rect part = sight.projection.with_parallax(share).visible();
    all = &sight == sights_.data() ? part : Rect{min(all.min, part.min), max(all.max, part.max)};
  }
}

void Canvas::push(const Placement& placement) {
  push_transform(Affine::of(placement.at, placement.angle, placement.stretch * placement.scale), placement.opacity);
}

void Canvas::push_transform(const Affine& transform, float opacity) {
  if (pushed_.size() == deepest_push) {
    fail("Canvas::push is nested {} deep. Match each push with a pop, or use Canvas::scope.", deepest_push);
  }
  pushed_.push_back(state_);
  state_.transform = state_.transform * transform;
  state_.opacity *= clamp01(opacity);
}

void Canvas::pop() {
  if (pushed_.empty()) fail("Canvas::pop has no push to undo. Remove it, or use Canvas::scope, which pops by itself.");
  state_ = pushed_.back();
  pushed_.pop_back();
}

void Canvas::clip(const Rect& box) {
  Rect kept = state_.transform.bounds({box.min, max(box.min, box.max)});
  if (state_.clip) kept = {max(kept.min, state_.clip->min), min(kept.max, state_.clip->max)};
  state_.clip = Rect{kept.min, max(kept.min, kept.max)};
}

void Canvas::set_order(const DrawOrder& order) {
  if (order.layer < 0 || order.layer >= layer_count) {
    fail("There is no layer {}. Use 0 to {}, and z for a finer order.", order.layer, layer_count - 1);
  }
  state_.layer = order.layer;
  state_.rank = rank_of(order.z, order.sort_y);
}

void Canvas::add(const Instance& instance, const Texture* texture, BatchStyle material) {
  const bool shows = (instance.fill.a | instance.fill_to.a | instance.stroke.a) != 0;
  if (!shows || !(std::abs(cross(instance.transform.x, instance.transform.y)) > 0)) return;
  material.mixing = instance.flags & Instance::modulate;
  material.parallax = state_.parallax;
  material.clip = state_.clip;
  list_.append(state_.layer, state_.rank, texture, list_.number_of(material)) = instance;
}

Vec2 Canvas::shadow_offset(const Shadow& shadow) const {
  const float scale = std::sqrt(std::abs(cross(state_.transform.x, state_.transform.y)));
  return state_.transform.inverse().vector(shadow.offset * Vec2(1, down()) * scale);
}

void Canvas::light(Vec2 at, const LightStyle& style) {
  if (!(style.radius > 0 && style.cone > 0)) return;
  // A map of light holds half of each value, so that it can brighten too.
  Instance lamp{.transform = state_.transform * Affine::of(at, style.angle),
                .shape = {style.radius, std::max(style.falloff, 0.01f), style.cone / 2, style.intensity / 2},
                .fill = style.color.faded(state_.opacity),
                .kind = Instance::Kind::light,
                .flags = Instance::additive};
  if (style.intensity > 0)
    lights_.append(state_.layer, 0, nullptr, lights_.number_of({.parallax = state_.parallax})) = lamp;
  lamp.shape.y *= 4;
  lamp.shape.w = style.glow;
  if (style.glow > 0) add(lamp);
}

}  // namespace reprise
