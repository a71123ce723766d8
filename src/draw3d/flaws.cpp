#include <algorithm>
#include <cmath>

#include <reprise/draw3d/shapes.hpp>

namespace reprise {

std::optional<std::string> flaw_of(const Geometry& geometry) {
  constexpr std::size_t most_vertices = 1 << 24;
  const std::size_t count = geometry.positions.size();
  if (count > most_vertices)
    return fmt::format("it has {} vertices. Split it into parts of at most {}.", count, most_vertices);

  std::vector<std::pair<const char*, std::size_t>> lists{{"normals", geometry.normals.size()},
                                                         {"uvs", geometry.uvs.size()},
                                                         {"colors", geometry.colors.size()},
                                                         {"second_uvs", geometry.second_uvs.size()},
                                                         {"skinning", geometry.skinning.size()}};
  for (const MorphTarget& morph : geometry.morphs) {
    lists.emplace_back("morph positions", morph.positions.size());
    lists.emplace_back("morph normals", morph.normals.size());
  }
  for (const auto& [name, size] : lists) {
    if (size == 0 || size == count) continue;
    return fmt::format("it has {} positions but {} {}. Give one for each position, or none.", count, size, name);
  }

  const std::size_t corners = geometry.topology == Topology::triangles ? 3
                              : geometry.topology == Topology::lines   ? 2
                                                                       : 1;
  if (geometry.corner_count() % corners != 0) {
    return fmt::format("it has {} {}. Give {} for each {}.", geometry.corner_count(),
                       geometry.indices.empty() ? "positions and no indices" : "indices", corners,
                       corners == 3 ? "triangle" : "line");
  }
  const auto stray = std::ranges::find_if(geometry.indices, [&](u32 index) { return index >= count; });
  if (stray != geometry.indices.end()) {
    return fmt::format("indices[{}] is {}, but it has {} positions. Count them from 0.",
                       stray - geometry.indices.begin(), *stray, count);
  }
  const auto lost =
      std::ranges::find_if(geometry.positions, [](Vec3 at) { return !std::isfinite(at.x + at.y + at.z); });
  if (lost != geometry.positions.end()) {
    return fmt::format("positions[{}] isn't a finite number. Look for a division by zero.",
                       lost - geometry.positions.begin());
  }
  return {};
}

}  // namespace reprise
