#include <algorithm>

#include "import/references.hpp"
#include "import3d/gltf/reading.hpp"

namespace reprise::importing::gltf {
namespace {

constexpr std::string_view glossiness_extension = "KHR_materials_pbrSpecularGlossiness";

Wrap wrap_of(const Members& sampler, std::string_view key) {
  const u64 code = optional_size(sampler, key);
  return code == 33071 ? Wrap::clamp : code == 33648 ? Wrap::mirror : Wrap::repeat;
}

class MaterialReader {
 public:
  explicit MaterialReader(Reading& reading) : reading_(reading) {}

  void read(const Members& item) {
    ModelMaterial material{.name = item.text("name")};
    sets_.clear();
    if (has_extension(item, glossiness_extension) && !item.has("pbrMetallicRoughness")) {
      const Members old = extension_of(item, glossiness_extension);
      material.color = vector_of(old, "diffuseFactor", Vec4(1));
      material.metalness = 0;
      // With a map, the factor alone would make a mirror of everything.
      material.roughness =
          old.has("specularGlossinessTexture") ? 0.6f : 1 - clamp01(number_of(old, "glossinessFactor", 1));
      read_map(old, "diffuseTexture", material.color_map);
    } else {
      const Members surface = item.object("pbrMetallicRoughness");
      material.color = vector_of(surface, "baseColorFactor", Vec4(1));
      material.metalness = clamp01(number_of(surface, "metallicFactor", 1));
      material.roughness = clamp01(number_of(surface, "roughnessFactor", 1));
      read_map(surface, "baseColorTexture", material.color_map);
      read_map(surface, "metallicRoughnessTexture", material.metal_rough_map);
    }
    read_map(item, "normalTexture", material.normal_map);
    read_map(item, "occlusionTexture", material.occlusion_map);
    read_map(item, "emissiveTexture", material.emissive_map);
    const float strength = number_of(extension_of(item, "KHR_materials_emissive_strength"), "emissiveStrength", 1);
    material.color = clamp(material.color, 0.f, 1.f);
    material.emissive = max(vector_of(item, "emissiveFactor", Vec3(0)) * strength, 0.f);
    material.normal_strength = number_of(item.object("normalTexture"), "scale", 1);
    material.occlusion_strength = clamp01(number_of(item.object("occlusionTexture"), "strength", 1));
    material.alpha = static_cast<AlphaMode>(choice_of(item, "alphaMode", {"OPAQUE", "MASK", "BLEND"}));
    material.alpha_cutoff = number_of(item, "alphaCutoff", 0.5f);
    material.double_sided = item.flag("doubleSided");
    material.unlit = has_extension(item, "KHR_materials_unlit");
    reading_.uv_sets.push_back(choose_sets(item));
    reading_.model.materials.push_back(std::move(material));
  }

 private:
  /// Sets 0 and 1 keep their own places, and a later one takes a place that is free.
  [[nodiscard]] std::array<int, 2> choose_sets(const Members& item) const {
    std::array<int, 2> chosen{0, 1};
    const auto is_free = [&](int set) { return std::ranges::count(sets_, set, &MapSet::second) == 0; };
    for (const auto& [map, set] : sets_) {
      if (std::ranges::count(chosen, set) == 0) {
        if (const auto place = std::ranges::find_if(chosen, is_free); place != chosen.end()) {
          *place = set;
        } else {
          item.warn("Its maps use over two sets of uvs, so one of them is left out. Make them share two.");
          map->picture = -1;
        }
      }
      map->second_uvs = chosen[1] == set;
    }
    return chosen;
  }

  void read_map(const Members& holder, std::string_view key, ModelTexture& map) {
    if (!holder.has(key)) return;
    const Members use = holder.object(key), transform = extension_of(use, "KHR_texture_transform");
    const Members texture =
        item_of(reading_.root, "textures", "texture", index_of(use, "index", reading_.count("textures"), "textures"));
    int image = optional_index(texture, "source", reading_.count("images"), "images");
    for (const char* name : {"EXT_texture_webp", "EXT_texture_avif", "KHR_texture_basisu", "MSFT_texture_dds"}) {
      if (image < 0) image = optional_index(extension_of(texture, name), "source", reading_.count("images"), "images");
    }
    if (image < 0)
      return texture.warn("It has no picture, so it is left out. Export the model with PNG or JPEG pictures.");
    map.picture = picture_for(image);
    if (const int index = optional_index(texture, "sampler", reading_.count("samplers"), "samplers"); index >= 0) {
      const Members sampler = item_of(reading_.root, "samplers", "sampler", index);
      map.wrap_u = wrap_of(sampler, "wrapS");
      map.wrap_v = wrap_of(sampler, "wrapT");
      map.nearest = optional_size(sampler, "magFilter") == 9728;
    }
    map.offset = vector_of(transform, "offset", Vec2(0));
    map.angle = number_of(transform, "rotation", 0);
    map.scale = vector_of(transform, "scale", Vec2(1));
    sets_.emplace_back(&map, transform.whole("texCoord", use.whole("texCoord", 0, 0, 255), 0, 255));
  }

  /// Only the images that materials use are read.
  int picture_for(int index) {
    std::vector<Picture>& pictures = reading_.model.pictures;
    if (const auto known = pictures_.find(index); known != pictures_.end()) return known->second;
    const Members item = item_of(reading_.root, "images", "image", index);
    const int view = optional_index(item, "bufferView", reading_.count("bufferViews"), "bufferViews");
    const std::string uri = item.text("uri");
    Picture& picture = pictures.emplace_back(Picture{fmt::format("{}#{}", reading_.loading.path(), index)});
    Bytes& embedded = reading_.result.embedded.emplace_back();
    try {
      std::optional<Bytes> file = data_in(uri);
      const bool is_own_file = view < 0 && !file;
      if (is_own_file) {
        picture.name = path_in(reading_.loading.path(), uri);
        file = reading_.loading.read_look(picture.name);
      }
      const ByteSpan bytes = file ? ByteSpan(*file) : reading_.storage.bytes_of(view);
      reading_.unpacked.spend(item.place(), bytes.size(), 1);
      picture.image = std::make_shared<const Image>(decode_image(bytes, pixels_));
      if (!is_own_file) embedded.assign(bytes.begin(), bytes.end());
    } catch (const ModelTooLarge&) {
      throw;
    } catch (const Error& error) {
      const std::string name = uri.empty() || uri.starts_with("data:") ? "" : fmt::format(" '{:.200}'", uri);
      item.warn(fmt::format("The picture{} can't be used, so the model is drawn without it. {}", name, error.what()));
    }
    return pictures_[index] = static_cast<int>(pictures.size()) - 1;
  }

  using MapSet = std::pair<ModelTexture*, int>;

  Reading& reading_;
  /// The TEXCOORD set of each map of the material in hand.
  std::vector<MapSet> sets_;
  std::map<int, int> pictures_;
  std::size_t pixels_ = 0;
};

}  // namespace

void read_materials(Reading& reading) {
  MaterialReader reader(reading);
  reading.each("materials", "material", [&](const Members& item, int) { reader.read(item); });
}

}  // namespace reprise::importing::gltf
