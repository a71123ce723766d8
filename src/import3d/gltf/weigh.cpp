#include <algorithm>

#include "import3d/gltf/reading.hpp"

namespace reprise::importing::gltf {
namespace {

/// For as many of its elements as will be read.
void weigh_accessor(Reading& reading, const Members& item, std::string_view key, u64 most_elements = ~u64{0}) {
  const Accessor& accessor = reading.accessors.named(item, key);
  reading.room.spend(item.place(), std::min(accessor.count, most_elements), accessor.width * sizeof(float));
  reading.unpacked.spend(item.place(), accessor.sparse_count, 1);
}

void weigh_attributes(Reading& reading, const Members& attributes, u64 most_elements) {
  for (const auto& [key, index] : attributes.json().get_ref<const Json::object_t&>()) {
    weigh_accessor(reading, attributes, key, most_elements);
  }
}

void weigh_primitive(Reading& reading, const Members& primitive) {
  const Members attributes = primitive.object("attributes");
  if (!attributes.has("POSITION")) return;
  const bool indexed = primitive.has("indices");
  const u64 corners = reading.accessors.named(indexed ? primitive : attributes, indexed ? "indices" : "POSITION").count;
  if (indexed) weigh_accessor(reading, primitive, "indices");
  // Loops, strips and fans are spelled out.
  constexpr std::array more_indices{0, 0, 2, 2, 0, 3, 3};
  reading.room.spend(primitive.place(), corners, more_indices[primitive.whole("mode", 4, 0, 6)] * sizeof(u32));
  // Vertices that no index names are left out, which is how many primitives can share one long accessor.
  weigh_attributes(reading, attributes, corners);
  for (std::size_t target = 0; target < primitive.list("targets").size(); ++target) {
    weigh_attributes(reading, item_of(primitive, "targets", "target", target), corners);
  }
}

}  // namespace

void weigh(Reading& reading) {
  Budget& room = reading.room;
  room.spend(reading.root.place(), reading.count("materials"), sizeof(ModelMaterial));
  std::vector<std::size_t> morph_counts;
  reading.each("meshes", "mesh", [&](const Members& mesh, int) {
    const std::size_t primitives = mesh.list("primitives").size();
    std::size_t& morphs = morph_counts.emplace_back();
    for (std::size_t index = 0; index < primitives; ++index) {
      const Members primitive = item_of(mesh, "primitives", "primitive", index);
      morphs = std::max(morphs, primitive.list("targets").size());
      if (morphs > most_morph_targets)
        refuse(primitive, fmt::format("It has {} morph targets.", morphs), "Keep to 1,024.");
      weigh_primitive(reading, primitive);
    }
    room.spend(mesh.place(), primitives + 1, sizeof(ModelPrimitive) + morphs * sizeof(MorphTarget));
  });
  reading.each("nodes", "node", [&](const Members& node, int) {
    const int mesh = optional_index(node, "mesh", morph_counts.size(), "meshes");
    room.spend(node.place(), 1, sizeof(ModelNode) + (mesh < 0 ? 0 : morph_counts[mesh] * sizeof(float)));
    if (!has_extension(node, instancing_extension)) return;
    const Members attributes = extension_of(node, instancing_extension).object("attributes");
    u64 count = 0;
    for (const std::string_view key : {"TRANSLATION", "ROTATION", "SCALE"}) {
      if (!attributes.has(key)) continue;
      count = std::max(count, reading.accessors.named(attributes, key).count);
      weigh_accessor(reading, attributes, key, 0);
    }
    room.spend(node.place(), count, sizeof(Mat4));
  });
  reading.each("skins", "skin", [&](const Members& skin, int) {
    room.spend(skin.place(), skin.list("joints").size() + 1, sizeof(Mat4) + sizeof(int));
    if (skin.has("inverseBindMatrices")) weigh_accessor(reading, skin, "inverseBindMatrices");
  });
  reading.each("animations", "animation", [&](const Members& animation, int) {
    const std::size_t channels = animation.list("channels").size(), samplers = animation.list("samplers").size();
    room.spend(animation.place(), channels + 1, sizeof(ClipTrack));
    for (std::size_t index = 0; index < channels; ++index) {
      const Members channel = item_of(animation, "channels", "channel", index);
      const Members sampler =
          item_of(animation, "samplers", "sampler", index_of(channel, "sampler", samplers, "samplers"));
      for (const std::string_view key : {"input", "output"}) weigh_accessor(reading, sampler, key);
    }
  });
}

}  // namespace reprise::importing::gltf
