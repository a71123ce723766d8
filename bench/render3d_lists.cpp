// The processor's share of a frame of many meshes: from their last two poses to what the graphics device is handed.

#include <reprise/core.hpp>
#include <reprise/render3d.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int crate_count = 10'000;
constexpr IVec2 crate_screen{1920, 1080};

/// All that the peer keeps of a mesh.
struct Crate {
  Decomposed previous;
  Decomposed current;
  Color tint;
};

/// About one in eight is out of view.
std::vector<Crate> scatter_crates(bool moving) {
  Random random(7);
  const auto within = [&](float reach) {
    Vec3 point;
    for (const int axis : {0, 1, 2}) point[axis] = random.between(-reach, reach);
    return point;
  };
  std::vector<Crate> crates(crate_count);
  for (Crate& crate : crates) {
    const Vec3 position = within(1) * Vec3(100, 10, 50), angles = within(pi);
    crate.previous = crate.current = {position, rotation_from_euler(angles.x, angles.y, angles.z), 1.f + within(0.5f)};
    for (u8* channel : {&crate.tint.r, &crate.tint.g, &crate.tint.b})
      *channel = static_cast<u8>(random.between(64, 255));
    if (!moving) continue;
    crate.current.position += within(0.1f);
    crate.current.rotation = crate.previous.rotation * rotation_about({0, 1, 0}, 0.05f);
  }
  return crates;
}

double sum_of(std::span<const MeshInstance> instances) {
  double sum = 0;
  for (const MeshInstance& each : instances) sum += each.rows[0].w + each.rows[1].x + each.tint.r;
  return sum;
}

struct CrateGame {
  CrateGame(std::span<const Crate> crates, bool shadows) {
    game.use(Render3D{});
    game.service<Renderer2D>().set_size(crate_screen);
    game.world().spawn(Light3D::sun().shadowed(shadows));
    camera = game.view().spawn(looking_at({0, 20, 90}, Vec3(0)), Camera3D{});
    for (const Crate& crate : crates) {
      game.world().spawn(Transform{}, Mesh::box(Vec3(1)), Material::standard(crate.tint), crate);
    }
    game.system("move", Stage::fixed, [](Query<Transform, const Crate> all, const Time& time) {
      all.each([&](Transform& place, const Crate& crate) {
        const Decomposed& pose = time.step == 1 ? crate.previous : crate.current;
        place = {pose.position, pose.rotation, pose.scale};
      });
    });
    game.frame(2.5 / 60);
  }

  /// A frame that falls between two steps. Nothing is kept of what the last one culled.
  void draw() {
    game.frame(0);
    scene = game.service<Renderer2D>().frame().views.front().scene;
  }

  Game game{{.space = Space::world3d}};
  Entity camera;
  const Scene3D* scene = nullptr;
};

/// One shape in one material, so one buffer.
struct CrateArrays {
  CrateArrays(const std::vector<Crate>& all, const Projection3D& projection) : crates(all), buffer(all.size()) {
    const Mat4 rows = transpose(projection.lens * projection.view);
    for (int face = 0; face < 6; ++face) {
      const Vec4 plane = rows[3] + (face % 2 == 0 ? rows[face / 2] : -rows[face / 2]);
      planes[face] = plane / length(Vec3(plane));
    }
  }

  [[nodiscard]] bool sees(Vec3 center, float radius) const {
    for (const Vec4& plane : planes) {
      if (dot(Vec3(plane), center) + plane.w < -radius) return false;
    }
    return true;
  }

  void draw(float alpha) {
    MeshInstance* next = buffer.data();
    for (const Crate& crate : crates) {
      const Decomposed &from = crate.previous, &to = crate.current;
      const Vec3 position = lerp(from.position, to.position, alpha), scale = lerp(from.scale, to.scale, alpha);
      if (!sees(position, 0.8660254f * std::max({scale.x, scale.y, scale.z}))) continue;
      const Quat turn =
          from.rotation * (1 - alpha) + to.rotation * std::copysign(alpha, dot(from.rotation, to.rotation));
      const Mat4 m = compose(position, turn * (1 / length(turn)), scale);
      *next++ = {{{m[0].x, m[1].x, m[2].x, m[3].x}, {m[0].y, m[1].y, m[2].y, m[3].y}, {m[0].z, m[1].z, m[2].z, m[3].z}},
                 crate.tint};
    }
    filled = {buffer.data(), next};
    keep(buffer);
  }

  const std::vector<Crate>& crates;
  std::array<Vec4, 6> planes{};
  std::vector<MeshInstance> buffer;
  std::span<const MeshInstance> filled;
};

void compare_lists(Harness& harness, const std::string& name, bool moving) {
  if (!harness.wants(name)) return;
  const std::vector<Crate> crates = scatter_crates(moving);
  CrateGame ours(crates, false);
  CrateArrays arrays(crates, projection_of(ours.game.view(), ours.camera));
  const float alpha = ours.game.world().time().alpha;
  harness.compare(name, crate_count,
                  {{"reprise", [&] { ours.draw(); }, [&] { return sum_of(ours.scene->solid.front().instances); }},
                   {"arrays", [&] { arrays.draw(alpha); }, [&] { return sum_of(arrays.filled); }}},
                  "ns/mesh");
}

}  // namespace

void draw_list_3d_cases(Harness& harness) {
  compare_lists(harness, "draw_list_moving", true);
  compare_lists(harness, "draw_list_still", false);
  if (!harness.wants("draw_list_calls")) return;
  const std::vector<Crate> crates = scatter_crates(true);
  CrateGame ours({crates.data(), 1000}, true);
  RecordingBackend3D backend;
  const double calls = backend.draw(ours.game.service<Renderer2D>().frame()).draw_calls;
  const auto passes = static_cast<double>(1 + backend.views().front().shadows.size());
  harness.add({"draw_list_calls", "draw calls a pass", {{"reprise", calls / passes}, {"limit", 1}}});
}

}  // namespace reprise::bench
