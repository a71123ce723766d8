#include "rules/figure/figure.hpp"

#include <reprise/animation/given_pose.hpp>
#include <reprise/content/assets.hpp>
#include <reprise/import3d.hpp>
#include <reprise/render3d/pose.hpp>

#include "rules/figure/close.hpp"
#include "rules/hero/hero.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

void read_rigs(Rigs& rigs, const RuleAssets& assets) {
  rigs.all.clear();
  for (const std::string_view name : model_names) rigs.all.push_back(rig_of(assets.get<ModelData>(name)));
}

void follow_models(Rigs& rigs, const RuleAssets& assets, Reader<AssetReloaded> reloads) {
  bool stale = rigs.all.empty();
  for ([[maybe_unused]] const AssetReloaded reload : reloads) stale = true;
  if (stale) read_rigs(rigs, assets);
}

void step_poses(World& world, const RuleAssets& assets) {
  world.each([](Entity figure, Gait& gait, const Body& body, const Act& act, const Fighter& fighter) {
    step_gait(gait, figure, body, act, fighter);
  });
  choose_close_figures(world);
  const World& seen = world;
  PoseBench bench;
  for (CloseFigure& close : world.resource<CloseFigures>().all) {
    const Entity figure = close.figure;
    const Fighter& fighter = seen.get<Fighter>(figure);
    const int model = model_number(fighter.kind, fighter.weapon);
    const auto* motor = seen.find<Motor>(figure);
    const Sitter sitter{.figure = figure,
                        .model = assets.get<ModelData>(model_names[model]),
                        .rig = seen.resource<Rigs>().all[model],
                        .gait = seen.get<Gait>(figure),
                        .body = seen.get<Body>(figure),
                        .fighter = fighter,
                        .roll_way = motor != nullptr ? motor->roll_way : Vec2(0)};
    step_close_figure(close, sitter, seen, bench);
  }
}

}  // namespace

std::string_view model_of(Kind kind, Weapon weapon) { return model_names[model_number(kind, weapon)]; }

Blade blade_of(const World& world, Entity figure, Move move, float phase) {
  const Fighter& fighter = world.get<Fighter>(figure);
  const ModelData& model = model_for_rules(world, model_of(fighter.kind, fighter.weapon));
  ClipMix mix;
  if (const int clip = model.find_clip(move == Move::none ? "idle" : spec_of(move).name); clip >= 0) {
    mix.samples.push_back({clip, phase * model.clips[clip].seconds});
  }
  Pose pose;
  sample_pose(model, mix.samples, pose);
  const Vec3 feet = position_of(world, figure);
  const Quat facing = rotation_about({0, 1, 0}, world.get<Body>(figure).yaw);
  const auto joint = [&](std::string_view name) {
    const int node = model.find_node(name);
    return node < 0 ? feet : feet + facing * placed_node(model, pose.nodes, node).position;
  };
  return {joint("blade_base"), joint("blade_tip")};
}

void dress(World& world, Entity figure) { world.add(figure, Gait{}, Interpolated3D{}); }

void add_poses(Game& game) {
  game.use(Import3D{});
  for (const std::string_view name : model_names) {
    assets_of(game).add(name, {.type = "model", .path = fmt::format("{}.glb", name), .for_rules = true});
  }
  game.scene(read_rigs);
  game.system("rigs", Stage::fixed, follow_models);
  game.system("poses", Stage::fixed, step_poses);
}

}  // namespace commander
