#include "look/scenery/land.hpp"

#include <algorithm>

#include "look/scenery/tuning.hpp"

namespace commander::scenery {
namespace {

constexpr float outer_lines[] = {1.5f, 4, 8, 13, 19, 26, 34, 44, 56, 72};

std::vector<float> lattice_lines(float size) {
  const int half = static_cast<int>(std::ceil(size / (2 * Field::height_spacing)));
  std::vector<float> lines;
  for (int line = -half; line <= half; ++line) lines.push_back(line * Field::height_spacing);
  const float edge = lines.back();
  for (const float beyond : outer_lines) {
    lines.insert(lines.begin(), -edge - beyond);
    lines.push_back(edge + beyond);
  }
  return lines;
}

/// The line at or before a place, short of the last.
int line_before(const std::vector<float>& lines, float place) {
  return static_cast<int>(std::upper_bound(lines.begin() + 1, lines.end() - 1, place) - lines.begin()) - 1;
}

/// With its corners rounded, and any end at the field's edge carried on out of sight.
std::vector<Vec2> course_of(const Track& track, Vec2 edge) {
  std::vector<Vec2> points = track.points;
  if (track.kind == Track::Kind::crops) return points;
  for (int pass = 0; pass < 2; ++pass) {
    std::vector<Vec2> rounded{points.front()};
    for (std::size_t next = 1; next < points.size(); ++next) {
      for (const float share : {0.25f, 0.75f}) rounded.push_back(lerp(points[next - 1], points[next], share));
    }
    rounded.push_back(points.back());
    points = std::move(rounded);
  }
  const auto outward = [&](Vec2 end) { return sign(end) * step(edge - 1.f, abs(end)) * std::end(outer_lines)[-1]; };
  points.insert(points.begin(), points.front() + outward(points.front()));
  points.push_back(points.back() + outward(points.back()));
  return points;
}

}  // namespace

float land_noise(Vec2 place) {
  const float x = std::floor(place.x), y = std::floor(place.y);
  const auto corner = [&](int right, int up) {
    u32 bits = static_cast<u32>(static_cast<int>(x) + right) * 0x9e3779b1 ^
               static_cast<u32>(static_cast<int>(y) + up) * 0x85ebca6b;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6d;
    return static_cast<float>(bits >> 16) / 65535;
  };
  const float across = smoothstep(0, 1, place.x - x);
  return lerp(lerp(corner(0, 0), corner(1, 0), across), lerp(corner(0, 1), corner(1, 1), across),
              smoothstep(0, 1, place.y - y));
}

Land::Land(const Field& field)
    : xs_(lattice_lines(field.plan().size.x)), zs_(lattice_lines(field.plan().size.y)), soil_(xs_.size() * zs_.size()) {
  const Vec2 edge = field.plan().size / 2.f;
  for (const Track& track : field.plan().tracks) lay(track, edge);
  for (const Piece& piece : field.plan().pieces) tread_round(piece);
  each_in({Vec2(xs_.front(), zs_.front()), Vec2(xs_.back(), zs_.back())}, [&](Vec2 place, Soil& soil) {
    soil.height = field.ground_at(place);
    const float beyond = std::max(abs(place.x) - edge.x, abs(place.y) - edge.y);
    if (beyond > 1) {
      soil.height += smoothstep(1, 60, beyond) * 11 * land_noise(place / 37.f) * smoothstep(1, 6, soil.to_water);
    }
    const float dryness = 0.65f * land_noise(place / 17.f) + 0.35f * land_noise(place / 4.3f) +
                          0.022f * std::min(soil.height, 9.f) - 0.07f * (6 - soil.to_water) +
                          0.06f * (3 - std::max(soil.to_earth, 0.f)) * (1 - soil.dampness);
    soil.grass = lerp(lerp(lush_grass, meadow_grass, smoothstep(0.1f, 0.5f, dryness)), dry_grass,
                      smoothstep(0.5f, 0.95f, dryness));
  });
  if (field.plan().hills.empty()) return;
  for (int z = 0; z < points().y; ++z) {
    for (int x = 0; x < points().x; ++x) {
      Color& grass = soil_[z * xs_.size() + x].grass;
      grass = lerp(grass, cliff_rock, smoothstep(0.82f, 0.68f, normal({x, z}).y));
    }
  }
}

void Land::each_in(Rect box, const std::function<void(Vec2, Soil&)>& visit) {
  const int left = line_before(xs_, box.min.x), right = line_before(xs_, box.max.x) + 1;
  for (int z = line_before(zs_, box.min.y), last = line_before(zs_, box.max.y) + 1; z <= last; ++z) {
    for (int x = left; x <= right; ++x) visit({xs_[x], zs_[z]}, soil_[z * xs_.size() + x]);
  }
}

void Land::lay(const Track& track, Vec2 edge) {
  if (track.points.size() < 2) return;
  const std::vector<Vec2> course = course_of(track, edge);
  float travelled = 0;
  for (std::size_t next = 1; next < course.size(); ++next) {
    const Vec2 from = course[next - 1], to = course[next], way = direction(to - from);
    const float span = distance(from, to), margin = track.kind == Track::Kind::stream ? 6 : 3;
    each_in(Rect{min(from, to), max(from, to)}.grown(track.width / 2 + margin), [&](Vec2 place, Soil& soil) {
      const float along = dot(place - from, way);
      float gap = distance(place, from + way * clamp(along, 0, span)) - track.width / 2;
      if (track.kind == Track::Kind::stream) {
        gap += 1.1f * land_noise(place / 3.7f) - 0.55f;
        if (gap >= soil.to_water) return;
        soil.to_water = gap;
        soil.downstream = travelled + along;
        soil.to_earth = std::min(soil.to_earth, std::max(gap - 0.55f, -0.6f));
        soil.dampness = std::max(soil.dampness, 0.7f * smoothstep(2.5f, 0, gap));
        return;
      }
      if (track.kind == Track::Kind::crops) {
        gap = std::max(abs(cross(way, place - from)) - track.width / 2, abs(along - span / 2) - span / 2) - 0.4f;
        soil.dampness = std::max(soil.dampness, smoothstep(2, 1, gap));
      }
      soil.to_earth = std::min(soil.to_earth, gap);
    });
    travelled += span;
  }
}

void Land::tread_round(const Piece& piece) {
  using enum Piece::Kind;
  const PieceShape shape = shape_of(piece.kind);
  if (piece.kind == pine || piece.kind == oak || piece.kind == boulder || piece.kind == log) return;
  const float yard = piece.kind == hall ? 2.2f : piece.kind == house || piece.kind == tent ? 1 : 0.35f;
  const Vec2 half = shape.body * piece.scale / 2.f, right = right_of(piece.yaw), ahead = forward_of(piece.yaw);
  each_in(Rect{piece.at, piece.at}.grown(length(half) + yard + 3), [&](Vec2 place, Soil& soil) {
    const Vec2 local{dot(place - piece.at, right), dot(place - piece.at, ahead) - yard / 2};
    const float gap = length(max(abs(local) - half, 0.f)) - yard * (0.4f + land_noise(place / 2.3f));
    soil.to_earth = std::min(soil.to_earth, std::max(gap, -0.6f));
  });
}

Vec3 Land::normal(IVec2 point) const {
  const IVec2 low = max(point - 1, 0), high = min(point + 1, points() - 1);
  const float along_x = (at({high.x, point.y}).height - at({low.x, point.y}).height) / (xs_[high.x] - xs_[low.x]);
  const float along_z = (at({point.x, high.y}).height - at({point.x, low.y}).height) / (zs_[high.y] - zs_[low.y]);
  return Vec3(-along_x, 1, -along_z) / std::sqrt(1 + along_x * along_x + along_z * along_z);
}

Soil Land::sample(Vec2 place) const {
  const int x = line_before(xs_, place.x), z = line_before(zs_, place.y);
  const float across = inverse_lerp(xs_[x], xs_[x + 1], place.x), along = inverse_lerp(zs_[z], zs_[z + 1], place.y);
  const Soil &first = at({x, z}), &last = at({x + 1, z + 1});
  const Soil& between = across > along ? at({x + 1, z}) : at({x, z + 1});
  const float more = std::max(across, along), less = std::min(across, along);
  Soil soil = first;
  for (const auto measure : {&Soil::height, &Soil::to_earth, &Soil::to_water}) {
    soil.*measure = first.*measure * (1 - more) + between.*measure * (more - less) + last.*measure * less;
  }
  return soil;
}

}  // namespace commander::scenery
