#include "sheet_writer.hpp"

#include <reprise/desktop/files.hpp>

namespace metroidvania::art {
namespace {

void copy_pixels(const Image& from, IVec2 source, Image& to, IVec2 target, IVec2 size) {
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) to.at(target.x + x, target.y + y) = from.at(source.x + x, source.y + y);
  }
}

std::string json_box(IVec2 corner, IVec2 size) {
  return fmt::format(R"({{ "x": {}, "y": {}, "w": {}, "h": {} }})", corner.x, corner.y, size.x, size.y);
}

std::string json_lines(const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text.append(text.empty() ? "" : ",\n").append(line);
  return text;
}

constexpr auto frame_json = R"(  {{ "filename": "{} {}.aseprite", "frame": {}, "rotated": false, "trimmed": true, )"
                            R"("spriteSourceSize": {}, "sourceSize": {{ "w": {}, "h": {} }}, "duration": {} }})";

constexpr auto sheet_json = R"({{ "frames": [
{}
 ],
 "meta": {{
  "app": "https://www.aseprite.org/",
  "version": "1.3",
  "image": "{}.png",
  "format": "RGBA8888",
  "size": {{ "w": {}, "h": {} }},
  "scale": "1",
  "frameTags": [
{}
  ],
  "slices": [
   {{ "name": "origin", "color": "#0000ffff", "keys": [{{ "frame": 0, "bounds": {}, "pivot": {{ "x": {}, "y": {} }} }}] }}
  ]
 }}
}}
)";

}  // namespace

void SheetWriter::add(const std::string& clip, int milliseconds, Play play, int count,
                      const std::function<Figure(int)>& draw) {
  tags_.push_back(
      fmt::format(R"(   {{ "name": "{}", "from": {}, "to": {}, "direction": "forward", "color": "#000000ff"{} }})",
                  clip, frames_.size(), frames_.size() + count - 1, play == once ? R"(, "repeat": "1")" : ""));
  for (int index = 0; index < count; ++index) {
    const Figure figure = draw(index);
    const Image& whole = figure.image();
    size_ = {whole.width, whole.height};
    origin_ = figure.origin();
    IVec2 low = size_, high{};
    for (int y = 0; y < size_.y; ++y) {
      for (int x = 0; x < size_.x; ++x) {
        if (whole.at(x, y).a == 0) continue;
        low = min(low, {x, y});
        high = max(high, {x + 1, y + 1});
      }
    }
    Image trimmed(high.x - low.x, high.y - low.y);
    copy_pixels(whole, low, trimmed, {}, high - low);
    frames_.push_back({std::move(trimmed), low, milliseconds});
  }
}

void SheetWriter::add(const std::string& clip, const Figure& still) {
  add(clip, 100, loop, 1, [&](int) { return still; });
}

void SheetWriter::write(const std::filesystem::path& folder, int width) const {
  constexpr int gap = 2;
  std::vector<IVec2> places;
  IVec2 next{gap, gap};
  int height = 0;
  for (const Frame& frame : frames_) {
    if (next.x + frame.trimmed.width + gap > width) next = {gap, height};
    places.push_back(next);
    next.x += frame.trimmed.width + gap;
    height = std::max(height, next.y + frame.trimmed.height + gap);
  }

  Image picture(width, height);
  std::vector<std::string> entries;
  for (std::size_t index = 0; index < frames_.size(); ++index) {
    const Frame& frame = frames_[index];
    const IVec2 size{frame.trimmed.width, frame.trimmed.height};
    copy_pixels(frame.trimmed, {}, picture, places[index], size);
    entries.push_back(fmt::format(frame_json, name_, index, json_box(places[index], size), json_box(frame.corner, size),
                                  size_.x, size_.y, frame.milliseconds));
  }
  write_png(picture, folder / (name_ + ".png"));
  write_file(folder / (name_ + ".json"), fmt::format(sheet_json, json_lines(entries), name_, width, height,
                                                     json_lines(tags_), json_box({}, size_), origin_.x, origin_.y));
}

void write_prop_sheet(const std::filesystem::path& folder, const std::string& name,
                      const std::vector<PropClip>& clips) {
  SheetWriter sheet(name);
  for (const PropClip& clip : clips) {
    sheet.add(clip.name, clip.milliseconds, loop, clip.frames, [&](int frame) {
      Figure figure({96, 176}, {48, 112});
      clip.draw(figure, frame);
      return figure;
    });
  }
  sheet.write(folder);
}

}  // namespace metroidvania::art
