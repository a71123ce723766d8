#include "render3d/model_shape.hpp"

#include <map>

namespace reprise::render3d {
namespace {

/// The most that clips ever make of one node's own properties.
struct Extremes {
  float position = 0;
  float scale = 0;
  float weight = 0;
  bool slides = false;
  bool turns_or_grows = false;
};

float largest_of(std::span<const float> values) {
  float largest = 0;
  for (const float value : values) largest = std::max(largest, std::abs(value));
  return largest;
}

float extreme_of(const ClipTrack& track) {
  const bool cubic = track.interpolation == ClipTrack::Interpolation::cubic;
  const std::size_t keys = track.times.size(), stride = cubic ? 3 : 1, width = track.values.size() / keys / stride;
  const auto size_at = [&](std::size_t place) {
    const auto value = std::span(track.values).subspan(place * width, width);
    return track.property == ClipTrack::Property::position ? length(Vec3(value[0], value[1], value[2]))
                                                           : largest_of(value);
  };
  float largest = 0, overshoot = 0;
  for (std::size_t key = 0; key < keys; ++key) {
    largest = std::max(largest, size_at(key * stride + stride / 2));
    if (!cubic || key == 0) continue;
    // Each tangent of a cubic adds at most 4/27 of itself.
    const float seconds = track.times[key] - track.times[key - 1];
    overshoot = std::max(overshoot, 0.15f * seconds * (size_at(key * 3 - 1) + size_at(key * 3)));
  }
  return largest + overshoot;
}

std::vector<Extremes> extremes_of(const ModelData& model) {
  std::vector<Extremes> all;
  all.reserve(model.nodes.size());
  for (const ModelNode& node : model.nodes) {
    all.push_back({length(node.position), largest_of({&node.scale.x, 3}), largest_of(node.weights)});
  }
  for (const ModelClip& clip : model.clips) {
    for (const ClipTrack& track : clip.tracks) {
      using enum ClipTrack::Property;
      Extremes& node = all[track.node];
      if (track.property == position) node.position = std::max(node.position, extreme_of(track));
      if (track.property == scale) node.scale = std::max(node.scale, extreme_of(track));
      if (track.property == weights) node.weight = std::max(node.weight, extreme_of(track));
      node.slides |= track.property == position;
      node.turns_or_grows |= track.property == rotation || track.property == scale;
    }
  }
  return all;
}

/// Where a node can ever be.
struct Range {
  /// Holds a ball of the node's own space.
  [[nodiscard]] Ball holding(const Ball& own) const {
    if (fixed) return rest.moved(own);
    return {origin.center, origin.radius + (length(own.center) + own.radius) * stretch};
  }

  bool fixed = true;
  Rows rest;
  Ball origin;
  float stretch = 1;
};

std::vector<Range> ranges_of(const ModelData& model, const std::vector<Extremes>& extremes) {
  std::vector<Range> ranges;
  ranges.reserve(model.nodes.size());
  for (const ModelNode& node : model.nodes) {
    const Extremes& own = extremes[ranges.size()];
    const Range above = node.parent < 0 ? Range{} : ranges[node.parent];
    ranges.push_back({above.fixed && !own.slides && !own.turns_or_grows,
                      above.rest * Rows::of(compose(node.position, node.rotation, node.scale)),
                      above.holding(own.slides ? Ball{Vec3(0), own.position} : Ball{node.position}),
                      above.stretch * own.scale});
  }
  return ranges;
}

/// How far its morphs can move a vertex, at weights of 1.
float morph_reach(const Geometry& geometry) {
  float sum = 0;
  for (const MorphTarget& morph : geometry.morphs) {
    float farthest = 0;
    for (const Vec3 shift : morph.positions) farthest = std::max(farthest, length_squared(shift));
    sum += std::sqrt(farthest);
  }
  return sum;
}

/// A vertex lies between the places that its joints would each take it to.
void add_joint_balls(const Geometry& geometry, float slack, const Skin& skin, const std::vector<Rows>& binds,
                     const std::vector<Range>& ranges, std::vector<Ball>& balls) {
  std::vector<float> reaches(binds.size(), -1);
  for (std::size_t vertex = 0; vertex < geometry.positions.size(); ++vertex) {
    for (int place = 0; place < 4; ++place) {
      if (geometry.skinning[vertex].weights[place] == 0) continue;
      const u16 joint = geometry.skinning[vertex].joints[place];
      reaches[joint] = std::max(reaches[joint], length(binds[joint].point(geometry.positions[vertex])));
    }
  }
  for (std::size_t joint = 0; joint < binds.size(); ++joint) {
    if (reaches[joint] < 0) continue;
    balls.push_back(ranges[skin.joints[joint]].holding({Vec3(0), reaches[joint] + slack * binds[joint].stretch()}));
  }
}

Ball ball_around(const std::vector<Ball>& balls) {
  Bounds box;
  for (const Ball& ball : balls) {
    box.add(ball.center - ball.radius);
    box.add(ball.center + ball.radius);
  }
  Ball whole{box.center()};
  for (const Ball& ball : balls)
    whole.radius = std::max(whole.radius, distance(whole.center, ball.center) + ball.radius);
  return whole;
}

}  // namespace

Ball ball_around(const Geometry& geometry) {
  const Vec3 center = geometry.bounds().center();
  float farthest = 0;
  for (const Vec3 position : geometry.positions) farthest = std::max(farthest, distance_squared(position, center));
  return {center, std::sqrt(farthest)};
}

ModelShape::ModelShape(std::shared_ptr<const ModelData> model) : data(std::move(model)) {
  for (const Skin& skin : data->skins) {
    std::vector<Rows>& binds = inverse_binds.emplace_back();
    for (const Mat4& bind : skin.inverse_binds) binds.push_back(Rows::of(bind));
  }
  const std::vector<Extremes> extremes = extremes_of(*data);
  const std::vector<Range> ranges = ranges_of(*data, extremes);
  std::map<const Geometry*, std::pair<Ball, float>> measured;
  // The most slack of the nodes that share a geometry and a skin, which are then measured once.
  std::map<std::pair<const Geometry*, int>, float> skinned;
  std::vector<Ball> balls;
  std::size_t first_weight = 0;
  for (int place = 0; place < std::ssize(data->nodes); first_weight += data->nodes[place++].weights.size()) {
    const ModelNode& node = data->nodes[place];
    if (node.light >= 0) light_nodes.push_back(place);
    if (node.mesh < 0) continue;
    for (const ModelPrimitive& primitive : data->meshes[node.mesh].primitives) {
      const Geometry& geometry = primitive.geometry;
      if (geometry.positions.empty()) continue;
      if (!measured.contains(&geometry)) measured[&geometry] = {ball_around(geometry), morph_reach(geometry)};
      const auto [own, reach] = measured[&geometry];
      const float slack = reach * extremes[place].weight;
      Part part{&primitive,   place,
                nullptr,      geometry.skinning.empty() ? -1 : node.skin,
                first_weight, {own.center, own.radius + slack}};
      if (part.skin >= 0) {
        float& most_slack = skinned[{&geometry, part.skin}];
        most_slack = std::max(most_slack, slack);
        parts.push_back(part);
      } else if (node.instances.empty()) {
        balls.push_back(ranges[place].holding(part.ball));
        parts.push_back(part);
      } else {
        for (const Mat4& instance : node.instances) {
          part.instance = &instance;
          balls.push_back(ranges[place].holding(Rows::of(instance).moved(part.ball)));
          parts.push_back(part);
        }
      }
    }
  }
  for (const auto& [pair, slack] : skinned) {
    add_joint_balls(*pair.first, slack, data->skins[pair.second], inverse_binds[pair.second], ranges, balls);
  }
  ball = ball_around(balls);
}

}  // namespace reprise::render3d
