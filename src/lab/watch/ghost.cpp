#include "lab/watch/ghost.hpp"

#include <algorithm>

#include <reprise/render2d/third_dimension.hpp>

namespace reprise::lab::watch {

Ghost::Ghost(const Inspection& inspection, const Timeline& timeline, u64 first, u64 last) : from(first), to(last) {
  timeline.visit(from, to, [&](const Game& game) {
    const World& world = game.world();
    world.each([&](Entity entity, const Transform& transform) {
      if (inspection.leaves_ghost && !inspection.leaves_ghost(world, entity)) return;
      const auto* global = world.parent(entity) ? world.find<GlobalTransform>(entity) : nullptr;
      Path& path = paths.try_emplace(entity, Path{game.ticks()}).first->second;
      path.places.push_back(global ? global->position() : transform.position);
    });
  });
  std::erase_if(paths, [](const auto& entry) {
    const std::vector<Vec3>& places = entry.second.places;
    return std::ranges::all_of(places, [&](Vec3 place) { return place == places.front(); });
  });
}

void Ghost::draw(Canvas& canvas, const World& world, u64 step) const {
  if (!covers(step)) return;
  const auto* third = detail::third_dimension_of(world);
  const auto shown = [&](Vec3 place) { return third != nullptr ? third->to_screen(world, place).pixel : Vec2(place); };
  const float unit = (canvas.visible().max.y - canvas.visible().min.y) / 400;
  for (const auto& [entity, path] : paths) {
    // Dots show the pace as well as the way, and draw no line across a teleport.
    for (std::size_t at = 0; at < path.places.size(); at += 2) canvas.circle(shown(path.places[at]), unit, "#bfe9ffa0");
    if (step < path.first_step || step - path.first_step >= path.places.size()) continue;
    canvas.circle(shown(path.places[step - path.first_step]), 8 * unit,
                  {.fill = "#bfe9ff40", .stroke = "#bfe9ff", .stroke_width = unit});
  }
}

}  // namespace reprise::lab::watch
