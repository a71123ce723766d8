#include <algorithm>
#include <set>

#include "import3d/gltf/reading.hpp"

namespace reprise::importing::gltf {
namespace {

/// `width` is how many numbers the property has.
void read_keys(Reading& reading, const Members& sampler, std::size_t width, ClipTrack& track) {
  using Interpolation = ClipTrack::Interpolation;
  constexpr std::array kinds{Interpolation::linear, Interpolation::step, Interpolation::cubic};
  track.interpolation = kinds[choice_of(sampler, "interpolation", {"LINEAR", "STEP", "CUBICSPLINE"})];
  track.times = reading.accessors.rows<float>(sampler, "input", reading.accessors.named(sampler, "input"));
  if (track.times.empty()) refuse(sampler, "It has no times.");
  if (const auto fall = std::ranges::is_sorted_until(track.times); fall != track.times.end()) {
    refuse(sampler,
           fmt::format("Its times fall from {} to {}, at key {}.", fall[-1], *fall, fall - track.times.begin()));
  }

  const Accessor& output = reading.accessors.named(sampler, "output");
  const std::size_t parts = track.interpolation == Interpolation::cubic ? 3 : 1;
  if (track.property != ClipTrack::Property::weights) {
    reading.accessors.require_width(sampler, "output", output, static_cast<int>(width));
  }
  if (const u64 needed = track.times.size() * parts * width; output.count * output.width != needed) {
    refuse(sampler, fmt::format("Its {} times need {} numbers, but \"output\" has {}.", track.times.size(), needed,
                                output.count * output.width));
  }
  track.values = reading.accessors.numbers(output);
  if (track.property != ClipTrack::Property::rotation) return;
  for (std::size_t at = parts / 2 * 4; at < track.values.size(); at += parts * 4) {
    float* key = &track.values[at];
    const Vec4 unit = unit_or(Vec4(key[0], key[1], key[2], key[3]), {0, 0, 0, 1});
    for (int axis = 0; axis < 4; ++axis) key[axis] = unit[axis];
  }
}

ModelClip clip_of(Reading& reading, const Members& item, int index) {
  constexpr std::array<std::string_view, 4> paths{"translation", "rotation", "scale", "weights"};
  ModelClip clip{item.text("name")};
  if (clip.name.empty()) clip.name = fmt::format("clip{}", index);
  std::set<std::pair<int, ClipTrack::Property>> moved;
  for (std::size_t at = 0; at < item.list("channels").size(); ++at) {
    const Members channel = item_of(item, "channels", "channel", at), target = channel.object("target");
    const int node = optional_index(target, "node", reading.node_places.size(), "nodes");
    const std::ptrdiff_t path = std::ranges::find(paths, target.text("path")) - paths.begin();
    // What an extension animates.
    if (node < 0 || path == std::ssize(paths)) continue;

    ClipTrack track{.node = reading.node_places[node], .property = static_cast<ClipTrack::Property>(path)};
    const std::size_t width = std::array<std::size_t, 4>{3, 4, 3, reading.model.nodes[track.node].weights.size()}[path];
    if (width == 0 || !moved.emplace(node, track.property).second) continue;
    const int sampler = index_of(channel, "sampler", item.list("samplers").size(), "samplers");
    read_keys(reading, item_of(item, "samplers", "sampler", sampler), width, track);
    clip.seconds = std::max(clip.seconds, track.times.back());
    clip.tracks.push_back(std::move(track));
  }
  return clip;
}

}  // namespace

void read_clips(Reading& reading) {
  reading.each("animations", "animation",
               [&](const Members& item, int index) { reading.model.clips.push_back(clip_of(reading, item, index)); });
}

}  // namespace reprise::importing::gltf
