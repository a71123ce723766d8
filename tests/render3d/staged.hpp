#pragma once

#include <reprise/core.hpp>
#include <reprise/render3d.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::SizeIs;
using testing::UnorderedElementsAre;

MATCHER_P(is_near, wanted, fmt::format("is near ({}, {}, {})", wanted.x, wanted.y, wanted.z)) {
  *result_listener << fmt::format("({}, {}, {})", arg.x, arg.y, arg.z);
  return nearly(Vec3(arg), wanted, 2e-3f);
}

/// A 3D game that draws 200 by 100 pixels. Its camera, in the View, looks at the origin from 10 metres along z, and
/// there it sees 20 metres to each side.
struct Staged3D : testing::Test {
  Staged3D() {
    game.use(Render3D{});
    assets().on_warning([this](const std::string& warning) { warnings.push_back(warning); });
    game.service<Renderer2D>().set_size({200, 100});
    camera = game.view().spawn(Transform::at(0, 0, 10), Camera3D{.fov = pi / 2});
  }

  World& world() { return game.world(); }
  Assets& assets() { return assets_of(game); }
  Renderer3D& renderer() { return game.service<Renderer3D>(); }

  template <class... Parts>
  Entity crate(Vec3 position, Parts... parts) {
    return world().spawn(Transform{position}, Mesh::box(Vec3(1)), parts...);
  }

  /// Runs a frame that lasts this many steps.
  const std::vector<RecordedView>& views(double steps = 1) {
    game.frame(steps / 60);
    backend.draw(game.service<Renderer2D>().frame());
    return backend.views();
  }
  RecordedView seen(double steps = 1) { return views(steps).at(0); }

  /// The x of each mesh, in drawing order.
  static std::vector<float> xs(const RecordedPass& pass) {
    std::vector<float> places;
    places.reserve(pass.meshes.size());
    for (const MeshDrawing& mesh : pass.meshes) places.push_back(std::round(mesh.position().x * 100) / 100);
    return places;
  }

  std::vector<std::string> warnings;
  Game game{{.space = Space::world3d}};
  Entity camera;
  RecordingBackend3D backend;
};

}  // namespace reprise::test
