#include "render3d/blending.hpp"
#include "render3d/roster.hpp"

namespace reprise::render3d {

void Marks::add_family(const World& holder, Entity entity) {
  if (has(entity) || !holder.alive(entity)) return;
  if (entity.index() >= marked_.size()) marked_.resize(entity.index() + 1);
  marked_[entity.index()] = 1;
  listed_.push_back(entity.index());
  const auto* children = holder.find<Children>(entity);
  for (Entity child = children != nullptr ? children->first : Entity(); child;
       child = holder.get<Parent>(child).next_sibling) {
    add_family(holder, child);
  }
}

void Marks::clear() {
  for (const u32 index : listed_) marked_[index] = 0;
  listed_.clear();
}

u32 Marks::among(const Entity* entities, u32 count) const {
  u32 mask = 0;
  for (u32 row = 0; !empty() && row < count; ++row) mask |= u32{has(entities[row])} << row;
  return mask;
}

void Roster::choose_details(const World& holder, Vec3 eye, float alpha) {
  hidden_.clear();
  holder.each<With<Transform>>([&](Entity entity, const Lod& lod, const Children& children) {
    const float away = distance(eye, blended_pose(holder, entity, alpha).position);
    auto level = std::ranges::count_if(lod.distances, [&](float limit) { return away > limit; });
    for (Entity child = children.first; child; child = holder.get<Parent>(child).next_sibling) {
      if (level-- != 0) hidden_.add_family(holder, child);
    }
  });
}

}  // namespace reprise::render3d
