#pragma once

#include <tiny_gltf.h>

#include <reprise/content/model.hpp>
#include <reprise/core/bytes.hpp>

namespace reprise::importing {

/// A glTF file with one buffer, as it is put together.
class Glb {
 public:
  /// Each returns the place of what it added.
  int add_view(ByteSpan bytes, int target = 0);
  int add_accessor(ByteSpan bytes, int type, int component, int target);
  /// With `bounded`, it has the least and greatest values that positions and times must state.
  template <class T>
  int add_floats(const std::vector<T>& items, int type, int target = 0, bool bounded = false) {
    const int index = add_accessor(bytes_of(items), type, TINYGLTF_COMPONENT_TYPE_FLOAT, target);
    if (bounded) bound(bytes_of(items));
    return index;
  }
  void add_extension(tinygltf::ExtensionMap& holder, const std::string& name, tinygltf::Value::Object members);

  template <class T>
  static ByteSpan bytes_of(const std::vector<T>& items) {
    return {reinterpret_cast<const u8*>(items.data()), items.size() * sizeof(T)};
  }
  template <int N>
  static std::vector<double> listed(glm::vec<N, float> v) {
    return {&v[0], &v[0] + N};
  }

  tinygltf::Model file;

 private:
  void bound(ByteSpan floats);
};

void write_materials(Glb& glb, const ModelData& model);

}  // namespace reprise::importing
