#include "look/figures/figures.hpp"

#include <algorithm>
#include <utility>

#include <reprise/render3d.hpp>

#include "look/figures/drawn_pose.hpp"
#include "look/figures/figure_tuning.hpp"
#include "look/look.hpp"
#include "rules/figure/figure.hpp"

namespace commander {

struct Twin {
  Entity figure;
};

/// A resource of the View, by the index of each figure.
struct Twins {
  std::vector<Entity> all;
};

namespace {

Entity make_twin(View& view, Twins& twins, Entity figure) {
  if (figure.index() >= twins.all.size()) twins.all.resize(figure.index() + 1);
  Entity& twin = twins.all[figure.index()];
  if (!view.alive(twin)) twin = view.spawn(Twin{figure}, Transform{}, Model{}, ClipMix{});
  return twin;
}

void clothe_twin(View& view, Entity twin, AssetId asset, const Fighter& fighter, Team team) {
  const bool plain = fighter.kind == Kind::sheep;
  const Color tint = plain ? Color{} : figure_tuning::team_tints[static_cast<int>(team)];
  // Writing a Model has the renderer dress its neighbours again.
  if (const Model& worn = std::as_const(view).get<Model>(twin); worn.asset == asset && worn.tint == tint) return;
  view.get<Model>(twin) = {.asset = asset, .tint = tint, .tinted = plain ? AssetId() : AssetId("team")};
}

void pose_twins(const World& world, View& view, const Rigs& rigs, const CloseFigures& near_ones, const Time& time) {
  view.each([&](Entity twin, const Twin& of) {
    if (!world.has<Gait>(of.figure)) view.despawn(twin);
  });
  if (rigs.all.empty()) return;
  const Field& field = field_of(world);
  const auto* lens = std::as_const(view).find<Transform>(view.query<With<MainCamera>>().first());
  const Vec3 eye = lens != nullptr ? lens->position : Vec3(0);
  std::array<AssetId, model_names.size()> assets;
  std::ranges::copy(model_names, assets.begin());
  Twins& twins = view.resource<Twins>();

  world.each([&](Entity figure, const Gait& gait, const Fighter& fighter, const Body& body) {
    const int model = model_number(fighter.kind, fighter.weapon);
    const Rig& rig = rigs.all[model];
    const Entity twin = make_twin(view, twins, figure);
    clothe_twin(view, twin, assets[model], fighter, body.team);
    const CloseFigure* close = near_ones.find(figure);
    const Transform place = leaning(drawn_transform(world, figure), field, gait, fighter, close != nullptr);
    view.get<Transform>(twin) = place;
    if (close != nullptr) {
      view.add(twin, pose_between(*close, rig, time.alpha), pins_between(*close, rig, field, place, time.alpha));
      return;
    }
    if (view.has<GivenPose>(twin)) view.remove<GivenPose, LimbPins>(twin);
    const ClipMix mix = mix_of(rig, gait, figure, {time.now, 1 - time.alpha});
    view.get<ClipMix>(twin) = distance(place.position, eye) > figure_tuning::sharing_distance ? shared_mix(mix) : mix;
  });
}

}  // namespace

Entity twin_of(const World& world, Entity figure) {
  const View& view = world.view();
  const std::vector<Entity>& twins = view.resource<Twins>().all;
  const Twin* twin = figure.index() < twins.size() ? view.find<Twin>(twins[figure.index()]) : nullptr;
  return twin != nullptr && twin->figure == figure ? twins[figure.index()] : Entity{};
}

std::optional<Decomposed> drawn_joint_in_model(const World& world, Entity figure, std::string_view joint) {
  const auto* fighter = world.find<Fighter>(figure);
  if (fighter == nullptr) return {};
  const ModelData& model = model_for_rules(world, model_of(fighter->kind, fighter->weapon));
  const int node = model.find_node(joint);
  Pose pose;
  if (node < 0 || !sample_drawn_pose(world.view(), twin_of(world, figure), model, pose)) return {};
  return placed_node(model, pose.nodes, node);
}

std::optional<Vec3> drawn_joint(const World& world, Entity figure, std::string_view joint) {
  const std::optional<Decomposed> placed = drawn_joint_in_model(world, figure, joint);
  if (!placed) return {};
  const Transform& place = std::as_const(world.view()).get<Transform>(twin_of(world, figure));
  return place.position + place.rotation * placed->position;
}

void add_figure_look(Game& game) { game.system("figures", Stage::update, pose_twins); }

}  // namespace commander
