#include <algorithm>
#include <sstream>

#include <reprise/import3d/gltf.hpp>

#include "import3d/check.hpp"
#include "import3d/srgb.hpp"
#include "import3d/writing/glb.hpp"

namespace reprise::importing {
namespace {

constexpr int for_vertices = TINYGLTF_TARGET_ARRAY_BUFFER;

Vec4 xyzw_of(Quat rotation) { return {rotation.x, rotation.y, rotation.z, rotation.w}; }

int write_indices(Glb& glb, const Geometry& geometry) {
  constexpr int scalar = TINYGLTF_TYPE_SCALAR, target = TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER;
  if (geometry.positions.size() > 65535) {
    return glb.add_accessor(Glb::bytes_of(geometry.indices), scalar, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, target);
  }
  const std::vector<u16> narrow(geometry.indices.begin(), geometry.indices.end());
  return glb.add_accessor(Glb::bytes_of(narrow), scalar, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, target);
}

tinygltf::Primitive write_primitive(Glb& glb, const ModelPrimitive& from) {
  const Geometry& geometry = from.geometry;
  const auto add = [&](std::map<std::string, int>& attributes, const std::string& key, const auto& items, int type) {
    if (!items.empty()) attributes[key] = glb.add_floats(items, type, for_vertices, key == "POSITION");
  };
  std::vector<Vec4> colors(geometry.colors.size()), weights;
  std::ranges::transform(geometry.colors, colors.begin(), linear_from_color);
  std::vector<u16> joints;
  for (const JointWeights& vertex : geometry.skinning) {
    weights.push_back(vertex.weights);
    for (int slot = 0; slot < 4; ++slot) joints.push_back(vertex.weights[slot] > 0 ? vertex.joints[slot] : 0);
  }

  tinygltf::Primitive primitive;
  primitive.material = from.material;
  primitive.mode = std::array{TINYGLTF_MODE_TRIANGLES, TINYGLTF_MODE_LINE,
                              TINYGLTF_MODE_POINTS}[static_cast<int>(geometry.topology)];
  if (!geometry.indices.empty()) primitive.indices = write_indices(glb, geometry);
  add(primitive.attributes, "POSITION", geometry.positions, TINYGLTF_TYPE_VEC3);
  add(primitive.attributes, "NORMAL", geometry.normals, TINYGLTF_TYPE_VEC3);
  add(primitive.attributes, "TEXCOORD_0", geometry.uvs, TINYGLTF_TYPE_VEC2);
  add(primitive.attributes, "TEXCOORD_1", geometry.second_uvs, TINYGLTF_TYPE_VEC2);
  add(primitive.attributes, "COLOR_0", colors, TINYGLTF_TYPE_VEC4);
  add(primitive.attributes, "WEIGHTS_0", weights, TINYGLTF_TYPE_VEC4);
  if (!joints.empty()) {
    primitive.attributes["JOINTS_0"] = glb.add_accessor(Glb::bytes_of(joints), TINYGLTF_TYPE_VEC4,
                                                        TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT, for_vertices);
  }
  for (const MorphTarget& morph : geometry.morphs) {
    std::map<std::string, int>& target = primitive.targets.emplace_back();
    // glTF has no empty targets.
    const bool empty = morph.positions.empty() && morph.normals.empty();
    add(target, "POSITION", empty ? std::vector(geometry.positions.size(), Vec3(0)) : morph.positions,
        TINYGLTF_TYPE_VEC3);
    add(target, "NORMAL", morph.normals, TINYGLTF_TYPE_VEC3);
  }
  return primitive;
}

void write_instances(Glb& glb, const std::vector<Mat4>& instances, tinygltf::Node& node) {
  std::vector<Vec3> positions, scales;
  std::vector<Vec4> rotations;
  for (const Mat4& instance : instances) {
    const Decomposed parts = decompose(instance);
    positions.push_back(parts.position);
    rotations.push_back(xyzw_of(parts.rotation));
    scales.push_back(parts.scale);
  }
  const tinygltf::Value::Object attributes{
      {"TRANSLATION", tinygltf::Value(glb.add_floats(positions, TINYGLTF_TYPE_VEC3))},
      {"ROTATION", tinygltf::Value(glb.add_floats(rotations, TINYGLTF_TYPE_VEC4))},
      {"SCALE", tinygltf::Value(glb.add_floats(scales, TINYGLTF_TYPE_VEC3))}};
  glb.add_extension(node.extensions, "EXT_mesh_gpu_instancing", {{"attributes", tinygltf::Value(attributes)}});
}

void attach_light(Glb& glb, int light, auto& node) {
  glb.add_extension(node.extensions, "KHR_lights_punctual", {{"light", tinygltf::Value(light)}});
  // Later versions of the library go by this member.
  if constexpr (requires { node.light; }) node.light = light;
}

void write_nodes(Glb& glb, const ModelData& model) {
  glb.file.defaultScene = 0;
  glb.file.scenes.emplace_back().name = "Scene";
  for (const ModelNode& from : model.nodes) {
    (from.parent < 0 ? glb.file.scenes[0].nodes : glb.file.nodes[from.parent].children)
        .push_back(static_cast<int>(glb.file.nodes.size()));
    tinygltf::Node& node = glb.file.nodes.emplace_back();
    node.name = from.name;
    node.translation = Glb::listed(from.position);
    node.rotation = Glb::listed(xyzw_of(from.rotation));
    node.scale = Glb::listed(from.scale);
    node.mesh = from.mesh;
    node.skin = from.skin;
    node.weights.assign(from.weights.begin(), from.weights.end());
    if (from.light >= 0) attach_light(glb, from.light, node);
    if (!from.instances.empty()) write_instances(glb, from.instances, node);
  }
  for (const Skin& from : model.skins) {
    tinygltf::Skin& skin = glb.file.skins.emplace_back();
    skin.joints = from.joints;
    skin.inverseBindMatrices = glb.add_floats(from.inverse_binds, TINYGLTF_TYPE_MAT4);
  }
  for (const ModelLight& from : model.lights) {
    tinygltf::Light& light = glb.file.lights.emplace_back();
    light.type = std::array{"directional", "point", "spot"}[static_cast<int>(from.kind)];
    light.color = Glb::listed(from.color);
    light.intensity = from.intensity;
    light.range = from.range;
    light.spot.innerConeAngle = from.inner_angle;
    light.spot.outerConeAngle = from.outer_angle;
  }
}

/// A glTF animation ends at its last key, so this adds one that holds the last value.
void hold_until(ClipTrack& track, float seconds) {
  const auto width = static_cast<std::ptrdiff_t>(track.values.size() / track.times.size());
  if (track.interpolation == ClipTrack::Interpolation::cubic) std::fill_n(track.values.rbegin(), width / 3, 0.f);
  std::vector<float> last(track.values.end() - width, track.values.end());
  if (track.interpolation == ClipTrack::Interpolation::cubic) std::fill_n(last.begin(), width / 3, 0.f);
  track.values.insert(track.values.end(), last.begin(), last.end());
  track.times.push_back(seconds);
}

void write_clip(Glb& glb, ModelClip clip) {
  if (clip.tracks.empty()) fail("write_glb: The clip '{}' has no tracks. Give it one, or leave it out.", clip.name);
  if (std::ranges::all_of(clip.tracks, [&](const ClipTrack& track) { return track.times.back() < clip.seconds; })) {
    hold_until(clip.tracks[0], clip.seconds);
  }
  tinygltf::Animation& animation = glb.file.animations.emplace_back();
  animation.name = clip.name;
  std::map<std::vector<float>, int> inputs;
  for (const ClipTrack& track : clip.tracks) {
    constexpr std::array types{TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4, TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_SCALAR};
    const int property = static_cast<int>(track.property);
    tinygltf::AnimationChannel& channel = animation.channels.emplace_back();
    channel.sampler = static_cast<int>(animation.samplers.size());
    channel.target_node = track.node;
    channel.target_path = std::array{"translation", "rotation", "scale", "weights"}[property];
    if (!inputs.contains(track.times)) inputs[track.times] = glb.add_floats(track.times, TINYGLTF_TYPE_SCALAR, 0, true);
    tinygltf::AnimationSampler& sampler = animation.samplers.emplace_back();
    sampler.interpolation = std::array{"STEP", "LINEAR", "CUBICSPLINE"}[static_cast<int>(track.interpolation)];
    sampler.input = inputs[track.times];
    sampler.output = glb.add_floats(track.values, types[property]);
  }
}

}  // namespace
}  // namespace reprise::importing

namespace reprise {

Bytes write_glb(const ModelData& model) {
  using namespace importing;
  check_model(model, "write_glb");
  Glb glb;
  glb.file.asset.version = "2.0";
  glb.file.asset.generator = "Reprise";
  for (const ModelMesh& from : model.meshes) {
    if (from.primitives.empty())
      fail("write_glb: The mesh '{}' has no primitives. Give it one, or leave it out.", from.name);
    tinygltf::Mesh& mesh = glb.file.meshes.emplace_back();
    mesh.name = from.name;
    for (const ModelPrimitive& primitive : from.primitives) mesh.primitives.push_back(write_primitive(glb, primitive));
  }
  write_materials(glb, model);
  write_nodes(glb, model);
  for (const ModelClip& clip : model.clips) write_clip(glb, clip);

  std::ostringstream stream;
  try {
    tinygltf::TinyGLTF().WriteGltfSceneToStream(&glb.file, stream, false, true);
  } catch (const std::exception& error) {
    fail("write_glb: The model can't be written ({}). Make every name UTF-8.", error.what());
  }
  return {stream.view().begin(), stream.view().end()};
}

}  // namespace reprise
