#pragma once

// The parts of the scenery. Each `raise_` spawns its share for a new field.

#include <optional>

#include <reprise/content/assets.hpp>
#include <reprise/render3d.hpp>

#include "look/scenery/land.hpp"

namespace commander::scenery {

/// On all that goes when the field changes.
struct OfField {};

/// A service: what was raised last.
struct Site {
  u64 digest = 0;
  std::optional<Land> land;
};

struct Raising {
  View& view;
  Assets& assets;
  const World& world;
  const Field& field;
  const Land& land;

  /// For geometry that is in the world's own space.
  template <class... Parts>
  void spawn(const std::string& name, Geometry geometry, const MeshOptions& options, Parts... parts) const {
    if (geometry.positions.empty()) return;
    assets.provide(name, std::move(geometry));
    view.spawn(OfField{}, Transform{}, Mesh::of(name, options), Material::standard({}, 1), parts...);
  }
};

void add_ground(Game& game);
void raise_ground(const Raising& raising);
void add_plants(Game& game);
void raise_plants(const Raising& raising);
void add_chimney_smoke(Game& game);
void raise_pieces(const Raising& raising);
void raise_banks(const Raising& raising);
void raise_outlands(const Raising& raising);
void add_standard(Game& game);
void raise_standard(const Raising& raising);

/// A band of a circle that lies on the ground, clockwise from -z for this share of the way round.
void draw_ground_ring(Canvas3D& canvas, const Field& field, Vec2 middle, float radius, float width, Color color,
                      float share = 1);

}  // namespace commander::scenery
