#include <bit>

#include <reprise/draw/canvas.hpp>

#include "draw/align.hpp"

namespace reprise {
namespace {

/// Bits that compare as the numbers do.
u32 ordered_bits(float value) {
  const u32 bits = std::bit_cast<u32>(value + 0.f);  // Adding zero turns -0 into 0.
  return (bits >> 31) != 0 ? ~bits : bits | 0x80000000;
}

}  // namespace

void Canvas::reset(const Rect& visible) {
  visible_ = visible;
  list_.clear();
  reset_state();
}

void Canvas::reset_state() {
  state_ = {};
  pushed_.clear();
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

void Canvas::set_order(const DrawOrder& order) {
  if (order.layer < 0 || order.layer >= layer_count) {
    fail("There is no layer {}. Use 0 to {}, and z for a finer order.", order.layer, layer_count - 1);
  }
  state_.layer = order.layer;
  state_.rank = u64{ordered_bits(order.z)} << 32 | (order.sort_y ? ordered_bits(*order.sort_y * down()) : 0);
}

void Canvas::add(const Instance& instance, const Texture* texture) {
  const bool shows = (instance.fill.a | instance.fill_to.a | instance.stroke.a) != 0;
  if (shows && std::abs(cross(instance.transform.x, instance.transform.y)) > 0) {
    list_.add(state_.layer, state_.rank, texture, instance);
  }
}

void Canvas::image(AssetId name, Vec2 at, const ImageStyle& style) {
  const Region& region = atlas_->find(name);
  const Rect source = region.part(style.source);
  Vec2 scale = style.size / source.size();
  if (scale.x == 0) scale.x = scale.y == 0 ? 1 : scale.y;
  if (scale.y == 0) scale.y = scale.x;
  scale.y *= down();
  const Vec2 center = at + (0.5f - detail::anchor_of(style.align)) * source.size() * scale;
  const Vec2 flip{style.flip_x ? -1 : 1, style.flip_y ? -1 : 1};
  add({.transform = state_.transform * Affine::of(center, 0, scale * flip),
       .shape = {Vec2(region.corner) + source.center(), source.size() / 2.f},
       .fill = style.tint.faded(state_.opacity),
       .kind = Instance::Kind::picture,
       .flags = static_cast<u8>((style.blend == Blend::add ? Instance::additive : 0) |
                                (style.filter == Filter::nearest ? Instance::nearest : 0)),
       .page = static_cast<u8>(region.page)},
      region.texture);
}

}  // namespace reprise
