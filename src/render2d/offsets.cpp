#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

#include "render2d/blending.hpp"

namespace reprise {
namespace detail {

u64 cosmetic_key(const World& holder, Entity entity) {
  return entity && &subject_of(holder) != &holder ? u64{1} << 32 | entity.id : entity.id;
}

Drawn with_offsets(const World& holder, Entity entity, const Affine& pose, float alpha) {
  Drawn drawn{pose};
  const std::vector<EntityOffset>& offsets = cosmetics_of(holder).offsets;
  for (Entity above = entity; !offsets.empty() && holder.has<Transform>(above); above = holder.parent(above)) {
    const auto own = std::ranges::equal_range(offsets, cosmetic_key(holder, above), {}, &EntityOffset::key);
    if (own.empty()) continue;
    Affine local;
    Vec2 shift{};
    for (const auto& [key, offset] : own) {
      local = local * Affine::of({}, offset.angle, offset.scale);
      shift += Vec2(offset.position.x, offset.position.y);
      drawn.opacity *= clamp01(offset.opacity);
      if (offset.flash.a > drawn.flash.a) drawn.flash = offset.flash;
    }
    if (above == entity) {
      drawn.pose = pose * local;
    } else {
      const Affine parent = blended_pose(holder, above, holder.find<Interpolated>(above), alpha);
      drawn.pose = parent * local * parent.inverse() * drawn.pose;
    }
    drawn.pose.origin += shift;
  }
  return drawn;
}

namespace {

void add_family(const World& holder, Entity entity, std::vector<u64>& serials) {
  if (const auto* poses = holder.find<Interpolated>(entity)) serials.push_back(poses->serial);
  const auto* children = holder.find<Children>(entity);
  for (Entity child = children != nullptr ? children->first : Entity(); child;
       child = holder.get<Parent>(child).next_sibling) {
    add_family(holder, child, serials);
  }
}

}  // namespace

void list_offset_serials(const World& holder, std::vector<u64>& serials) {
  serials.clear();
  for (const EntityOffset& each : cosmetics_of(holder).offsets) {
    if (cosmetic_key(holder, entity_of(each.key)) == each.key) add_family(holder, entity_of(each.key), serials);
  }
  std::ranges::sort(serials);
  serials.push_back(~u64{0});
}

}  // namespace detail

Color drawn_flash(const World& world, Entity entity) { return detail::with_offsets(world, entity, {}, 1).flash; }

template const Type& type_of<detail::Cosmetics>();

}  // namespace reprise
