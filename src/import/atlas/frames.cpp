#include <cmath>

#include "import/atlas/atlas.hpp"

namespace reprise::importing::atlas {
namespace {

Vec2 point_of(const Members& point) { return {point.real("x"), point.real("y")}; }

Vec2 size_of(const Members& box) {
  const float width = box.real("w");
  const Vec2 size(width, box.real("h"));
  if (size.x < 0 || size.y < 0) box.problem(fmt::format("It is {} by {}. Make each side 0 or more.", size.x, size.y));
  return size;
}

Rect rect_of(const Members& box) {
  const Vec2 corner = point_of(box);
  return Rect::at(corner, size_of(box));
}

Vec2 swapped(Vec2 size) { return {size.y, size.x}; }

/// Sets where a frame lies in the picture, and in its own untrimmed box.
void read_boxes(const Members& entry, SheetFrame& frame) {
  const Members packed = entry.object("frame");
  if (entry.require("frame") && packed.require("w")) packed.require("h");
  Rect upright = rect_of(packed);
  const Rect kept = rect_of(entry.object("spriteSourceSize"));
  const Vec2 whole = size_of(entry.object("sourceSize"));

  // Most packers give a rotated frame's upright size. A few give it as it lies.
  if (frame.rotated && upright.size() == swapped(kept.size())) upright = Rect::at(upright.min, kept.size());
  // Aseprite counts its inner padding as part of "frame".
  const Vec2 padding = (upright.size() - kept.size()) / 2.f;
  if (kept.size().x > 0 && padding.x > 0 && padding == Vec2(std::floor(padding.y))) upright = upright.grown(-padding.x);

  const Vec2 size = upright.size();
  const bool trimmed = entry.flag("trimmed", true);
  frame.marked_trimmed = trimmed && entry.has("trimmed");
  frame.source = Rect::at(upright.min, frame.rotated ? swapped(size) : size);
  frame.kept = Rect::at(trimmed ? kept.min : Vec2(0), size);
  frame.size = trimmed && whole != Vec2(0) ? whole : frame.kept.max;
}

SheetFrame read_frame(const Members& entry) {
  SheetFrame frame{.name = entry.text("filename"), .rotated = entry.flag("rotated")};
  read_boxes(entry, frame);
  for (const char* key : {"pivot", "anchor"}) {
    if (entry.has(key)) frame.pivot = point_of(entry.object(key));
  }
  frame.seconds = entry.real("duration", 100) / 1000;
  if (frame.seconds < 0) entry.problem("\"duration\" is negative. Make it a number of milliseconds.");
  return frame;
}

/// The middle of TexturePacker's nine-patch, as it writes it for Phaser or for Pixi.
std::optional<Rect> stretching_part(const Members& entry, Vec2 size) {
  if (entry.has("scale9Borders")) return rect_of(entry.object("scale9Borders"));
  if (!entry.has("borders")) return {};
  const Members borders = entry.object("borders");
  return Rect{{borders.real("left"), borders.real("top")}, size - Vec2{borders.real("right"), borders.real("bottom")}};
}

/// Such as "frame 3 'walk'".
std::string numbered(std::string_view kind, std::size_t index, const Json& entry, const char* name_key) {
  const auto name = entry.find(name_key);
  if (name == entry.end() || !name->is_string()) return fmt::format("{} {}", kind, index);
  return fmt::format("{} {} '{:.100}'", kind, index, name->get_ref<const std::string&>());
}

}  // namespace

void read_frames(Reading& reading, const Members& page) {
  Sheet& sheet = reading.sheet;
  page.require("frames");
  const std::span<const Json> entries = page.list("frames");
  if (sheet.frames.size() + entries.size() > most_frames) {
    return page.problem(fmt::format("The atlas has over {} frames. Split it into several.", most_frames));
  }
  const Image* image = sheet.pictures.back().image.get();
  for (std::size_t index = 0; index < entries.size(); ++index) {
    const Members entry = page.within(entries[index], numbered("frame", index, entries[index], "filename"));
    SheetFrame frame = read_frame(entry);
    frame.picture = static_cast<int>(sheet.pictures.size()) - 1;
    const auto [least, most] = frame.source;
    if (image && (least.x < 0 || least.y < 0 || most.x > image->width || most.y > image->height)) {
      entry.warn(fmt::format("It reaches outside the picture, which is {} by {}. Export the two together again.",
                             image->width, image->height));
    }
    if (const std::optional<Rect> center = stretching_part(entry, frame.size)) {
      sheet.slices.push_back({frame.name, {{static_cast<int>(sheet.frames.size()), {{}, frame.size}, *center}}});
    }
    sheet.frames.push_back(std::move(frame));
  }
}

void read_slices(Sheet& sheet, const Members& meta) {
  std::size_t index = 0;
  for (const Json& each : meta.list("slices")) {
    const Members entry = meta.within(each, numbered("slice", index++, each, "name"));
    Slice slice{.name = entry.text("name")};
    for (const Json& each_key : entry.list("keys")) {
      const Members key = entry.within(each_key, fmt::format("key {}", slice.keys.size()));
      key.require("bounds");
      slice.keys.push_back({.frame = static_cast<int>(key.whole("frame", 0, 0, most_frames)),
                            .bounds = rect_of(key.object("bounds")),
                            .center = rect_of(key.object("center")),
                            .pivot = point_of(key.object("pivot"))});
    }
    sheet.slices.push_back(std::move(slice));
  }
}

}  // namespace reprise::importing::atlas
