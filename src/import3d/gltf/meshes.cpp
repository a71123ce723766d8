#include <algorithm>
#include <numeric>

#include "import3d/gltf/corners.hpp"
#include "import3d/gltf/reading.hpp"
#include "import3d/srgb.hpp"

namespace reprise::importing::gltf {
namespace {

/// Takes the place of the lightest of the four, if it is heavier.
void add_influence(JointWeights& vertex, u16 joint, float weight) {
  int lightest = 0;
  for (int slot = 1; slot < 4; ++slot) lightest = vertex.weights[slot] < vertex.weights[lightest] ? slot : lightest;
  if (weight <= vertex.weights[lightest]) return;
  vertex.joints[lightest] = joint;
  vertex.weights[lightest] = weight;
}

class PrimitiveReader {
 public:
  PrimitiveReader(Reading& reading, const Members& primitive)
      : reading_(reading), primitive_(primitive), attributes_(primitive.object("attributes")) {}

  /// Nothing when it has nothing to draw.
  std::optional<ModelPrimitive> read() {
    const int material = optional_index(primitive_, "material", reading_.count("materials"), "materials");
    if (!attributes_.has("POSITION") || !read_corners()) return {};
    const std::array<int, 2> sets = material < 0 ? std::array{0, 1} : reading_.uv_sets[material];
    geometry_.positions = rows<Vec3>(attributes_, "POSITION");
    geometry_.normals = rows<Vec3>(attributes_, "NORMAL");
    for (Vec3& normal : geometry_.normals) normal = unit_or(normal, {0, 1, 0});
    geometry_.uvs = rows<Vec2>(attributes_, fmt::format("TEXCOORD_{}", sets[0]));
    geometry_.second_uvs = rows<Vec2>(attributes_, fmt::format("TEXCOORD_{}", sets[1]));
    if (attributes_.has("COLOR_0")) read_colors();
    if (attributes_.has("JOINTS_0") && attributes_.has("WEIGHTS_0")) read_skinning();
    for (std::size_t index = 0; index < primitive_.list("targets").size(); ++index) {
      const Members target = item_of(primitive_, "targets", "target", index);
      geometry_.morphs.push_back({rows<Vec3>(target, "POSITION"), rows<Vec3>(target, "NORMAL")});
    }
    return ModelPrimitive{std::move(geometry_), material};
  }

 private:
  [[nodiscard]] const Accessor& accessor_of(const Members& holder, const std::string& key) const {
    const auto decoded = draco_.attributes.find(key);
    return &holder == &attributes_ && decoded != draco_.attributes.end() ? decoded->second
                                                                         : reading_.accessors.named(holder, key);
  }

  /// Empty when it is absent. With `shares`, whole numbers count as normalized, though the file forgot to say so.
  template <class T>
  std::vector<T> rows(const Members& holder, const std::string& key, bool shares = false) {
    if (!holder.has(key)) return {};
    Accessor accessor = accessor_of(holder, key);
    accessor.normalized = accessor.normalized || shares;
    if (accessor.count != vertex_count_) {
      refuse(holder,
             fmt::format("\"{}\" has {} elements, but there are {} positions.", key, accessor.count, vertex_count_));
    }
    return reading_.accessors.rows<T>(holder, key, accessor, picks_);
  }

  bool read_corners() {
    auto mode = static_cast<Mode>(primitive_.whole("mode", 4, 0, 6));
    const bool compressed = has_extension(primitive_, draco_extension),
               indexed = compressed || primitive_.has("indices");
    if (compressed) draco_ = decode_draco(reading_, primitive_);
    vertex_count_ = accessor_of(attributes_, "POSITION").count;
    std::vector<u32> corners = std::move(draco_.indices);
    if (compressed) {
      // Draco gives separate triangles, even of a strip.
      mode = Mode::triangles;
    } else if (indexed) {
      corners = reading_.accessors.indices(reading_.accessors.named(primitive_, "indices"));
    } else {
      corners.resize(vertex_count_);
      std::iota(corners.begin(), corners.end(), 0u);
    }
    const auto past = std::ranges::find_if(corners, [&](u32 index) { return index >= vertex_count_; });
    if (past != corners.end()) {
      refuse(primitive_,
             fmt::format("Index {} is {}, but it has {} vertices.", past - corners.begin(), *past, vertex_count_));
    }
    corners = spelled_out(mode, std::move(corners));
    if (corners.empty()) return false;
    picks_ = pick_used(corners, vertex_count_);
    geometry_.topology = topology_of(mode);
    if (indexed || (mode != Mode::points && mode != Mode::lines && mode != Mode::triangles))
      geometry_.indices = std::move(corners);
    return true;
  }

  void read_colors() {
    if (accessor_of(attributes_, "COLOR_0").width == 3) {
      for (const Vec3 each : rows<Vec3>(attributes_, "COLOR_0", true))
        geometry_.colors.push_back(color_from_linear({each, 1}));
    } else {
      for (const Vec4 each : rows<Vec4>(attributes_, "COLOR_0", true))
        geometry_.colors.push_back(color_from_linear(each));
    }
  }

  void read_skinning() {
    std::vector<JointWeights>& skinning = geometry_.skinning;
    skinning.resize(geometry_.positions.size());
    for (int set = 0;; ++set) {
      const std::vector<Vec4> joints = rows<Vec4>(attributes_, fmt::format("JOINTS_{}", set));
      const std::vector<Vec4> weights = rows<Vec4>(attributes_, fmt::format("WEIGHTS_{}", set), true);
      if (joints.empty() || weights.empty()) break;
      for (std::size_t vertex = 0; vertex < skinning.size(); ++vertex) {
        for (int slot = 0; slot < 4; ++slot) {
          const float joint = joints[vertex][slot], weight = weights[vertex][slot];
          if (weight <= 0) continue;
          if (joint < 0 || joint > 65535) refuse(attributes_, fmt::format("\"JOINTS_{}\" names joint {}.", set, joint));
          add_influence(skinning[vertex], static_cast<u16>(joint), weight);
        }
      }
    }
    for (JointWeights& vertex : skinning) {
      const glm::dvec4 weights(vertex.weights);
      const double sum = weights.x + weights.y + weights.z + weights.w;
      if (std::abs(sum - 1) > 1e-6) vertex.weights = sum > 0 ? Vec4(weights / sum) : Vec4(1, 0, 0, 0);
    }
  }

  Reading& reading_;
  const Members& primitive_;
  Members attributes_;
  DracoPrimitive draco_;
  u64 vertex_count_ = 0;
  std::vector<u32> picks_;
  Geometry geometry_;
};

}  // namespace

void read_meshes(Reading& reading) {
  reading.each("meshes", "mesh", [&](const Members& item, int) {
    ModelMesh mesh{item.text("name")};
    std::size_t morphs = 0;
    for (std::size_t index = 0; index < item.list("primitives").size(); ++index) {
      const Members primitive = item_of(item, "primitives", "primitive", index);
      morphs = std::max(morphs, primitive.list("targets").size());
      if (std::optional<ModelPrimitive> read = PrimitiveReader(reading, primitive).read()) {
        mesh.primitives.push_back(std::move(*read));
      } else {
        primitive.warn("It has no positions, or too few to draw, so it is left out. Remove it from the model.");
      }
    }
    for (ModelPrimitive& primitive : mesh.primitives) primitive.geometry.morphs.resize(morphs);
    reading.model.meshes.push_back(std::move(mesh));
  });
}

}  // namespace reprise::importing::gltf
