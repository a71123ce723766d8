#include "import3d/gltf/corners.hpp"

#include <algorithm>

namespace reprise::importing::gltf {

Topology topology_of(Mode mode) {
  return mode == Mode::points ? Topology::points : mode < Mode::triangles ? Topology::lines : Topology::triangles;
}

std::vector<u32> spelled_out(Mode mode, std::vector<u32> corners) {
  const std::size_t count = corners.size();
  if (mode == Mode::points || mode == Mode::lines || mode == Mode::triangles) {
    corners.resize(count - count % (mode == Mode::points ? 1 : mode == Mode::lines ? 2 : 3));
    return corners;
  }
  std::vector<u32> all;
  if (topology_of(mode) == Topology::lines) {
    for (std::size_t at = 0; at + 1 < count; ++at) all.insert(all.end(), {corners[at], corners[at + 1]});
    if (mode == Mode::line_loop && count > 1) all.insert(all.end(), {corners.back(), corners[0]});
    return all;
  }
  for (std::size_t at = 0; at + 2 < count; ++at) {
    if (mode == Mode::triangle_fan) {
      all.insert(all.end(), {corners[at + 1], corners[at + 2], corners[0]});
    } else {
      all.insert(all.end(), {corners[at], corners[at + 1 + at % 2], corners[at + 2 - at % 2]});
    }
  }
  return all;
}

std::vector<u32> pick_used(std::vector<u32>& indices, u64 vertex_count) {
  if (vertex_count <= indices.size()) {
    std::vector<u8> used(vertex_count);
    for (const u32 index : indices) used[index] = 1;
    if (std::ranges::count(used, 0) == 0) return {};
  }
  std::vector<u32> picks = indices;
  std::ranges::sort(picks);
  picks.erase(std::unique(picks.begin(), picks.end()), picks.end());
  for (u32& index : indices) index = static_cast<u32>(std::ranges::lower_bound(picks, index) - picks.begin());
  return picks;
}

}  // namespace reprise::importing::gltf
