#include <reprise/animation/given_pose.hpp>
#include <reprise/content/assets.hpp>
#include <reprise/core/detail/world_access.hpp>

namespace reprise {
namespace {

void require_whole_pose(const ModelData& model, std::size_t nodes) {
  if (nodes == model.nodes.size()) return;
  fail("This pose has {} nodes, and the model has {}. Sample it from this model first.", nodes, model.nodes.size());
}

void require_node_of(const ModelData& model, int node) {
  if (static_cast<std::size_t>(node) < model.nodes.size()) return;
  fail("There is no node {} in a model of {}. Get its number from find_node.", node, model.nodes.size());
}

int node_above(const ModelData& model, int node) {
  const int parent = model.nodes[node].parent;
  if (parent < node) return parent;
  fail("Node {} ('{}') has node {} as its parent. List each node after its parent.", node, model.nodes[node].name,
       parent);
}

}  // namespace

void blend_pose(const ModelData& model, Pose& pose, std::span<const Decomposed> over, float weight, int mask) {
  require_whole_pose(model, pose.nodes.size());
  require_whole_pose(model, over.size());
  if (mask != -1) require_node_of(model, mask);
  if (!(weight > 0)) return;
  for (int at = std::max(mask, 0); at < std::ssize(over); ++at) {
    int above = mask < 0 ? mask : at;
    while (above > mask) above = node_above(model, above);
    if (above != mask) continue;
    Decomposed& node = pose.nodes[at];
    const Decomposed& to = over[at];
    node = weight >= 1 ? to
                       : Decomposed{lerp(node.position, to.position, weight), nlerp(node.rotation, to.rotation, weight),
                                    lerp(node.scale, to.scale, weight)};
  }
}

Decomposed placed_node(const ModelData& model, std::span<const Decomposed> nodes, int node) {
  require_whole_pose(model, nodes.size());
  require_node_of(model, node);
  Decomposed placed = nodes[node];
  for (int at = node_above(model, node); at >= 0; at = node_above(model, at)) {
    const Decomposed& above = nodes[at];
    placed = {above.position + above.rotation * (above.scale * placed.position), above.rotation * placed.rotation,
              above.scale * placed.scale};
  }
  return placed;
}

const ModelData& model_for_rules(const World& holder, Name model) {
  return RuleAssets(detail::game_of(holder)).get<ModelData>(model);
}

void describe(Schema<GivenPose>& schema) { schema.look(); }
template const Type& type_of<GivenPose>();

}  // namespace reprise
