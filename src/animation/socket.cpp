#include <utility>

#include <reprise/animation/socket.hpp>
#include <reprise/core/detail/world_access.hpp>

#include "animation/posing.hpp"

namespace reprise {
namespace {

using detail::PoseMixer;
using detail::Posing;

int node_number(const ModelData& model, std::string_view node) {
  const int number = model.find_node(node);
  if (number < 0) fail("The model has no node '{}'. Its nodes: {}.", node, listed(model.nodes, &ModelNode::name));
  return number;
}

Transform transform_from(const Mat4& matrix) {
  const Decomposed parts = decompose(matrix);
  return {parts.position, parts.rotation, parts.scale};
}

Posing posing_of(const World& holder, Entity entity) {
  return {holder, detail::machines_of(holder), holder.get<Animator>(entity)};
}

const ModelData& stepped_model(const World& holder, const Posing& posing) {
  if (!detail::is_view(holder)) return posing.model_for_rules(RuleAssets(detail::game_of(holder)), "the nodes");
  const ModelData* model = posing.model_if_loaded();
  if (model == nullptr) fail("This Animator's model hasn't loaded. Call drawn_node, which gives nothing until it has.");
  return *model;
}

Mat4 stepped_node(const Posing& posing, const ModelData& model, std::string_view node, Pose& pose) {
  PoseMixer mixer(model, pose, node_number(model, node));
  posing.mix_stepped(mixer);
  return mixer.matrix();
}

Mat4 stepped_node(const World& holder, Entity entity, std::string_view node) {
  const Posing posing = posing_of(holder, entity);
  Pose pose;
  return stepped_node(posing, stepped_model(holder, posing), node, pose);
}

}  // namespace

Transform node_in_model(const World& holder, Entity entity, std::string_view node) {
  return transform_from(stepped_node(holder, entity, node));
}

Transform node_in_world(const World& holder, Entity entity, std::string_view node) {
  Mat4 matrix = stepped_node(holder, entity, node);
  for (; holder.has<Transform>(entity); entity = holder.parent(entity)) {
    matrix = holder.get<Transform>(entity).matrix() * matrix;
  }
  return transform_from(matrix);
}

const ModelData& sample_stepped_pose(const World& holder, Entity entity, Pose& pose) {
  const Posing posing = posing_of(holder, entity);
  PoseMixer mixer(stepped_model(holder, posing), pose);
  posing.mix_stepped(mixer);
  return mixer.model();
}

std::optional<Transform> drawn_node(const World& holder, Entity entity, std::string_view node) {
  if (detail::is_simulating(holder)) fail("No rule may depend on what is drawn. Call node_in_model or node_in_world.");
  const Posing posing = posing_of(holder, entity);
  const ModelData* model = posing.model_if_loaded();
  if (model == nullptr) return {};
  Pose pose;
  PoseMixer mixer(*model, pose, node_number(*model, node));
  posing.mix_drawn(mixer);
  return transform_from(mixer.matrix());
}

void detail::place_sockets(World& holder, FirstFault& fault) {
  const AnimatorMachines& machines = machines_of(holder);
  const RuleAssets assets(game_of(holder));
  const bool in_view = is_view(holder);
  Pose pose;
  const auto place = [&](Entity entity, const Socket& socket, const Parent& parent, Transform& transform) {
    const auto* animator = std::as_const(holder).find<Animator>(parent.entity);
    if (animator == nullptr) {
      fail("Entity {} has a Socket for the node '{}', but its parent has no Animator. Add one, or remove the Socket.",
           entity.id, socket.node.view());
    }
    const Posing posing(holder, machines, *animator);
    const ModelData* model = in_view ? posing.model_if_loaded() : &posing.model_for_rules(assets, "the nodes");
    if (model == nullptr) return;
    transform = transform_from(stepped_node(posing, *model, socket.node, pose) * socket.offset.matrix());
  };
  holder.each([&](Entity entity, const Socket& socket, const Parent& parent, Transform& transform) {
    fault.guard([&] { place(entity, socket, parent, transform); });
  });
}

/// Or one that is spawned late in a step would be drawn at its parent's feet, and then slide to its node.
void Socket::on_add(World& world, Entity entity) {
  detail::machines_of(world);
  const Entity parent = world.parent(entity);
  if (detail::is_view(world) || !world.has<Animator>(parent) || !world.has<Socket>(entity)) return;
  if (!detail::game_of(world).provides<const RuleAssets>()) return;
  const auto& socket = world.get<const Socket>(entity);
  world.get<Transform>(entity) = transform_from(stepped_node(world, parent, socket.node) * socket.offset.matrix());
}

void describe(Schema<Socket>& schema) { schema.needs<Transform>(); }
template const Type& type_of<Socket>();

}  // namespace reprise
