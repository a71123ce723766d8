#include "net/pose.hpp"

#include <algorithm>

namespace reprise::net {
namespace {

enum Cell : u8 { x, y, turn, z, tilt, scale = tilt + 4, cell_count = scale + 3 };

constexpr float steps_a_turn = 2048;
constexpr float tilt_step = 1.f / 2048;
constexpr float scale_step = 1.f / 1024;
/// A float holds every count up to here, which is 40 km at a centimetre.
constexpr i64 most_pose_steps = 4'000'000;

i64 count(float value, float step) {
  if (std::isnan(value)) fail("A networked entity's Transform holds a NaN. Look for a division by zero.");
  return std::llround(std::clamp<double>(static_cast<double>(value) / step, -most_pose_steps, most_pose_steps));
}

}  // namespace

void flatten_pose(const Transform& pose, float precision, Cells& cells) {
  cells.resize(cells.size() + cell_count);
  const std::span row = std::span(cells).last(cell_count);
  row[x] = count(pose.position.x, precision);
  row[y] = count(pose.position.y, precision);
  row[z] = count(pose.position.z, precision);
  const Quat& rotation = pose.rotation;
  if (count(rotation.x, tilt_step) == 0 && count(rotation.y, tilt_step) == 0) {
    row[turn] = count(angle_z(rotation), tau / steps_a_turn) & (static_cast<i64>(steps_a_turn) - 1);
  } else {
    for (int at = 0; at < 4; ++at) row[tilt + at] = count(rotation[at], tilt_step);
  }
  for (int at = 0; at < 3; ++at) row[scale + at] = count(pose.scale[at] - 1, scale_step);
}

bool is_valid_pose(CellSpan cells) {
  return cells.size() == cell_count &&
         std::ranges::all_of(cells, [](i64 cell) { return cell >= -most_pose_steps && cell <= most_pose_steps; });
}

Transform pose_in(CellSpan cells, float precision) {
  const auto real = [&](int cell, float step) { return static_cast<float>(cells[cell]) * step; };
  Transform pose{.position = {real(x, precision), real(y, precision), real(z, precision)}};
  Quat tilted{};
  for (int at = 0; at < 4; ++at) tilted[at] = real(tilt + at, tilt_step);
  // Within a step of unit length it stays as it is, so that it flattens to the same row.
  const float size = length(tilted);
  pose.rotation = size == 0                        ? rotation_z(real(turn, tau / steps_a_turn))
                  : nearly(size, 1, 2 * tilt_step) ? tilted
                                                   : tilted / size;
  for (int at = 0; at < 3; ++at) pose.scale[at] = 1 + real(scale + at, scale_step);
  return pose;
}

}  // namespace reprise::net
