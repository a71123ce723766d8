#pragma once

// Each piece's model, at a scale of 1, standing on the origin with its front toward -z. It stays inside its body, but
// for a tree's crown.

#include "look/scenery/sculptor.hpp"
#include "rules/field/field.hpp"

namespace commander::scenery {

inline constexpr int piece_kind_count = static_cast<int>(Piece::Kind::log) + 1;
inline constexpr int piece_variants = 3;

/// A tent's variant 0 is the village's, and the others are the Host's.
Geometry piece_model(Piece::Kind kind, int variant);
/// The top of a house's or the hall's.
Vec3 chimney_of(Piece::Kind kind);

// What `piece_model` chooses between. `size` is half the body's width, its height, and half its depth.
void sculpt_house(Sculptor& sculptor, Vec3 size, int variant);
void sculpt_hall(Sculptor& sculptor, Vec3 size, int variant);
void sculpt_tower(Sculptor& sculptor, Vec3 size, int variant);
void sculpt_wall(Sculptor& sculptor, Vec3 size, int variant);
void sculpt_ruins(Sculptor& sculptor, Vec3 size, int variant);

/// With fewer faces, for beyond the field's edge. Variant 0 is a pine, 1 and 2 are oaks, and 3 is a bush.
Geometry far_tree_model(int variant);

}  // namespace commander::scenery
