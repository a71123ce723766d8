#include <reprise/import3d/gltf.hpp>

#include "import3d/gltf/reading.hpp"
#include "import3d/read_gltf.hpp"

namespace reprise {

importing::ImportedModel importing::read_gltf(Loading& loading, u64 most_bytes) {
  const gltf::Container container = gltf::open_container(loading);
  const Members root(loading, container.json, loading.path());
  gltf::require_readable(root);
  loading.require_no_problems();

  gltf::Reading reading(loading, root, container.binary, most_bytes);
  gltf::weigh(reading);
  gltf::read_materials(reading);
  gltf::read_meshes(reading);
  gltf::read_nodes(reading);
  gltf::read_clips(reading);
  check_model(reading.model, loading.path(), reading.node_places);
  reading.result.buffer_files = reading.storage.files();
  return std::move(reading.result);
}

ModelData import_gltf(Loading& loading) { return importing::read_gltf(loading).model; }

}  // namespace reprise
