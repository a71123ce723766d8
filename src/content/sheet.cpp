#include <algorithm>
#include <cmath>

#include <reprise/content/sheet.hpp>

namespace reprise {
namespace {

template <class Named>
const Named* find_named(const std::vector<Named>& all, AssetId name) {
  const auto found = std::ranges::find_if(all, [&](const Named& each) { return AssetId(each.name) == name; });
  return found == all.end() ? nullptr : &*found;
}

float seconds_shown(const Sheet& sheet, const Clip& clip, int frame) {
  if (clip.fps > 0) return 1 / clip.fps;
  // A frame that isn't there shows as a placeholder, with a warning.
  return frame >= 0 && frame < std::ssize(sheet.frames) ? sheet.frames[frame].seconds : SheetFrame().seconds;
}

}  // namespace

const Slice::Key* Slice::at(int frame) const {
  const Key* latest = nullptr;
  for (const Key& key : keys) {
    if (key.frame <= frame && (!latest || key.frame >= latest->frame)) latest = &key;
  }
  return latest;
}

Sheet Sheet::grid(std::string image, SheetGrid grid) {
  const Vec2 size = grid.frame_size, pitch = size + Vec2(grid.spacing), reach = Vec2(grid.columns, grid.rows) * pitch;
  if (std::min({grid.frame_size.x, grid.frame_size.y, grid.columns, grid.rows, grid.spacing + 1, grid.margin + 1}) <
          1 ||
      std::max(reach.x, reach.y) - grid.spacing + grid.margin > Image::longest_side) {
    fail("The sheet cut from '{}' needs at least one frame of one pixel, in at most {} pixels a side. Check its grid.",
         image, Image::longest_side);
  }
  const int count = grid.columns * grid.rows;
  for (const Clip& clip : grid.clips) {
    if (clip.frames.empty() || std::ranges::min(clip.frames) < 0 || std::ranges::max(clip.frames) >= count) {
      fail("The clip '{}' of '{}' needs frames from 0 to {}. Correct them, or the grid.", clip.name, image, count - 1);
    }
  }
  Sheet sheet{.pictures = {{std::move(image)}}, .clips = std::move(grid.clips)};
  for (int index = 0; index < count; ++index) {
    const IVec2 place{index % grid.columns, index / grid.columns};
    sheet.frames.push_back(
        {.source = Rect::at(Vec2(grid.margin) + Vec2(place) * pitch, size), .size = size, .kept = {{}, size}});
  }
  return sheet;
}

std::optional<int> Sheet::find_frame(AssetId name) const {
  const SheetFrame* found = find_named(frames, name);
  return found ? std::optional<int>(found - frames.data()) : std::nullopt;
}

const Clip* Sheet::find_clip(AssetId name) const { return find_named(clips, name); }
const Slice* Sheet::find_slice(AssetId name) const { return find_named(slices, name); }

float Sheet::seconds_of(const Clip& clip) const {
  float total = 0;
  for (const int frame : clip.frames) total += seconds_shown(*this, clip, frame);
  return total;
}

int Sheet::frame_at(const Clip& clip, float seconds, bool loop) const {
  if (clip.frames.empty()) return 0;
  // Times that were added up step by step fall a little short of a frame's start.
  seconds += 1e-4f;
  if (const float length = seconds_of(clip); loop && length > 0) seconds -= length * std::floor(seconds / length);
  for (const int frame : clip.frames) {
    seconds -= seconds_shown(*this, clip, frame);
    if (seconds < 0) return frame;
  }
  return clip.frames.back();
}

std::vector<int> frames_from(int first, int last) {
  std::vector<int> frames{first};
  while (frames.back() != last) frames.push_back(frames.back() + (last > first ? 1 : -1));
  return frames;
}

}  // namespace reprise
