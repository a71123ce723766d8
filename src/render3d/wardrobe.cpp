#include "render3d/wardrobe.hpp"

#include <utility>

namespace reprise::render3d {
namespace {

u64 packed(auto low, auto high) { return std::bit_cast<u32>(low) | u64{std::bit_cast<u32>(high)} << 32; }

u64 packed_bytes(auto... values) {
  u64 all = 0;
  ((all = all << 8 | static_cast<u8>(values)), ...);
  return all;
}

bool blends(const Material& material) {
  return material.see_through || material.color.a < 255 || material.blend == Blend::add;
}

Finish finish_of(const Material& material) {
  return {.shading = material.shading,
          .metalness = clamp01(material.metalness),
          .roughness = clamp01(material.roughness),
          .emissive = Vec3(linear_of(material.emissive)) * material.glow,
          .toon_steps = std::clamp(material.toon_steps, 2, 64),
          .alpha = blends(material) ? AlphaMode::blend : AlphaMode::opaque,
          .additive = material.blend == Blend::add,
          .double_sided = material.double_sided};
}

Finish finish_of(const ModelMaterial& material, const ModelData& model) {
  const auto map_of = [&](const ModelTexture& reading) -> FinishMap {
    if (reading.picture < 0 || reading.picture >= std::ssize(model.pictures)) return {};
    return {model.pictures[reading.picture].image, nullptr, reading};
  };
  return {.shading = material.unlit ? Shading::unlit : Shading::standard,
          .color = material.color,
          .metalness = material.metalness,
          .roughness = material.roughness,
          .emissive = material.emissive,
          .normal_strength = material.normal_strength,
          .occlusion_strength = material.occlusion_strength,
          .alpha = material.alpha,
          .alpha_cutoff = material.alpha_cutoff,
          .double_sided = material.double_sided,
          .color_map = map_of(material.color_map),
          .metal_rough_map = map_of(material.metal_rough_map),
          .normal_map = map_of(material.normal_map),
          .occlusion_map = map_of(material.occlusion_map),
          .emissive_map = map_of(material.emissive_map)};
}

}  // namespace

std::size_t Wardrobe::KeyHash::operator()(const Key& key) const {
  u64 hash = 0;
  for (const u64 part : key) hash = (std::rotl(hash, 29) ^ part) * 0x9e3779b97f4a7c15;
  return static_cast<std::size_t>(hash ^ hash >> 32);
}

void Wardrobe::refresh(std::span<const Texture* const> targets) {
  if (!needed_) needed_ = costumes_.size();
  // A material that changes in every frame leaves a costume behind each time.
  const bool cluttered = costumes_.size() > 2 * *needed_ + 256;
  if (!supplies_.refresh(targets) && !cluttered && waiting_customs_.empty()) return;
  for (CustomMaterial& material : std::exchange(waiting_customs_, {})) {
    std::erase_if(customs_, [&](const CustomMaterial& each) { return each.component == material.component; });
    customs_.push_back(std::move(material));
  }
  styles_.clear();
  outfits_.clear();
  costumes_.clear();
  part_styles_.clear();
  recent_ = nullptr;
  needed_.reset();
  ++edition_;
}

void Wardrobe::define(CustomMaterial material) { waiting_customs_.push_back(std::move(material)); }

template <class Make>
const Costume& Wardrobe::remembered(const Key& key, Make make) {
  if (recent_ == nullptr || recent_->first != key) {
    auto found = costumes_.find(key);
    if (found == costumes_.end()) found = costumes_.emplace(key, make()).first;
    recent_ = &*found;
  }
  return recent_->second;
}

u32 Wardrobe::add(Style style) {
  styles_.push_back(std::move(style));
  return static_cast<u32>(styles_.size() - 1);
}

u32 Wardrobe::faded(u32 style) {
  Style& solid = styles_[style];
  if (solid.blended()) return style;
  if (!solid.faded) {
    Style twin = solid;
    twin.finish.alpha = AlphaMode::blend;
    // It counted for nothing while it was opaque.
    if (solid.finish.alpha == AlphaMode::opaque) twin.finish.color.a = 1;
    solid.faded = add(std::move(twin));
  }
  return *solid.faded;
}

bool Wardrobe::shows(const MeshOptions& options, const Wearer& wearer) const {
  if (options.layer < layer_count) return options.visible;
  assets().warn(fmt::format("The layer of {} is {}, so it isn't drawn. Use 0 to {}.", wearer.name(), options.layer,
                            layer_count - 1));
  return false;
}

Costume Wardrobe::costume(const Mesh& mesh, const Material& material, const CustomMaterial* custom,
                          const Wearer& wearer) {
  if (!shows(mesh.options, wearer)) return {};
  const Key key{packed_bytes(mesh.kind, mesh.options.receives_shadow, mesh.options.outline, material.shading,
                             material.blend, material.double_sided, blends(material), material.filter),
                mesh.kind == Mesh::Kind::geometry ? mesh.geometry.key : static_cast<u64>(proportion_of(mesh)),
                packed(material.roughness, material.metalness),
                packed(material.emissive, material.glow),
                packed(material.toon_steps, custom != nullptr ? custom->component + 1 : 0),
                packed(material.repeat.x, material.repeat.y),
                material.map.key,
                material.normal_map.key};
  Costume costume = remembered(key, [&] { return mesh_costume(mesh, material, custom, wearer); });
  costume.size *= mesh.size;
  const Vec3 extent = abs(costume.size);
  // A plane's size has a 1 for the side that it lacks.
  const float thickness = mesh.kind == Mesh::Kind::plane ? 0 : extent.y,
              depth = mesh.kind == Mesh::Kind::quad ? 0 : extent.z;
  costume.ball.radius *= std::max({extent.x, thickness, depth});
  if (custom != nullptr && !custom->shader->vertex.empty())
    costume.ball.radius += std::max({extent.x, extent.y, extent.z});
  costume.tint = material.color;
  costume.casts = costume.casts && is_dense(material.color);
  return costume;
}

Costume Wardrobe::mesh_costume(const Mesh& mesh, const Material& material, const CustomMaterial* custom,
                               const Wearer& wearer) {
  const MeshShape shape = supplies_.shape(mesh, wearer);
  const auto color_map = supplies_.map(material.map, wearer), normal_map = supplies_.map(material.normal_map, wearer);
  if (!shape.geometry || !color_map || !normal_map) return {};
  Style style{shape.geometry, finish_of(material), false, mesh.options.receives_shadow, mesh.options.outline};
  Finish& finish = style.finish;
  finish.color_map = *color_map;
  finish.normal_map = *normal_map;
  for (ModelTexture* reading : {&finish.color_map.reading, &finish.normal_map.reading}) {
    reading->scale = material.repeat;
    reading->nearest = reading->nearest || material.filter == Filter::nearest;
    // So that a sprite's top edge shows nothing of its bottom one.
    if (material.see_through && material.repeat == Vec2(1)) reading->wrap_u = reading->wrap_v = Wrap::clamp;
  }
  if (custom != nullptr) {
    finish.custom = custom->shader;
    if (custom->transparent) finish.alpha = AlphaMode::blend;
  }
  const bool blended = style.blended(), casts = style.casts();
  return {true, add(std::move(style)), 1.f / shape.size, shape.ball, {}, blended, casts};
}

Costume Wardrobe::costume(const Model& model, const Wearer& wearer) {
  if (!shows(model.options, wearer)) return {};
  const Key key{~packed_bytes(model.options.receives_shadow, model.options.outline), model.asset.key, model.tinted.key};
  Costume costume = remembered(key, [&] { return model_costume(model, wearer); });
  costume.tint = model.tint;
  return costume;
}

Costume Wardrobe::model_costume(const Model& model, const Wearer& wearer) {
  const ModelShape* shape = supplies_.model(model.asset, wearer);
  if (shape == nullptr) return {};
  const ModelData& data = *shape->data;
  const auto is_tinted = [&](const ModelMaterial& material) { return AssetId(material.name) == model.tinted; };
  if (model.tinted && std::ranges::none_of(data.materials, is_tinted)) {
    assets().warn(fmt::format("A Model tints a material that '{}' lacks. Set its `tinted` to one of: {}.",
                              supplies_.name_of(model.asset), listed(data.materials, &ModelMaterial::name)));
  }
  const ModelMaterial plain;
  const MeshOptions& options = model.options;
  Outfit outfit{shape};
  for (const ModelShape::Part& part : shape->parts) {
    const ModelPrimitive& primitive = *part.primitive;
    const ModelMaterial& material = primitive.material < 0 ? plain : data.materials[primitive.material];
    const auto way = static_cast<int>(packed_bytes(part.skin >= 0, options.receives_shadow, options.outline));
    const auto [known, is_new] = part_styles_.try_emplace({&primitive, way});
    if (is_new) {
      known->second = add({{shape->data, &primitive.geometry},
                           finish_of(material, data),
                           part.skin >= 0,
                           options.receives_shadow,
                           options.outline});
    }
    const Style& own = styles_[known->second];
    outfit.parts.push_back({known->second, !model.tinted || is_tinted(material), own.blended(), own.casts()});
  }
  outfits_.push_back(std::move(outfit));
  return {.ready = true,
          .look = static_cast<u32>(outfits_.size() - 1),
          .ball = shape->ball,
          .has_lights = !shape->light_nodes.empty()};
}

}  // namespace reprise::render3d
