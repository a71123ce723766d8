// What lies behind a cracked wall is drawn as rock, until the wall is broken.

#include "look/scenery/scenery.hpp"
#include "look/scenery/theme.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

/// Anything larger is a part of the section, and no nook.
constexpr std::size_t most_hidden_cells = 400;
/// The id of the first tile for the inside of a mass: see sections.md.
constexpr int deep_tile = 49;

struct SecretCover {};

struct CoveredFor {
  Id section;
  int walls = 0;
  int arrivals = 0;

  bool operator==(const CoveredFor&) const = default;
};

class Hollows {
 public:
  enum Kind : u8 { open, rock, cracked, hidden };

  Hollows(const SectionDef& section, const std::vector<Rect>& walls) : size_(section.size) {
    for (const TileShape shape : section.shapes) cells_.push_back(shape == TileShape::solid ? rock : open);
    for (const Rect& wall : walls) each_cell(wall.grown(-1), [&](IVec2 cell) { set(cell, cracked); });
  }

  [[nodiscard]] Kind at(IVec2 cell) const { return inside(cell) ? cells_[cell.y * size_.x + cell.x] : rock; }
  /// Unless it is large, or the hero is in it.
  void hide_hollow(IVec2 from, IVec2 hero) {
    if (at(from) != open) return;
    std::vector<IVec2> hollow{from};
    set(from, hidden);
    for (std::size_t next = 0; next < hollow.size() && hollow.size() <= most_hidden_cells; ++next) {
      for (const IVec2 step : {IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1), IVec2(0, -1)}) {
        if (at(hollow[next] + step) == open) set(hollow.emplace_back(hollow[next] + step), hidden);
      }
    }
    if (hollow.size() <= most_hidden_cells && at(hero) != hidden) return;
    for (const IVec2 cell : hollow) set(cell, open);
  }
  /// With the rock round it, whose edges would give its shape away.
  [[nodiscard]] bool is_covered(IVec2 cell) const {
    bool beside_hidden = false, beside_open = false;
    for (const IVec2 step : {IVec2(1, 0), IVec2(-1, 0), IVec2(0, 1), IVec2(0, -1)}) {
      beside_hidden = beside_hidden || at(cell + step) == hidden;
      beside_open = beside_open || at(cell + step) == open;
    }
    return at(cell) == hidden || (at(cell) == rock && beside_hidden && !beside_open);
  }

 private:
  [[nodiscard]] bool inside(IVec2 cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < size_.x && cell.y < size_.y;
  }
  void set(IVec2 cell, Kind kind) {
    if (inside(cell)) cells_[cell.y * size_.x + cell.x] = kind;
  }

  IVec2 size_;
  std::vector<Kind> cells_;
};

}  // namespace

void cover_secrets(View& view, const World& world) {
  const SectionDef* section = section_of(world);
  std::vector<Rect> walls;
  world.each([&](const Mechanism& each) {
    if (each.def.kind == MechanismKind::breakable && each.on) walls.push_back(each.def.area);
  });
  const CoveredFor now{section != nullptr ? section->id : Id(), static_cast<int>(walls.size()),
                       world.resource<Tally>()[Deed::arrived]};
  if (std::exchange(view.resource<CoveredFor>(), now) == now) return;
  view.each<With<SecretCover>>([&](Entity cover) { view.despawn(cover); });
  if (section == nullptr || walls.empty()) return;

  Hollows hollows(*section, walls);
  const IVec2 hero(floor((place_of(world, hero_of(world)) - Vec2(0, tile_size)) / tile_size));
  for (const Rect& wall : walls)
    each_cell(wall.grown(tile_size - 1), [&](IVec2 cell) { hollows.hide_hollow(cell, hero); });
  each_cell(section->bounds().grown(-1), [&](IVec2 cell) {
    if (!hollows.is_covered(cell)) return;
    view.spawn(SecretCover{}, Transform::at((Vec2(cell) + 0.5f) * tile_size),
               Sprite{.image = section->id.view(),
                      .frame = deep_tile,
                      .filter = Filter::nearest,
                      .layer = layer::enemies,
                      .z = 2});
  });
}

}  // namespace metroidvania
