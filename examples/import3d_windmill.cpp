// Makes a model in code, writes it as a .glb, and loads that as a game would.

#include <reprise/animation.hpp>
#include <reprise/draw3d/shapes.hpp>
#include <reprise/import3d.hpp>

using namespace reprise;

Bytes make_windmill() {
  ModelData model;
  model.materials = {{.name = "plaster", .color = {0.8f, 0.7f, 0.5f, 1}, .metalness = 0}};
  model.meshes = {{"tower", {{cone_geometry(1.2f, 6), 0}}}, {"sails", {{box_geometry({5, 0.5f, 0.1f}), 0}}}};
  model.nodes = {{.name = "tower", .position = {0, 3, 0}, .mesh = 0},
                 {.name = "sails", .parent = 0, .position = {0, 1.5f, 0.9f}, .mesh = 1}};
  ClipTrack turning{.node = 1, .property = ClipTrack::Property::rotation};
  for (int quarter = 0; quarter <= 4; ++quarter) {
    const Quat turn = rotation_z(quarter * pi / 2);
    turning.times.push_back(quarter);
    turning.values.insert(turning.values.end(), {turn.x, turn.y, turn.z, turn.w});
  }
  model.clips = {{"turn", 4, {turning}}};
  return write_glb(model);
}

int main() {
  Game game;
  game.use(Import3D{});
  Assets& assets = assets_of(game);
  assets.add("windmill", {.type = "model", .path = "windmill.glb", .for_rules = true});

  assets.set_reader([file = make_windmill()](const std::string&) { return file; });
  game.start();

  const auto& windmill = assets.get<ModelData>("windmill");
  const ClipSample moment{.clip = windmill.find_clip("turn"), .seconds = 1};
  const Vec3 tip = transform_point(sample_node(windmill, {&moment, 1}, windmill.find_node("sails")), {2.5f, 0, 0});
  fmt::print("After a second, a sail's tip is {:.1f} m up.\n", tip.y);
  return nearly(tip.y, 7, 0.01f) ? 0 : 1;
}
