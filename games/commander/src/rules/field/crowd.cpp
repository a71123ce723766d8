#include "rules/field/crowd.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace commander {

void Crowd::sort_in(const std::vector<Standing>& bodies) {
  constexpr std::size_t most = std::numeric_limits<u16>::max();
  if (bodies.size() > most) fail("The field holds {} bodies at most. Spawn fewer.", most);
  placed.clear();
  standing.resize(bodies.size());
  if (bodies.empty()) return;

  Vec2 highest = corner = bodies.front().at;
  float longest_squared = widest_radius = 0;
  for (const Standing& body : bodies) {
    corner = min(corner, body.at);
    highest = max(highest, body.at);
    widest_radius = std::max(widest_radius, body.radius);
    longest_squared = std::max(longest_squared, length_squared(body.stride));
  }
  longest_stride = std::sqrt(longest_squared);
  cells = IVec2((highest - corner) / cell_size) + 1;

  const auto index_of = [&](const Standing& body) {
    const IVec2 cell = cell_at(body.at);
    return cell.y * cells.x + cell.x;
  };
  starts.assign(static_cast<std::size_t>(cells.x) * cells.y + 1, 0);
  for (const Standing& body : bodies) ++starts[index_of(body)];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  for (const Standing& body : bodies) standing[--starts[index_of(body)]] = body;
}

}  // namespace commander
