#include <bitset>

#include <reprise/render2d/renderer.hpp>

#include "flow_screens/views.hpp"

namespace reprise {
namespace {

/// So that a long evening's visitors never fill the atlas.
constexpr std::size_t face_count = 2048;
constexpr int face_cells = 10;
constexpr int cell_pixels = 6;

std::size_t face_of(const PlayerId& id) { return hash_of(id) % face_count; }

/// A creature that is the same left and right, with an outline.
Image draw_face(std::size_t face) {
  constexpr std::array<Color, 8> skins{"#ffd9b0", "#b6f0a8", "#a8e0ff", "#ffc2dd",
                                       "#fff0a0", "#d9c8ff", "#f2f4fa", "#9ff0dc"};
  constexpr Color ink = "#14162b";
  Random random(face);
  const Color skin = random.pick(skins), shade = lerp(skin, ink, 0.25f);
  Image cells(face_cells, face_cells);
  const auto both = [&](int x, int y, Color color) { cells.at(x, y) = cells.at(face_cells - 1 - x, y) = color; };
  for (int y = 1; y < face_cells - 1; ++y) {
    for (int x = 1; x < face_cells / 2; ++x) {
      if ((x >= 2 && y >= 3 && y <= 7) || random.chance(y == 1 ? 0.3f : 0.5f))
        both(x, y, y < 3 || y == 8 || x == 1 ? shade : skin);
    }
  }
  both(3, 4, ink);
  if (random.chance(0.5f)) both(3, random.chance(0.5f) ? 3 : 5, ink);
  both(4, 7, ink);
  if (random.chance(0.5f)) both(3, 7, ink);

  Image image(face_cells * cell_pixels, face_cells * cell_pixels);
  const auto cell_at = [&](IVec2 pixel) {
    const IVec2 cell = clamp(pixel / cell_pixels, 0, face_cells - 1);
    return cells.at(cell.x, cell.y);
  };
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) {
      for (const IVec2 offset : {IVec2(-3, -3), IVec2(3, -3), IVec2(-3, 3), IVec2(3, 3)}) {
        if (cell_at(IVec2(x, y) + offset).a > 0) image.at(x, y) = ink;
      }
      if (cell_at({x, y}).a > 0) image.at(x, y) = cell_at({x, y});
    }
  }
  return image;
}

struct DrawnFaces {
  std::bitset<face_count> drawn;
};

}  // namespace

AssetId avatar_of(const PlayerId& id) { return fmt::format("avatar:{}", face_of(id)); }

void flow_views::add_avatars(Game& game) {
  game.provide<DrawnFaces>();
  const auto draw = [](const NetState& net, const MatchRecord& record, const MatchResults& results,
                       Service<DrawnFaces> faces, Service<Renderer2D> renderer) {
    const auto need = [&](const PlayerId& id) {
      if (!faces->drawn[face_of(id)]) renderer->atlas().put(avatar_of(id), draw_face(face_of(id)));
      faces->drawn[face_of(id)] = true;
    };
    for (const RoomPlayer& player : net.room.players) need(player.profile.id);
    for (const Seat& seat : record.seats) need(seat.id);
    for (const Seat& seat : results.standings) need(seat.id);
  };
  game.system("flow.avatars", Stage::update, draw);
}

void flow_views::show_avatar(Ui& ui, const PlayerId& id, Color color, float size) {
  ui.custom({.w = size, .h = size},
            [face = avatar_of(id), color, edge = ui.theme().colors.edge](Canvas& canvas, const Rect& box) {
              canvas.rounded_rect(box, box.size().x / 4, {.fill = color, .stroke = edge, .stroke_width = 2});
              canvas.image(face, box.center(), {.size = box.size() * 0.86f});
            });
}

}  // namespace reprise
