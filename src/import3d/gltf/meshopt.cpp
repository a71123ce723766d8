#include <meshoptimizer.h>

#include "import3d/gltf/storage.hpp"

namespace reprise::importing::gltf {
namespace {

enum class MeshoptMode : u8 { attributes, triangles, indices };
enum class MeshoptFilter : u8 { none, octahedral, quaternion, exponential, color };

/// The library only asserts these.
bool is_decodable(MeshoptMode mode, MeshoptFilter filter, u64 count, u64 stride) {
  if (mode != MeshoptMode::attributes) {
    return filter == MeshoptFilter::none && (stride == 2 || stride == 4) &&
           (mode == MeshoptMode::indices || count % 3 == 0);
  }
  if (filter == MeshoptFilter::octahedral || filter == MeshoptFilter::color) return stride == 4 || stride == 8;
  return filter == MeshoptFilter::quaternion ? stride == 8 : stride > 0 && stride % 4 == 0;
}

void require_library(const Members& extension, int least_version, std::string_view feature) {
  if (MESHOPTIMIZER_VERSION >= least_version) return;
  refuse(extension, fmt::format("It uses {}, which this build's meshoptimizer is too old for.", feature),
         "Build Reprise with meshoptimizer 1.0, or compress the model with EXT_meshopt_compression.");
}

}  // namespace

Bytes decode_meshopt(const Members& extension, ByteSpan compressed, u64 length) {
  const auto mode = static_cast<MeshoptMode>(choice_of(extension, "mode", {"ATTRIBUTES", "TRIANGLES", "INDICES"}));
  const auto filter = static_cast<MeshoptFilter>(
      choice_of(extension, "filter", {"NONE", "OCTAHEDRAL", "QUATERNION", "EXPONENTIAL", "COLOR"}));
  const u64 count = size_of(extension, "count"), stride = size_of(extension, "byteStride");
  if (stride > 256 || count == 0 || !is_decodable(mode, filter, count, stride)) {
    refuse(extension, fmt::format("Its mode and filter can't have {} elements of {} bytes.", count, stride));
  }
  if (count * stride != length) {
    refuse(extension, fmt::format("It comes to {} bytes, but its view has {}.", count * stride, length));
  }
  constexpr u8 second_codec = 0xa1;
  if (mode == MeshoptMode::attributes && !compressed.empty() && compressed[0] == second_codec) {
    require_library(extension, 230, "vertex codec 1");
  }
  if (filter == MeshoptFilter::color) require_library(extension, 250, "the COLOR filter");

  Bytes bytes(length);
  using Decode = int (*)(void*, std::size_t, std::size_t, const u8*, std::size_t);
  const Decode decode = mode == MeshoptMode::attributes  ? meshopt_decodeVertexBuffer
                        : mode == MeshoptMode::triangles ? Decode{meshopt_decodeIndexBuffer}
                                                         : Decode{meshopt_decodeIndexSequence};
  if (decode(bytes.data(), count, stride, compressed.data(), compressed.size()) != 0) {
    refuse(extension, "Its compressed data is damaged.");
  }
  if (filter == MeshoptFilter::octahedral) meshopt_decodeFilterOct(bytes.data(), count, stride);
  if (filter == MeshoptFilter::quaternion) meshopt_decodeFilterQuat(bytes.data(), count, stride);
  if (filter == MeshoptFilter::exponential) meshopt_decodeFilterExp(bytes.data(), count, stride);
#if MESHOPTIMIZER_VERSION >= 250
  if (filter == MeshoptFilter::color) meshopt_decodeFilterColor(bytes.data(), count, stride);
#endif
  return bytes;
}

}  // namespace reprise::importing::gltf
