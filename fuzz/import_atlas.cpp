// A sprite atlas, which is also the other file of its own multipack. In one that is accepted, every index is in range.

#include <reprise/import.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::string_view hash = R"({"frames": {
"a": {"frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "rotated": true, "trimmed": true, "duration": 50,
 "spriteSourceSize": {"x": 1, "y": 1, "w": 4, "h": 2}, "sourceSize": {"w": 8, "h": 8}, "anchor": {"x": 0, "y": 1}},
"a": {"frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "borders": {"left": 1}}}, "animations": {"run": ["a", "b"]},
"meta": {"image": "C:/a.png", "related_multi_packs": ["b.json"],
"frameTags": [{"name": "t", "from": 0, "to": 3, "direction": "pingpong_reverse", "repeat": "3"}],
"slices": [{"name": "s", "keys": [{"frame": 0, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 1}}]}]}})";
  constexpr std::string_view phaser = R"({"textures": [{"image": "a.png", "frames": [
{"filename": "a", "frame": {"x": 0, "y": 0, "w": 4, "h": 2}, "scale9Borders": {"x": 1, "w": 2}}]}, {"frames": {}}]})";
  return mutate_from(bytes_of(seed % 3 == 0 ? phaser : hash), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const auto reader = [&](const std::string& path) {
    if (path != "a.json" && path != "b.json") throw BadInput("There is no such file.");
    return Bytes(data, data + size);
  };
  Loading loading(reader, "a.json");
  Sheet sheet;
  if (!accepts([&] { sheet = import_atlas(loading); })) return 0;
  require(!sheet.frames.empty() && sheet.related_frames <= sheet.frames.size(), "there are frames");
  for (const SheetFrame& frame : sheet.frames) {
    require(frame.picture >= 0 && frame.picture < std::ssize(sheet.pictures), "a frame has a picture");
    require(frame.seconds >= 0, "a frame's time isn't negative");
  }
  for (const Clip& clip : sheet.clips) {
    require(!clip.frames.empty(), "a clip has frames");
    const auto [least, most] = std::ranges::minmax(clip.frames);
    require(least >= 0 && most < std::ssize(sheet.frames), "a clip's frames are in the sheet");
  }
  return 0;
}
