// What `inspect` counts in a model.

#include <cmath>

#include "facts.hpp"

namespace reprise::tool {

Facts model_facts(const ModelData& model) {
  Facts meshes = Facts::array(), materials = Facts::array(), pictures = Facts::array();
  Facts clips = Facts::array(), nodes = Facts::array();
  std::size_t all_primitives = 0, all_triangles = 0, all_vertices = 0;
  for (const ModelMesh& mesh : model.meshes) {
    std::size_t triangles = 0, vertices = 0;
    for (const ModelPrimitive& primitive : mesh.primitives) {
      triangles += primitive.geometry.triangle_count();
      vertices += primitive.geometry.positions.size();
    }
    meshes.push_back({{"name", mesh.name},
                      {"primitives", mesh.primitives.size()},
                      {"triangles", triangles},
                      {"vertices", vertices},
                      {"morph_targets", mesh.primitives.empty() ? 0 : mesh.primitives[0].geometry.morphs.size()}});
    all_primitives += mesh.primitives.size();
    all_triangles += triangles;
    all_vertices += vertices;
  }
  for (const ModelMaterial& material : model.materials) {
    materials.push_back({{"name", material.name},
                         {"alpha", std::array{"opaque", "mask", "blend"}[static_cast<int>(material.alpha)]},
                         {"unlit", material.unlit},
                         {"double_sided", material.double_sided}});
  }
  for (const auto& [name, image] : model.pictures) {
    pictures.push_back({{"name", name}, {"width", image ? image->width : 0}, {"height", image ? image->height : 0}});
  }
  for (const ModelClip& clip : model.clips) {
    clips.push_back(
        {{"name", clip.name}, {"seconds", std::round(clip.seconds * 1000.0) / 1000}, {"tracks", clip.tracks.size()}});
  }
  for (const ModelNode& node : model.nodes) {
    nodes.push_back({{"node", nodes.size()}, {"name", node.name}, {"parent", node.parent}, {"mesh", node.mesh}});
  }
  return {{"kind", "gltf"},
          {"meshes", model.meshes.size()},
          {"primitives", all_primitives},
          {"triangles", all_triangles},
          {"vertices", all_vertices},
          {"materials", model.materials.size()},
          {"pictures", model.pictures.size()},
          {"nodes", model.nodes.size()},
          {"lights", model.lights.size()},
          {"skins", model.skins.size()},
          {"animations", model.clips.size()},
          {"clip_list", clips},
          {"mesh_list", meshes},
          {"material_list", materials},
          {"picture_list", pictures},
          {"node_list", nodes}};
}

}  // namespace reprise::tool
