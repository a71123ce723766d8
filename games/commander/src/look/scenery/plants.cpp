#include <utility>

#include "look/scenery/parts.hpp"
#include "look/scenery/sculptor.hpp"
#include "look/scenery/tuning.hpp"

namespace commander::scenery {

/// A material. A vertex's u is its height above its root, into which it sinks toward `reach` from the eye.
struct Swaying {
  Vec3 eye{};
  float reach = 1e6f;
};

/// Its grass is grown when the camera first comes near.
struct GrassPatch {
  Vec2 middle{};
  bool grown = false;
};

namespace {

constexpr auto sway_vertex = R"(
  float gone = smoothstep(0.62 * u.reach, u.reach, distance(at.position, u.eye));
  float gust = sin(1.9 * time.now - 0.5 * at.position.x + 0.3 * at.position.z) + 0.4 * sin(4.1 * time.now + 2.0 * at.position.z);
  return at.uv.x * vec3(0.12 * gust + 0.1, -1.05 * gone, -0.06 * gust);)";

/// Blades are lit as the ground is, from either side.
class Planter {
 public:
  explicit Planter(u64 seed) : random(seed) {}

  void blade(Vec3 root, Vec3 tip, float width, Color low, Color high, float ground) {
    const Vec2 across = from_angle(random.between(0, tau)) * (width / 2);
    const auto first = static_cast<u32>(geometry.positions.size());
    for (const Vec3 corner : {root - raised(across, 0), root + raised(across, 0), tip}) {
      geometry.positions.push_back(corner);
      geometry.normals.emplace_back(0, 1, 0);
      geometry.uvs.emplace_back(corner.y - ground, 0);
    }
    for (const Color color : {low, low, high}) geometry.colors.push_back(color);
    for (const u32 corner : {0, 1, 2, 0, 2, 1}) geometry.indices.push_back(first + corner);
  }

  void tuft(Vec3 root, int blades, float height, float spread, float width, Color low, Color high) {
    for (int each = 0; each < blades; ++each) {
      const Vec2 lean = from_angle(random.between(0, tau)) * spread;
      const float tall = height * random.between(0.6f, 1);
      blade(root + raised(lean * 0.45f, -0.02f), root + raised(lean, tall), width, low, high, root.y);
    }
  }

  /// A stalk, and a head that widens upward.
  void flower(Vec3 root, float height, Vec2 head, Color stalk, Color color) {
    const Vec3 neck = root + Vec3(0, height, 0), top = neck + Vec3(0, head.y, 0);
    blade(root, top + Vec3(0, head.y, 0), 0.02f + 0.04f * height, stalk, stalk, root.y);
    for (int petal = 0; petal < 2; ++petal) blade(top, neck, head.x, color, shaded(color, 0.85f), root.y);
  }

  Random random;
  Geometry geometry;
};

Geometry grass_of(const Land& land, Vec2 middle) {
  constexpr Color blooms[] = {"#fff6e0", "#ffd84a", "#d8503c", "#9c8ae6"};
  Planter planter(hash_of(GrassPatch{middle}));
  for (int tuft = 0; tuft < grass_patch_size * grass_patch_size * tufts_per_square_metre; ++tuft) {
    const float x = planter.random.between(-0.5f, 0.5f), z = planter.random.between(-0.5f, 0.5f);
    const Vec2 place = middle + Vec2(x, z) * grass_patch_size;
    const Soil soil = land.sample(place);
    if (soil.to_earth < 0.1f || soil.grass.b > 100) continue;
    const float lushness = land_noise(place / 3.1f);
    const Vec3 root = raised(place, soil.height);
    planter.tuft(root, 5, 0.17f + 0.26f * lushness, 0.19f, 0.075f, shaded(soil.grass, 0.72f),
                 lerp(shaded(soil.grass, 1.3f), dry_grass, 0.3f));
    if (lushness < 0.68f) continue;
    const Color bloom = blooms[static_cast<int>(land_noise(place / 9.f + 40.f) * 7.9f) % 4];
    planter.flower(root + Vec3(0.14f, 0, 0.1f), planter.random.between(0.18f, 0.32f), {0.12f, 0.07f}, lush_grass,
                   bloom);
  }
  return std::move(planter.geometry);
}

Geometry reeds_of(const Land& land) {
  Planter planter(3);
  for (int z = 0; z < land.points().y; ++z) {
    for (int x = 0; x < land.points().x; ++x) {
      const Soil& soil = land.at({x, z});
      if (abs(soil.to_water - 0.1f) > 0.6f || soil.to_earth < -0.61f) continue;
      const Vec3 root = land.position({x, z});
      // They are thin where the armies cross.
      if (land_noise(flat(root) / 3.3f) < 0.42f + 0.3f * smoothstep(30, 18, abs(root.x))) continue;
      planter.tuft(root, 13, 1.05f, 0.5f, 0.1f, "#47692f", "#a9b459");
      planter.flower(root, planter.random.between(0.85f, 1.1f), {0.07f, 0.24f}, "#6f8a3c", "#6b4226");
    }
  }
  return std::move(planter.geometry);
}

Geometry crops_of(const Land& land, const Track& track) {
  constexpr float row_spacing = 0.85f, plant_spacing = 0.28f;
  Planter planter(5);
  for (std::size_t next = 1; next < track.points.size(); ++next) {
    const Vec2 from = track.points[next - 1], way = direction(track.points[next] - from);
    for (float across = (row_spacing - track.width) / 2; across < track.width / 2; across += row_spacing) {
      for (float along = 0; along < distance(from, track.points[next]); along += plant_spacing) {
        const Vec2 place = from + way * along + perpendicular(way) * across;
        planter.tuft(raised(place, land.sample(place).height), 6, 0.85f, 0.22f, 0.13f, "#a88a34", "#f6d878");
      }
    }
  }
  return std::move(planter.geometry);
}

std::string asset_name_of(const GrassPatch& patch) {
  return fmt::format("grass_{}_{}", patch.middle.x, patch.middle.y);
}

void grow_grass(const World& world, View& view, Service<Renderer3D> renderer, Service<Assets> assets,
                Service<Site> site) {
  const Vec3 eye = renderer->screen_to_ray(world, {}).origin;
  const float rise = eye.y - site->land->sample(flat(eye)).height, farthest = grass_reach + 0.7f * grass_patch_size;
  view.each([&](GrassPatch& patch, Mesh& mesh, Swaying& swaying) {
    const float x = patch.middle.x - eye.x, z = patch.middle.y - eye.z;
    mesh.options.visible = rise < grass_reach && x * x + z * z + rise * rise < farthest * farthest;
    // The whole field's grass would take more memory than the rest of the game.
    if (x * x + z * z > 1.5f * farthest * farthest && std::exchange(patch.grown, false) && mesh.geometry) {
      assets->unload(asset_name_of(patch));
      mesh.geometry = {};
    }
    if (!mesh.options.visible) return;
    swaying.eye = eye;
    if (!std::exchange(patch.grown, true)) {
      Geometry grass = grass_of(*site->land, patch.middle);
      if (grass.positions.empty()) return;
      const std::string name = asset_name_of(patch);
      assets->provide(name, std::move(grass));
      mesh.geometry = name;
    }
    mesh.options.visible = static_cast<bool>(mesh.geometry);
  });
}

}  // namespace

void add_plants(Game& game) {
  define_material<Swaying>(
      game, {.fragment = "return vec4(lit(at.color.rgb, at.normal, 1.0, 0.0), 1.0);", .vertex = sway_vertex});
  game.system("scenery.grass", Stage::render, grow_grass).after("scenery");
}

void raise_plants(const Raising& raising) {
  const FieldPlan& plan = raising.field.plan();
  const IVec2 half = ceil((plan.size / 2.f + 4.f) / grass_patch_size);
  for (int z = -half.y; z < half.y; ++z) {
    for (int x = -half.x; x < half.x; ++x) {
      raising.view.spawn(OfField{}, Transform{}, Mesh::of({}, {.visible = false, .casts_shadow = false}),
                         Material::standard({}, 1), Swaying{.reach = grass_reach},
                         GrassPatch{(Vec2(x, z) + 0.5f) * grass_patch_size});
    }
  }
  if (plan.tracks.empty()) return;
  raising.spawn("reeds", reeds_of(raising.land), {.casts_shadow = false}, Swaying{});
  for (std::size_t track = 0; track < plan.tracks.size(); ++track) {
    if (plan.tracks[track].kind != Track::Kind::crops) continue;
    raising.spawn(fmt::format("crops_{}", track), crops_of(raising.land, plan.tracks[track]), {.casts_shadow = false},
                  Swaying{});
  }
}

}  // namespace commander::scenery
