#include <algorithm>
#include <charconv>
#include <climits>
#include <set>

#include "import/atlas/atlas.hpp"

namespace reprise::importing::atlas {
namespace {

constexpr int most_repeats = 65535;

/// 0 is for ever. Aseprite writes the number as text.
int repeats_of(const Members& tag) {
  const Json* value = tag.find("repeat");
  if (!value || !value->is_string()) return static_cast<int>(tag.whole("repeat", 0, 0, most_repeats));
  const std::string text = tag.text("repeat");
  u16 repeats = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), repeats);
  if (error != std::errc() || end != text.data() + text.size()) {
    tag.problem(fmt::format("\"repeat\" is \"{:.60}\". Make it a whole number from 0 to {}.", text, most_repeats));
  }
  return repeats;
}

/// The first and the last, both among the sheet's frames.
std::pair<int, int> range_of(const Members& tag, int last_frame) {
  tag.require("from");
  tag.require("to");
  const int from = static_cast<int>(tag.whole("from", 0, INT_MIN, INT_MAX));
  const int to = static_cast<int>(tag.whole("to", from, INT_MIN, INT_MAX));
  const int first = std::clamp(from, 0, last_frame), last = std::clamp(to, first, last_frame);
  if (first != from || last != to) {
    tag.warn(
        fmt::format("It runs from frame {} to {}, but the frames are 0 to {}, so it plays {} to {}. Export all "
                    "frames, empty ones too.",
                    from, to, last_frame, first, last));
  }
  return {first, last};
}

bool has_room(Reading& reading, const Members& place, std::size_t frames) {
  if (frames > most_clip_frames - reading.clip_frames) {
    place.problem(fmt::format("The clips have over {} frames in all. Use fewer clips or repeats.", most_clip_frames));
    return false;
  }
  reading.clip_frames += frames;
  return true;
}

void read_tag(Reading& reading, const Members& tag, std::string name) {
  const auto [first, last] = range_of(tag, static_cast<int>(reading.sheet.frames.size()) - 1);
  const std::string direction = tag.text("direction", "forward");
  const bool backward = direction == "reverse" || direction == "pingpong_reverse";
  const bool bounces = direction == "pingpong" || direction == "pingpong_reverse";
  if (!backward && !bounces && direction != "forward") {
    tag.warn(
        fmt::format("The direction '{:.60}' is unknown, so it plays forward. Use forward, reverse, pingpong or "
                    "pingpong_reverse.",
                    direction));
  }
  const std::size_t repeats = repeats_of(tag), span = last - first;
  std::size_t period = span + 1, length = period * std::max<std::size_t>(repeats, 1);
  if (bounces && span > 0) {
    // Each way counts as one repeat, and the frame at a turn shows once.
    period = 2 * span;
    length = repeats == 0 ? period : repeats * span + 1;
  }
  if (!has_room(reading, tag, length)) return;

  Clip clip{.name = std::move(name), .loop = repeats == 0, .from_tag = true};
  for (std::size_t step = 0; step < length; ++step) {
    const std::size_t phase = step % period;
    const int along = static_cast<int>(phase <= span ? phase : period - phase);
    clip.frames.push_back(backward ? last - along : first + along);
  }
  reading.sheet.clips.push_back(std::move(clip));
}

using FramesByName = std::map<std::string_view, int>;

void read_animation(Reading& reading, const Members& animations, const std::string& name, const FramesByName& frames) {
  const std::span<const Json> names = animations.list(name);
  if (!has_room(reading, animations, names.size())) return;
  Clip clip{.name = name};
  for (const Json& each : names) {
    const auto found = each.is_string() ? frames.find(each.get_ref<const std::string&>()) : frames.end();
    if (found != frames.end()) {
      clip.frames.push_back(found->second);
    } else {
      animations.warn(fmt::format("'{:.100}' goes without the frame {:.100}, which isn't there. Export it again.", name,
                                  json_text(each)));
    }
  }
  if (!clip.frames.empty()) reading.sheet.clips.push_back(std::move(clip));
}

}  // namespace

void read_tags(Reading& reading, const Members& meta) {
  if (reading.sheet.frames.empty()) return;
  std::set<std::string> names;
  for (const Json& each : meta.list("frameTags")) {
    std::string name = meta.within(each, "a tag").text("name");
    if (!each.is_object()) continue;
    const Members tag = meta.within(each, fmt::format("tag '{:.100}'", name));
    if (!names.insert(name).second) tag.warn("An earlier tag has this name, and is the one that plays. Rename one.");
    read_tag(reading, tag, std::move(name));
  }
}

void read_animations(Reading& reading, std::span<const Members> files) {
  FramesByName frames;
  int index = 0;
  for (const SheetFrame& frame : reading.sheet.frames) frames.emplace(frame.name, index++);
  std::set<std::string> names;
  for (const Members& file : files) {
    // PHP and Lua write an empty object as a list.
    if (!file.has("animations") || file.find("animations")->empty()) continue;
    const Members animations = file.object("animations");
    for (const auto& each : animations.json().items()) {
      if (names.insert(each.key()).second) read_animation(reading, animations, each.key(), frames);
    }
  }
}

}  // namespace reprise::importing::atlas
