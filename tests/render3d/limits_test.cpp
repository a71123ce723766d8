#include "render3d/staged.hpp"

namespace reprise::test {
namespace {

using Limits3D = Staged3D;
using DISABLED_Limits3D = Staged3D;  // NOLINT(readability-identifier-naming)

struct Sixteen {
  float a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p;
};
struct Seventeen {
  float a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q;
};

TEST_F(Limits3D, CustomCodeHasUpToSixteenUniforms) {
  define_material<Sixteen>(game, {"return vec4(u.p);"});
  crate({}, Sixteen{.p = 7});
  EXPECT_EQ(seen().meshes.at(0).values.at(15).x, 7);
  EXPECT_THAT([&] { define_material<Seventeen>(game, {"return at.color;"}); },
              refuses_with("17 uniforms", "'Seventeen'", "at most 16"));
  EXPECT_THAT([&] { renderer().add_pass("haze", {"return at.color;"}, Seventeen{}); },
              refuses_with("17 uniforms", "'haze'"));
}

TEST_F(Limits3D, TheLastLayerIsDrawnAndOnePastItIsAWarning) {
  world().spawn(Transform::at(1, 0), Mesh::sphere(1, {.layer = 31}));
  world().spawn(Transform::at(2, 0), Mesh::sphere(1, {.layer = 32}), Label{"moon"});
  EXPECT_THAT(xs(seen()), ElementsAre(1));
  EXPECT_THAT(warnings, ElementsAre(mentions("moon", "32", "0 to 31")));
}

TEST_F(DISABLED_Limits3D, AGeometryHasUpToItsMostVertices) {
  Geometry dots;
  dots.topology = Topology::points;
  dots.positions.resize((1 << 24) + 1, Vec3(0));
  EXPECT_THAT(flaw_of(dots).value_or(""), mentions("16777217 vertices", "Split it"));
  dots.positions.pop_back();
  assets().provide("dots", std::move(dots));
  world().spawn(Mesh::of("dots"));
  EXPECT_EQ(seen().meshes.at(0).geometry->positions.size(), 1U << 24);
}

TEST_F(DISABLED_Limits3D, AModelHasUpToItsMostParts) {
  ModelData forest{.nodes = {{.mesh = 0}}, .meshes = {{"tree", {{box_geometry(Vec3(1))}}}}};
  forest.nodes[0].instances.assign(1 << 20, Transform::at(0, 0, 50).matrix());
  forest.nodes[0].instances.back() = Transform::at(3, 0).matrix();
  assets().provide("forest", forest);
  world().spawn(Model{.asset = "forest", .options = {.casts_shadow = false}});
  EXPECT_THAT(xs(seen()), ElementsAre(3));
  forest.nodes[0].instances.emplace_back(1);
  assets().provide("forest", forest);
  EXPECT_THAT(seen().meshes, IsEmpty());
  EXPECT_THAT(warnings, ElementsAre(mentions("'forest'", "over 1048576 parts", "Split it")));
}

TEST_F(DISABLED_Limits3D, NodesThatShareASkinnedMeshReadItsVerticesOnce) {
  // Read for each node, they would come to a hundred thousand million.
  Geometry cloud;
  cloud.topology = Topology::points;
  cloud.positions.resize(1'000'000, Vec3(0));
  cloud.skinning.assign(cloud.positions.size(), {{0}, {1, 0, 0, 0}});
  ModelData swarm{.meshes = {{"cloud", {{cloud}}}}, .skins = {{{0}, {Mat4(1)}}}};
  swarm.nodes.assign(100'000, {.mesh = 0, .skin = 0});
  assets().provide("swarm", swarm);
  world().spawn(Model{"swarm"});
  EXPECT_THAT(seen().meshes, SizeIs(100'000));
}

TEST_F(DISABLED_Limits3D, ACanvasHoldsItsMostOfEachKindOfThing) {
  constexpr int most = 1 << 20;
  static const Transform behind = Transform::at(0, 0, 500);
  const struct {
    void (*draw)(Canvas3D&);
    int calls;
    const char* things;
  } kinds[]{{[](Canvas3D& canvas) { canvas.mesh(behind, {}); }, most, "meshes"},
            {[](Canvas3D& canvas) { canvas.model(behind, {"empty"}); }, most, "models"},
            {[](Canvas3D& canvas) { canvas.speck({}); }, most, "specks"},
            {[](Canvas3D& canvas) { canvas.line({}, {1, 0, 0}, 1, {}); }, most / 2, "points"},
            {[](Canvas3D& canvas) { canvas.triangle({}, {}, {}); }, most / 3, "corners"}};
  assets().provide("empty", ModelData{});
  int filled = 0;
  game.system("fill", Stage::render, [&](Canvas3D& canvas) {
    for (const auto& kind : kinds) {
      for (int call = 0; call < kind.calls; ++call) kind.draw(canvas);
      EXPECT_THAT([&] { kind.draw(canvas); }, refuses_with("1048576", kind.things, "Draw fewer"));
      ++filled;
    }
  });
  const RecordedView view = seen();
  EXPECT_EQ(filled, 5);
  EXPECT_EQ(view.scene.specks.size(), 1U << 20);
  EXPECT_EQ(view.scene.triangles.size(), 3U * (most + most / 3));
}

}  // namespace
}  // namespace reprise::test
