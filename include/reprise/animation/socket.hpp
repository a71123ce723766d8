#pragma once

// Where an Animator has its model's nodes. In a world, rules must be able to read that model: add it with `for_rules`.

#include <optional>

#include <reprise/animation/pose.hpp>

namespace reprise {

/// On a child of an entity with an Animator. The system "animation" sets its Transform, which it brings along, to
/// follow a node. With no parent it is left alone, so detaching it drops it.
struct Socket {
  String<47> node;
  /// On the node.
  Transform offset;

  static void on_add(World& world, Entity entity);
};

/// As the last step left it, with nothing drawn. Each samples only that node and those above it.
Transform node_in_model(const World& holder, Entity entity, std::string_view node);
/// By the present Transforms of the entity and its ancestors, even if they were written in this step.
Transform node_in_world(const World& holder, Entity entity, std::string_view node);
/// Every node at once, as the last step left them. Returns the model, for `place_nodes`.
const ModelData& sample_stepped_pose(const World& holder, Entity entity, Pose& pose);

/// For presentation, such as a blade's trail: where the node is drawn in this frame, in the model's space. Any model
/// will do, and there is nothing until it has loaded.
std::optional<Transform> drawn_node(const World& holder, Entity entity, std::string_view node);

void describe(Schema<Socket>& schema);
extern template const Type& type_of<Socket>();

}  // namespace reprise
