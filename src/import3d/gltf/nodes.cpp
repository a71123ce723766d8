#include <algorithm>

#include "import3d/gltf/reading.hpp"

namespace reprise::importing::gltf {
namespace {

void read_lights(Reading& reading) {
  read_each(reading.loading, extension_of(reading.root, lights_extension), "lights", "light",
            [&](const Members& item, int) {
              const Members spot = item.object("spot");
              item.require("type");
              ModelLight light{
                  .kind = static_cast<ModelLight::Kind>(choice_of(item, "type", {"directional", "point", "spot"})),
                  .color = max(vector_of(item, "color", Vec3(1)), 0.f),
                  .intensity = std::max(number_of(item, "intensity", 1), 0.f),
                  .range = std::max(number_of(item, "range", 0), 0.f),
                  .outer_angle = clamp(number_of(spot, "outerConeAngle", pi / 4), 0.001f, pi / 2)};
              light.inner_angle = clamp(number_of(spot, "innerConeAngle", 0), 0, light.outer_angle);
              reading.model.lights.push_back(light);
            });
}

std::vector<int> parents_in(const Reading& reading) {
  std::vector<int> parents(reading.count("nodes"), -1);
  reading.each("nodes", "node", [&](const Members& node, int index) {
    for (const Json& value : node.list("children")) {
      const int child = index_from(node, "children", value, parents.size(), "nodes");
      if (child == index) refuse(node, "It is its own child, which makes a cycle.", "Take it out of its \"children\".");
      if (parents[child] >= 0 && parents[child] != index) {
        refuse(node,
               fmt::format("Its child, node {}, is also a child of node {}, so the nodes have a cycle or a join.",
                           child, parents[child]),
               "Give each node one parent.");
      }
      parents[child] = index;
    }
  });
  return parents;
}

/// The file's order, but for any parent that has to move ahead of its child.
void order_nodes(Reading& reading, const std::vector<int>& parents) {
  constexpr int unplaced = -1, waiting = -2;
  std::vector<int>& places = reading.node_places;
  places.assign(parents.size(), unplaced);
  std::vector<int> chain;
  for (int first = 0, next = 0; first < std::ssize(parents); ++first) {
    for (int node = first; node >= 0 && places[node] < 0; node = parents[node]) {
      if (places[node] == waiting) {
        refuse(item_of(reading.root, "nodes", "node", node), "It is its own ancestor, so the nodes have a cycle.",
               "Take it out of its parent's \"children\".");
      }
      places[node] = waiting;
      chain.push_back(node);
    }
    for (; !chain.empty(); chain.pop_back()) places[chain.back()] = next++;
  }
}

void place_by_matrix(const Members& item, ModelNode& node) {
  Mat4 matrix;
  std::memcpy(static_cast<void*>(&matrix), numbers_of(item, "matrix", 16).data(), sizeof matrix);
  // An axis with no length says nothing of the rotation, so the other two do.
  Mat4 filled = matrix;
  Vec3 kept(1);
  for (int axis = 0; axis < 3; ++axis) {
    if (Vec3(matrix[axis]) != Vec3(0)) continue;
    filled[axis] = Vec4(cross(Vec3(matrix[(axis + 1) % 3]), Vec3(matrix[(axis + 2) % 3])), 0);
    kept[axis] = 0;
  }
  const Decomposed parts = decompose(filled);
  node.position = parts.position;
  node.rotation = parts.rotation;
  node.scale = parts.scale * kept;
  const Mat4 again = compose(node.position, node.rotation, node.scale);
  for (int axis = 0; axis < 3; ++axis) {
    if (nearly(again[axis], matrix[axis], 0.01f * length(matrix[axis]))) continue;
    item.warn("Its matrix has a shear, which glTF forbids and which is left out. Apply the node's transform.");
  }
}

std::vector<Mat4> instances_of(Reading& reading, const Members& attributes) {
  std::optional<std::size_t> count;
  const auto rows = [&]<class T>(std::string_view key, T) {
    if (!attributes.has(key)) return std::vector<T>();
    std::vector<T> all = reading.accessors.rows<T>(attributes, key, reading.accessors.named(attributes, key));
    if (count.value_or(all.size()) != all.size()) {
      refuse(attributes, fmt::format("\"{}\" has {} elements, but another has {}.", key, all.size(), *count));
    }
    count = all.size();
    return all;
  };
  const std::vector<Vec3> positions = rows("TRANSLATION", Vec3()), scales = rows("SCALE", Vec3());
  const std::vector<Vec4> rotations = rows("ROTATION", Vec4());
  std::vector<Mat4> instances(count.value_or(0));
  for (std::size_t at = 0; at < instances.size(); ++at) {
    instances[at] =
        compose(positions.empty() ? Vec3(0) : positions[at],
                rotations.empty() ? no_rotation : rotation_from(rotations[at]), scales.empty() ? Vec3(1) : scales[at]);
  }
  return instances;
}

void read_node(Reading& reading, const Members& item, ModelNode& node) {
  node.name = item.text("name");
  node.position = vector_of(item, "translation", Vec3(0));
  node.rotation = rotation_from(vector_of(item, "rotation", Vec4(0, 0, 0, 1)));
  node.scale = vector_of(item, "scale", Vec3(1));
  if (item.has("matrix") && !item.has("translation") && !item.has("rotation") && !item.has("scale"))
    place_by_matrix(item, node);
  node.mesh = optional_index(item, "mesh", reading.model.meshes.size(), "meshes");
  node.skin = optional_index(item, "skin", reading.count("skins"), "skins");
  node.light = optional_index(extension_of(item, lights_extension), "light", reading.model.lights.size(), "lights");
  if (node.mesh < 0 || reading.model.meshes[node.mesh].primitives.empty()) return;

  node.instances = instances_of(reading, extension_of(item, instancing_extension).object("attributes"));
  const std::size_t morphs = reading.model.meshes[node.mesh].primitives[0].geometry.morphs.size();
  const Members holder = item.has("weights") ? item : item_of(reading.root, "meshes", "mesh", node.mesh);
  if (morphs > 0) node.weights = numbers_of(holder, "weights", morphs);
  node.weights.resize(morphs);
}

/// With no scenes, every node shows.
void keep_main_scene(Reading& reading) {
  std::vector<ModelNode>& nodes = reading.model.nodes;
  const int main =
      std::max(optional_index(reading.root, "scene", std::max<std::size_t>(reading.count("scenes"), 1), "scenes"), 0);
  Bytes inside(nodes.size(), reading.count("scenes") == 0 ? 1 : 0), hidden(nodes.size());
  reading.each("scenes", "scene", [&](const Members& scene, int index) {
    for (const Json& value : scene.list("nodes")) {
      const int place = reading.node_places[index_from(scene, "nodes", value, nodes.size(), "nodes")];
      if (index == main) inside[place] = 1;
    }
  });
  reading.each("nodes", "node", [&](const Members& item, int index) {
    hidden[reading.node_places[index]] = extension_of(item, "KHR_node_visibility").flag("visible", true) ? 0 : 1;
  });
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    ModelNode& node = nodes[place];
    if (node.parent >= 0) inside[place] |= inside[node.parent];
    if (node.parent >= 0) hidden[place] |= hidden[node.parent];
    if (inside[place] == 0 || hidden[place] != 0)
      node = {node.name, node.parent, node.position, node.rotation, node.scale};
    if (node.mesh < 0) node.skin = -1;
  }
}

Skin skin_of(Reading& reading, const Members& item) {
  Skin skin;
  for (const Json& joint : item.list("joints")) {
    skin.joints.push_back(reading.node_places[index_from(item, "joints", joint, reading.node_places.size(), "nodes")]);
  }
  if (constexpr std::string_view key = "inverseBindMatrices"; item.has(key)) {
    skin.inverse_binds = reading.accessors.rows<Mat4>(item, key, reading.accessors.named(item, key));
    if (skin.inverse_binds.size() < skin.joints.size()) {
      refuse(item,
             fmt::format("It has {} joints, but only {} {}.", skin.joints.size(), skin.inverse_binds.size(), key));
    }
  }
  skin.inverse_binds.resize(skin.joints.size(), Mat4(1));
  return skin;
}

}  // namespace

void read_nodes(Reading& reading) {
  read_lights(reading);
  const std::vector<int> parents = parents_in(reading);
  order_nodes(reading, parents);
  reading.model.nodes.resize(parents.size());
  reading.each("nodes", "node", [&](const Members& item, int index) {
    ModelNode& node = reading.model.nodes[reading.node_places[index]];
    node.parent = parents[index] < 0 ? -1 : reading.node_places[parents[index]];
    read_node(reading, item, node);
  });
  keep_main_scene(reading);
  reading.each("skins", "skin",
               [&](const Members& item, int) { reading.model.skins.push_back(skin_of(reading, item)); });
}

}  // namespace reprise::importing::gltf
