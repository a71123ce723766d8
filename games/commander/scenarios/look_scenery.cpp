#include "look.hpp"
#include "look/scenery/models.hpp"
#include "look/scenery/tuning.hpp"

namespace commander {
namespace {

void stage_every_piece(World& world) {
  using enum Piece::Kind;
  lay_field(world, {.hills = {{{16, -24}, 9, 3, 5}},
                    .pieces = {{house, {-7.5f, -8}, 2.6f},
                               {hall, {-3, -19}, pi},
                               {tower, {4, -16}},
                               {wall, {6.2f, -16}},
                               {wall, {8.2f, -16}},
                               {tent, {9, -8}, 2.6f},
                               {ruins, {3.5f, -9}, 3.6f},
                               {cart, {-3, -4}, 1},
                               {fence, {-5.5f, -2}, 0.4f},
                               {pine, {13, -13}},
                               {oak, {-12, -13}},
                               {boulder, {2.5f, -3}},
                               {log, {5.5f, -2.5f}, -0.5f}},
                    .tracks = {{Track::Kind::road, 3, {{1, 40}, {0, -4}, {-3, -16}}},
                               {Track::Kind::stream, 3, {{-40, 3}, {0, 1}, {40, 2}}},
                               {Track::Kind::crops, 3, {{-9, -4}, {-13, -4}}}}});
  spawn_commander(world, {0, 4}, 0);
}

void expect_model_fills_body(Drive& drive, Piece::Kind kind, int variant) {
  const PieceShape shape = shape_of(kind);
  const bool tree = kind == Piece::Kind::pine || kind == Piece::Kind::oak;
  const Vec2 half = shape.body / 2.f;
  Bounds span;
  float outside = 0;
  for (const Vec3 corner : scenery::piece_model(kind, variant).positions) {
    if (tree && corner.y >= scenery::canopy_height) continue;
    const Vec2 past = shape.round ? Vec2(length(flat(corner)) - half.x) : abs(flat(corner)) - half;
    outside = std::max({outside, past.x, past.y, corner.y - shape.height});
    span.add(corner);
  }
  const Vec2 spare = half - min(flat(span.max), -flat(span.min));
  const std::string name = fmt::format("piece {}, variant {}: ", static_cast<int>(kind), variant);
  drive.expect(name + "metres outside its body", outside, "model_outside_body").at_most(0.03);
  drive.expect(name + "spare metres beside it", std::max(spare.x, spare.y), "body_padded").at_most(0.1);
  if (!tree) drive.expect(name + "spare metres above it", shape.height - span.max.y, "body_padded").at_most(0.1);
  drive.expect_that("its footprint is larger than its body", all(greaterThan(shape.footprint, shape.body)));
}

Script look_at_every_piece(Drive& drive) {
  co_await drive.ticks(3);
  drive.picture("pieces");
  for (int kind = 0; kind < scenery::piece_kind_count; ++kind) {
    for (int variant = 0; variant < scenery::piece_variants; ++variant) {
      expect_model_fills_body(drive, static_cast<Piece::Kind>(kind), variant);
    }
  }
  co_await drive.ticks(1);
}

}  // namespace

void add_look_scenarios(Book& book) {
  book.add("look_every_piece", "Each piece's model fills its body, and nothing but a tree's crown lies outside it.",
           stage_every_piece, look_at_every_piece)
      .size = {960, 540};
  add_feedback_scenarios(book);
}

}  // namespace commander
