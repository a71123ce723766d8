#define STB_IMAGE_WRITE_STATIC
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

#include <algorithm>

#include "import3d/writing/glb.hpp"

namespace reprise::importing {
namespace {

using tinygltf::Value;

/// The place of each picture among the file's images, or -1 for one that has no image.
std::vector<int> write_pictures(Glb& glb, const ModelData& model) {
  std::vector<int> places;
  for (const Picture& picture : model.pictures) {
    places.push_back(picture.image ? static_cast<int>(glb.file.images.size()) : -1);
    if (!picture.image) continue;
    Bytes png;
    const auto append = [](void* to, void* bytes, int count) {
      ByteWriter(*static_cast<Bytes*>(to)).raw(bytes, count);
    };
    stbi_write_png_to_func(append, &png, picture.image->width, picture.image->height, 4, picture.image->pixels.data(),
                           0);
    tinygltf::Image& image = glb.file.images.emplace_back();
    image.name = picture.name;
    image.mimeType = "image/png";
    image.bufferView = glb.add_view(png);
  }
  return places;
}

template <class Info>
void write_map(Glb& glb, const std::vector<int>& images, const ModelTexture& map, Info& info) {
  if (map.picture < 0 || images[map.picture] < 0) return;
  constexpr std::array wraps{TINYGLTF_TEXTURE_WRAP_REPEAT, TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE,
                             TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT};
  info.index = static_cast<int>(glb.file.textures.size());
  info.texCoord = map.second_uvs ? 1 : 0;
  tinygltf::Texture& texture = glb.file.textures.emplace_back();
  texture.source = images[map.picture];
  texture.sampler = info.index;
  tinygltf::Sampler& sampler = glb.file.samplers.emplace_back();
  sampler.wrapS = wraps[static_cast<int>(map.wrap_u)];
  sampler.wrapT = wraps[static_cast<int>(map.wrap_v)];
  sampler.magFilter = map.nearest ? TINYGLTF_TEXTURE_FILTER_NEAREST : TINYGLTF_TEXTURE_FILTER_LINEAR;
  if (map.offset == Vec2(0) && map.angle == 0 && map.scale == Vec2(1)) return;
  const auto pair = [](Vec2 v) { return Value(Value::Array{Value(double{v.x}), Value(double{v.y})}); };
  glb.add_extension(info.extensions, "KHR_texture_transform",
                    {{"offset", pair(map.offset)}, {"rotation", Value(double{map.angle})}, {"scale", pair(map.scale)}});
}

}  // namespace

void write_materials(Glb& glb, const ModelData& model) {
  const std::vector<int> images = write_pictures(glb, model);
  for (const ModelMaterial& from : model.materials) {
    tinygltf::Material& material = glb.file.materials.emplace_back();
    tinygltf::PbrMetallicRoughness& surface = material.pbrMetallicRoughness;
    material.name = from.name;
    surface.baseColorFactor = Glb::listed(from.color);
    surface.metallicFactor = from.metalness;
    surface.roughnessFactor = from.roughness;
    material.normalTexture.scale = from.normal_strength;
    material.occlusionTexture.strength = from.occlusion_strength;
    material.alphaMode = std::array{"OPAQUE", "MASK", "BLEND"}[static_cast<int>(from.alpha)];
    if (from.alpha == AlphaMode::mask) material.alphaCutoff = from.alpha_cutoff;
    material.doubleSided = from.double_sided;
    if (from.unlit) glb.add_extension(material.extensions, "KHR_materials_unlit", {});

    const float strength = std::max({from.emissive.r, from.emissive.g, from.emissive.b, 1.f});
    material.emissiveFactor = Glb::listed(from.emissive / strength);
    if (strength > 1) {
      glb.add_extension(material.extensions, "KHR_materials_emissive_strength",
                        {{"emissiveStrength", Value(double{strength})}});
    }
    write_map(glb, images, from.color_map, surface.baseColorTexture);
    write_map(glb, images, from.metal_rough_map, surface.metallicRoughnessTexture);
    write_map(glb, images, from.normal_map, material.normalTexture);
    write_map(glb, images, from.occlusion_map, material.occlusionTexture);
    write_map(glb, images, from.emissive_map, material.emissiveTexture);
  }
}

}  // namespace reprise::importing
