#include <draco/compression/decode.h>
#include <draco/core/varint_decoding.h>
#include <draco/metadata/metadata_decoder.h>

#include "import3d/gltf/reading.hpp"

namespace reprise::importing::gltf {
namespace {

constexpr std::string_view draco_damage = "Its compressed data is damaged.";

draco::DecoderBuffer draco_buffer(ByteSpan bytes) {
  draco::DecoderBuffer buffer;
  buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
  return buffer;
}

/// The decoder makes room for whatever the header asks, so that is paid for first.
void weigh_draco(Reading& reading, const Members& extension, ByteSpan bytes) {
  constexpr std::size_t header_size = 11;
  constexpr u8 triangle_mesh = 1, edgebreaker = 1, has_metadata = 0x80;
  if (bytes.size() < header_size || std::memcmp(bytes.data(), "DRACO", 5) != 0) refuse(extension, draco_damage);
  if (bytes[5] != 2 || bytes[6] != 2 || bytes[7] != triangle_mesh) {
    refuse(extension, "It isn't a triangle mesh in Draco's format 2.2, as glTF requires.", "Export it without Draco.");
  }
  draco::DecoderBuffer buffer = draco_buffer(bytes.subspan(header_size));
  buffer.set_bitstream_version(DRACO_BITSTREAM_VERSION(2, 2));
  draco::GeometryMetadata metadata;
  u8 traversal = 0;
  // Of faces and of vertices, in an order that depends on the method.
  u32 first = 0, second = 0;
  if (((bytes[10] & has_metadata) != 0 && !draco::MetadataDecoder().DecodeGeometryMetadata(&buffer, &metadata)) ||
      (bytes[8] == edgebreaker && !buffer.Decode(&traversal)) || !draco::DecodeVarint(&first, &buffer) ||
      !draco::DecodeVarint(&second, &buffer)) {
    refuse(extension, draco_damage);
  }
  reading.unpacked.spend(extension.place(), u64{first} + second, 16);
}

std::optional<Component> component_from(draco::DataType type) {
  if (type == draco::DT_FLOAT32) return Component::real;
  if (type < draco::DT_INT8 || type > draco::DT_UINT32) return {};
  // The six kinds of whole number come in the same order in both.
  return static_cast<Component>(static_cast<int>(Component::byte) + (type - draco::DT_INT8));
}

}  // namespace

DracoPrimitive decode_draco(Reading& reading, const Members& primitive) {
  const Members extension = extension_of(primitive, draco_extension), ids = extension.object("attributes");
  const ByteSpan bytes =
      reading.storage.bytes_of(index_of(extension, "bufferView", reading.count("bufferViews"), "bufferViews"));
  weigh_draco(reading, extension, bytes);
  draco::DecoderBuffer buffer = draco_buffer(bytes);
  draco::Mesh mesh;
  try {
    if (!draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh).ok()) refuse(extension, draco_damage);
  } catch (const std::exception&) {
    refuse(extension, draco_damage);
  }

  DracoPrimitive result;
  result.indices.reserve(std::size_t{mesh.num_faces()} * 3);
  for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
    for (const draco::PointIndex& corner : mesh.face(face)) result.indices.push_back(corner.value());
  }
  const Members attributes = primitive.object("attributes");
  for (const auto& [key, id] : ids.json().get_ref<const Json::object_t&>()) {
    if (!attributes.has(key)) continue;
    const Accessor& declared = reading.accessors.named(attributes, key);
    const draco::PointAttribute* attribute = mesh.GetAttributeByUniqueId(static_cast<u32>(size_of(ids, key)));
    const std::optional<Component> component = attribute ? component_from(attribute->data_type()) : std::nullopt;
    if (!component || !attribute->buffer() || attribute->num_components() != declared.width) {
      refuse(extension, fmt::format("Its compressed data has no {:.60} that fits accessor {}.", key, declared.index));
    }
    const std::size_t size = declared.width * size_of(*component), count = mesh.num_points();
    reading.unpacked.spend(extension.place(), count, declared.width * sizeof(float));
    if (!attribute->is_mapping_identity() && attribute->indices_map_size() < count) refuse(extension, draco_damage);
    Bytes& values = result.bytes[key] = Bytes(count * size);
    for (u32 point = 0; point < count; ++point) {
      const auto start = static_cast<u64>(attribute->GetBytePos(attribute->mapped_index(draco::PointIndex(point))));
      if (start + size > attribute->buffer()->data_size()) refuse(extension, draco_damage);
      std::memcpy(&values[point * size], attribute->buffer()->data() + start, size);
    }
    result.attributes[key] = {.index = declared.index,
                              .count = count,
                              .width = declared.width,
                              .component = *component,
                              .normalized = declared.normalized,
                              .elements = {.stride = size},
                              .decoded = values};
  }
  return result;
}

}  // namespace reprise::importing::gltf
