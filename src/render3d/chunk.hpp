#pragma once

#include <bit>

#include <reprise/render3d/drawables.hpp>

#include "render3d/space.hpp"

namespace reprise::render3d {

/// All that a Mesh or a Model comes to, but for its place.
struct Costume {
  /// False while its assets load, or when they can't be drawn.
  bool ready = false;
  /// A mesh's Style, or a model's Outfit.
  u32 look = 0;
  /// Scales its geometry, and its ball with it.
  Vec3 size{1};
  Ball ball;
  Color tint;
  bool blended = false;
  bool casts = true;
  bool has_lights = false;
};

/// What is kept from frame to frame of 32 meshes, or of 32 models. Bit n of each mask is row n.
struct Chunk {
  static constexpr u32 capacity = detail::chunk_rows;
  template <class T>
  using Column = std::array<T, capacity>;

  enum class Motion : u8 {
    still,
    /// Still, until a Transform is written.
    unblended,
    moving,
  };

  /// Makes it hold this many rows, none of them shown.
  void reset(u32 rows);
  void dress(u32 row, const Costume& costume, const MeshOptions& options);
  /// Reads on to a multiple of four rows. False when none of them moves.
  bool place(const Interpolated3D* poses, float alpha);
  /// The rows whose balls touch it.
  [[nodiscard]] u32 inside(const Frustum& frustum) const;
  [[nodiscard]] Ball ball(u32 row) const { return {{centers[0][row], centers[1][row], centers[2][row]}, radii[row]}; }

  u32 count = 0;
  u32 shown = 0;
  u32 casting = 0;
  u32 blended = 0;
  u32 mirrored = 0;
  u32 billboards = 0;
  u32 upright = 0;
  u32 with_lights = 0;
  /// Shown to the camera that is being drawn, by its layers and by any Lod.
  u32 allowed = 0;
  /// Models that have a `first_pieces` in this frame.
  u32 posed = 0;
  /// Bit n says that some row is on layer n.
  u32 layers_used = 0;
  Motion motion = Motion::moving;
  bool has_offsets = false;

  std::array<Column<float>, 3> centers{};
  Column<float> radii{};
  Column<u32> looks{};
  Column<MeshInstance> instances{};
  std::array<Column<float>, 3> sizes{};
  std::array<Column<float>, 3> own_centers{};
  Column<float> own_radii{};
  Column<u32> first_pieces{};
  Column<u8> layers{};
  Column<u8> opacities{};
};

template <class Visit>
void each_row(u32 mask, Visit visit) {
  for (; mask != 0; mask &= mask - 1) visit(static_cast<u32>(std::countr_zero(mask)));
}

constexpr bool has_row(u32 mask, u32 row) { return (mask >> row & 1) != 0; }

/// Something that can be seen through more than not casts no shadow.
constexpr bool is_dense(Color tint) { return tint.a >= 128; }

}  // namespace reprise::render3d
