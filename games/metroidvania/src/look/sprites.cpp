#include "look/sprites.hpp"

namespace metroidvania {

void add_art(Assets& assets) {
  assets.add_all({"hero.json", "dummy.json", "walker.json", "drone.json", "turret.json", "loader.json", "coil.json",
                  "devices.json", "effects.json", "props.json", "tiles.json"},
                 {.type = "atlas"});
  assets.add_all(
      {"sky.png", "skyline_far.png", "skyline_middle.png", "skyline_near.png", "flood_far.png", "flood_fall.png",
       "flood_middle.png", "flood_near.png", "spire_far.png", "spire_middle.png", "spire_near.png"},
      {.type = "image"});
  assets.add_all({"flood_props.json", "spire_props.json", "hangings.json", "water.json", "people.json", "pickups.json",
                  "transit_works.json", "flood_works.json", "spire_works.json"},
                 {.type = "atlas"});
  assets.add("transit_tiles", {.type = "image", .path = "tilesets/transit.png"});
  assets.add("flood_tiles", {.type = "image", .path = "tilesets/floodworks.png"});
  assets.add("spire_tiles", {.type = "image", .path = "tilesets/spire.png"});
}

std::shared_ptr<const Sheet> sheet_of(Assets& assets, AssetId name) {
  if (!assets.is_loaded(name)) assets.request(name);
  return assets.find<Sheet>(name);
}

void draw_cel(Canvas& canvas, Assets& assets, const Cel& cel, Vec2 at, const CelStyle& style) {
  const std::shared_ptr<const Sheet> sheet = sheet_of(assets, cel.sheet);
  if (!sheet) return;
  const Clip* clip = sheet->find_clip(cel.clip);
  const Slice* origin = sheet->find_slice("origin");
  if (clip == nullptr || origin == nullptr || origin->keys.empty()) {
    return assets.warn("A sheet lacks a clip, or its slice 'origin'. Write assets/ again with metroidvania-art.");
  }
  const float seconds = cel.share ? (clamp(*cel.share, 0, 0.998f) + 0.001f) * sheet->seconds_of(*clip) : cel.seconds;
  const SheetFrame& frame = sheet->frames[sheet->frame_at(*clip, seconds, clip->loop)];
  const Rect whole = Rect::at(frame.kept.min - origin->keys[0].pivot, frame.kept.size());
  if (!whole.overlaps(style.crop)) return;
  const Rect shown{max(whole.min, style.crop.min), min(whole.max, style.crop.max)};
  const Rect source = Rect::at(frame.source.min + shown.min - whole.min, shown.size());
  const Vec2 mirror(style.facing, 1);
  canvas.cutout(
      canvas.atlas().find(sheet->pictures[frame.picture]).cut(source), Affine::of(at + shown.min * mirror, 0, mirror),
      {.tint = style.tint, .filter = Filter::nearest, .blend = style.blend, .treatment = {.flash = style.flash}});
}

}  // namespace metroidvania
