#pragma once

#include "import3d/cooked_model.hpp"
#include "import3d/gltf/accessors.hpp"

namespace reprise::importing::gltf {

inline constexpr std::string_view draco_extension = "KHR_draco_mesh_compression";
inline constexpr std::string_view instancing_extension = "EXT_mesh_gpu_instancing";
inline constexpr std::string_view lights_extension = "KHR_lights_punctual";

/// One file on its way to being a model.
struct Reading {
  Reading(Loading& from, const Members& json, std::optional<ByteSpan> binary, u64 most_bytes)
      : loading(from), root(json), room(most_bytes), unpacked(most_bytes), storage(from, json, binary, unpacked) {}

  [[nodiscard]] std::size_t count(std::string_view list) const { return root.list(list).size(); }
  void each(std::string_view list, std::string_view noun, const std::function<void(const Members&, int)>& visit) const {
    read_each(loading, root, list, noun, visit);
  }

  Loading& loading;
  const Members& root;
  /// For the model, and for what is read and decompressed on the way.
  Budget room;
  Budget unpacked;
  Storage storage;
  Accessors accessors{loading, root, storage};

  ImportedModel result;
  ModelData& model = result.model;
  /// For each material, the TEXCOORD sets that become `uvs` and `second_uvs`.
  std::vector<std::array<int, 2>> uv_sets;
  /// For each of the file's nodes, its place in the model.
  std::vector<int> node_places;
};

// In this order.

/// Spends what the whole model will take, so that one too large is refused before any of it is read.
void weigh(Reading& reading);
void read_materials(Reading& reading);
void read_meshes(Reading& reading);
void read_nodes(Reading& reading);
void read_clips(Reading& reading);

/// A primitive's compressed part.
struct DracoPrimitive {
  std::vector<u32> indices;
  std::map<std::string, Accessor> attributes;
  std::map<std::string, Bytes> bytes;
};
DracoPrimitive decode_draco(Reading& reading, const Members& primitive);

}  // namespace reprise::importing::gltf
