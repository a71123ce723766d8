#include "import3d/writing/glb.hpp"

#include <algorithm>
#include <cstring>

namespace reprise::importing {

int Glb::add_view(ByteSpan bytes, int target) {
  file.buffers.resize(1);
  Bytes& data = file.buffers[0].data;
  tinygltf::BufferView& view = file.bufferViews.emplace_back();
  view.buffer = 0;
  view.byteOffset = data.size();
  view.byteLength = bytes.size();
  view.target = target;
  data.insert(data.end(), bytes.begin(), bytes.end());
  data.resize((data.size() + 3) / 4 * 4);
  return static_cast<int>(file.bufferViews.size()) - 1;
}

int Glb::add_accessor(ByteSpan bytes, int type, int component, int target) {
  tinygltf::Accessor& accessor = file.accessors.emplace_back();
  accessor.bufferView = add_view(bytes, target);
  accessor.type = type;
  accessor.componentType = component;
  accessor.count = bytes.size() / tinygltf::GetNumComponentsInType(type) / tinygltf::GetComponentSizeInBytes(component);
  return static_cast<int>(file.accessors.size()) - 1;
}

void Glb::bound(ByteSpan floats) {
  tinygltf::Accessor& accessor = file.accessors.back();
  const std::size_t width = tinygltf::GetNumComponentsInType(accessor.type);
  accessor.minValues.assign(width, 1e39);
  accessor.maxValues.assign(width, -1e39);
  for (std::size_t at = 0; at < accessor.count * width; ++at) {
    float number = 0;
    std::memcpy(&number, &floats[at * sizeof number], sizeof number);
    accessor.minValues[at % width] = std::min<double>(accessor.minValues[at % width], number);
    accessor.maxValues[at % width] = std::max<double>(accessor.maxValues[at % width], number);
  }
}

void Glb::add_extension(tinygltf::ExtensionMap& holder, const std::string& name, tinygltf::Value::Object members) {
  holder[name] = tinygltf::Value(std::move(members));
  if (std::ranges::count(file.extensionsUsed, name) == 0) file.extensionsUsed.push_back(name);
}

}  // namespace reprise::importing
