#pragma once

#include <optional>

#include "import3d/gltf/fields.hpp"

namespace reprise::importing::gltf {

/// A .gltf or a .glb, opened.
struct Container {
  Json json;
  Bytes file;
  /// A .glb's binary chunk, within `file`.
  std::optional<ByteSpan> binary;
};

Container open_container(Loading& loading);
/// Refuses another version of glTF, lists that are too long, and required extensions that can't be honoured.
void require_readable(const Members& root);

// These two throw a BadInput with the cause and the fix, but no place.

/// What a "data:" uri holds, or nothing for another kind.
std::optional<Bytes> data_in(std::string_view uri);
/// The path of the file that a uri in `file` names.
std::string path_in(const std::string& file, std::string_view uri);

}  // namespace reprise::importing::gltf
