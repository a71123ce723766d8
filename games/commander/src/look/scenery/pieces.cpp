#include <set>

#include "look/scenery/models.hpp"
#include "look/scenery/parts.hpp"
#include "look/scenery/tuning.hpp"
#include "rules/mission/mission.hpp"

namespace commander::scenery {

struct Chimney {
  Vec3 top{};
};

namespace {

int variant_of(const Raising& raising, const Piece& piece, int number) {
  if (piece.kind == Piece::Kind::tent) {
    return distance(piece.at, raising.world.resource<Mission>().standard) > village_radius ? 1 : 0;
  }
  // Few oaks have turned.
  if (piece.kind == Piece::Kind::oak) return number % 5 == 4 ? 2 : number % 2;
  return piece.kind == Piece::Kind::hall || piece.kind == Piece::Kind::tower ? 0 : number % piece_variants;
}

/// What isn't built or grown lies as the ground does.
Quat rotation_of(const Field& field, const Piece& piece) {
  const Quat turn = rotation_about({0, 1, 0}, piece.yaw);
  if (piece.kind != Piece::Kind::cart && piece.kind != Piece::Kind::log) return turn;
  const auto fall = [&](Vec2 way) { return field.ground_at(piece.at - way) - field.ground_at(piece.at + way); };
  return rotation_between({0, 1, 0}, direction(Vec3(fall({1, 0}), 2, fall({0, 1})))) * turn;
}

/// Each puff's place follows from the time, so the smoke is there from the first frame and after a seek.
void draw_chimney_smoke(Canvas3D& canvas, View& view, const Time& time) {
  constexpr int puffs = 9;
  constexpr float seconds = 7;
  const auto now = static_cast<float>(time.now + time.alpha * time.dt);
  view.each([&](const Chimney& chimney) {
    for (int puff = 0; puff < puffs; ++puff) {
      const float age = repeat(now / seconds + 1.f * puff / puffs + chimney.top.x, 1);
      const Vec3 wander = Vec3(sin(puff * 2.4f + now * 0.6f), 0, cos(puff * 1.7f + now * 0.5f)) * 0.35f;
      canvas.speck({.at = chimney.top + (Vec3(0, 4.2f, 0) + wander + breeze * (4.5f * age)) * age,
                    .radius = 0.22f + 0.85f * age,
                    .color = Color("#e2dad0").faded(0.5f * smoothstep(0, 0.06f, age) * (1 - age)),
                    .softness = 190});
    }
  });
}

}  // namespace

void add_chimney_smoke(Game& game) { game.system("scenery.smoke", Stage::render, draw_chimney_smoke).after("scenery"); }

void raise_pieces(const Raising& raising) {
  std::set<std::string> sculpted;
  int number = 0;
  for (const Piece& piece : raising.field.plan().pieces) {
    const int variant = variant_of(raising, piece, number++);
    const std::string name = fmt::format("piece_{}_{}", static_cast<int>(piece.kind), variant);
    if (sculpted.insert(name).second) raising.assets.provide(name, piece_model(piece.kind, variant));
    const Transform place{raised(piece.at, raising.field.ground_at(piece.at)), rotation_of(raising.field, piece),
                          Vec3(piece.scale)};
    raising.view.spawn(OfField{}, place, Mesh::of(name), Material::standard({}, 0.95f));
    if (piece.kind == Piece::Kind::hall || (piece.kind == Piece::Kind::house && variant != 1)) {
      raising.view.spawn(OfField{}, Chimney{transform_point(place.matrix(), chimney_of(piece.kind))});
    }
  }
}

}  // namespace commander::scenery
