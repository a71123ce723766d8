#include "gl/scene/batches.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace reprise::gl3d {
namespace {

u8 kind_of(const FinishMap& map) { return map.target != nullptr ? 2 : map.image != nullptr; }

bool is_empty(const MeshBatch& batch) { return batch.instances.empty() || batch.geometry->positions.empty(); }

bool mentions(const CustomShader& custom, std::string_view word) {
  return custom.fragment.find(word) != std::string::npos || custom.helpers.find(word) != std::string::npos;
}

/// Adds what decides where its vertices go.
Recipe shaped(Recipe recipe, const MeshBatch& batch, const Finish& finish, const Uploaded& uploaded) {
  recipe.is_points = batch.geometry->topology == Topology::points;
  recipe.joint_count = batch.skinned ? uploaded.joint_count : 0;
  recipe.has_morphs = !batch.geometry->morphs.empty() && batch.finish->custom == nullptr;
  recipe.alpha_mode = static_cast<u8>(finish.alpha);
  return recipe;
}

Recipe recipe_for(const Workshop& shop, const MeshBatch& batch, const Finish& finish, MeshPass pass) {
  const Geometry& geometry = *batch.geometry;
  const bool is_custom = finish.custom != nullptr, is_picture = pass == MeshPass::picture;
  const bool has_surface = geometry.topology == Topology::triangles || !geometry.normals.empty();
  const bool is_lit =
      is_picture && has_surface && (is_custom ? mentions(*finish.custom, "lit") : finish.shading != Shading::unlit);

  Recipe recipe = is_lit ? shop.lighting.recipe : Recipe{};
  recipe.mesh_pass = static_cast<u8>(pass);
  recipe.is_lit = is_lit;
  if (is_picture) recipe.fog_kind = shop.lighting.recipe.fog_kind;
  if (!batch.receives_shadow) recipe.shadowed_suns = recipe.has_lamp_shadows = recipe.filters_shadows = 0;
  if (is_lit || is_custom) {
    recipe.has_normals = !geometry.normals.empty();
    recipe.is_double_sided = finish.double_sided;
  }
  if (is_picture || is_custom || finish.alpha != AlphaMode::opaque) {
    recipe.has_colors = !geometry.colors.empty();
    recipe.color_map = kind_of(finish.color_map);
  }
  if (is_custom || !is_picture) return recipe;
  if (finish.shading != Shading::unlit) recipe.emissive_map = kind_of(finish.emissive_map);
  if (!is_lit) return recipe;
  recipe.normal_map = kind_of(finish.normal_map);
  recipe.occlusion_map = kind_of(finish.occlusion_map);
  recipe.is_toon = finish.shading == Shading::toon;
  if (recipe.is_toon == 0) recipe.metal_rough_map = kind_of(finish.metal_rough_map);
  // Only what is glossy can show clouds.
  if (recipe.is_toon != 0 || (finish.roughness >= 0.5f && recipe.metal_rough_map == 0)) recipe.has_clouds = 0;
  return recipe;
}

void bind_maps(const Workshop& shop, const Finish& finish, const Recipe& recipe, const Linked& linked) {
  std::array<Vec4, 3 * map_slots.size()> readings{};
  std::size_t count = 0;
  for (std::size_t index = 0; index < map_slots.size(); ++index) {
    if (recipe.*map_slots[index].kind == 0) continue;
    const FinishMap& map = finish.*map_slots[index].map;
    Encoding encoding = &map == &finish.color_map || &map == &finish.emissive_map ? Encoding::srgb : Encoding::data;
    if (&map == &finish.color_map && finish.alpha != AlphaMode::opaque) encoding = Encoding::see_through;
    shop.cost.uploaded_texels += shop.pictures.bind(static_cast<GLuint>(first_map_unit + index), map, encoding,
                                                    shop.scene.anisotropy, shop.targets);

    const ModelTexture& reading = map.reading;
    const float cosine = std::cos(reading.angle), sine = std::sin(reading.angle);
    const auto row = [&](Vec2 part) { return reading.second_uvs ? Vec4(0, 0, part) : Vec4(part, 0, 0); };
    readings[3 * index] = row(Vec2(cosine, sine) * reading.scale);
    readings[3 * index + 1] = row(Vec2(-sine, cosine) * reading.scale);
    readings[3 * index + 2] = Vec4(reading.offset, 0, 0);
    count = 3 * index + 3;
  }
  if (count > 0) glUniform4fv(linked.readings, static_cast<GLsizei>(count), &readings.front().x);
}

/// Returns null for a custom finish that doesn't compile.
const Linked* use_finish(const Workshop& shop, const MeshBatch& batch, const Finish& finish, const Uploaded& uploaded,
                         MeshPass pass) {
  const Recipe recipe = shaped(recipe_for(shop, batch, finish, pass), batch, finish, uploaded);
  const Linked* linked = finish.custom ? shop.shaders.use(recipe, finish.custom) : &shop.shaders.use(recipe);
  if (linked == nullptr) return nullptr;
  const bool adds = finish.additive && finish.alpha == AlphaMode::blend;
  const std::array<Vec4, 4> values{
      finish.color, Vec4(finish.shading == Shading::unlit ? Vec3(0) : finish.emissive, finish.alpha_cutoff),
      Vec4(finish.metalness, finish.roughness, std::max(finish.toon_steps, 2), adds),
      Vec4(finish.normal_strength, finish.occlusion_strength, batch.geometry->morphs.size(),
           batch.geometry->positions.size())};
  linked->give(values);
  bind_maps(shop, finish, recipe, *linked);
  return linked;
}

}  // namespace

void BatchPainter::begin(const Workshop& shop) {
  gathered_.clear();
  placed_.clear();
  const auto gather = [&](const std::vector<MeshBatch>& batches) {
    for (const MeshBatch& batch : batches) {
      Placed& placed = placed_[batch.instances.data()];
      if (placed.count >= batch.instances.size()) continue;
      placed = {gathered_.size(), batch.instances.size()};
      gathered_.insert(gathered_.end(), batch.instances.begin(), batch.instances.end());
    }
  };
  gather(shop.scene.backdrop.solid);
  gather(shop.scene.backdrop.blended);
  gather(shop.scene.solid);
  gather(shop.scene.blended);
  for (const ShadowView& shadow : shop.scene.shadows) gather(shadow.batches);
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(gathered_.size() * sizeof(MeshInstance)), gathered_.data(),
               GL_STREAM_DRAW);
  numbers_.fill(numbers_unit, shop.scene.numbers, shop.abilities);
}

/// OpenGL ES 3.0 can't start a draw at a given instance.
void BatchPainter::point_attributes_at(const MeshBatch& batch) {
  constexpr GLsizei stride = sizeof(MeshInstance);
  const std::size_t start = placed_[batch.instances.data()].first * stride;
  GLuint attribute = Uploaded::first_instance_attribute;
  glBindBuffer(GL_ARRAY_BUFFER, instances_.name());
  for (std::size_t row = 0; row < 3; ++row) {
    glVertexAttribPointer(attribute++, 4, GL_FLOAT, GL_FALSE, stride, at_byte(start + row * sizeof(Vec4)));
  }
  for (const std::size_t color : {offsetof(MeshInstance, tint), offsetof(MeshInstance, flash)}) {
    glVertexAttribPointer(attribute++, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, at_byte(start + color));
  }
  glVertexAttribIPointer(attribute, 2, GL_UNSIGNED_INT, stride, at_byte(start + offsetof(MeshInstance, first_joint)));
}

Uploaded& BatchPainter::upload(const Workshop& shop, const MeshBatch& batch) {
  Uploaded& uploaded = geometries_.of(batch.geometry);
  if (!uploaded.attributes.exists()) uploaded.fill(*batch.geometry, shop.abilities);
  return uploaded;
}

void BatchPainter::draw_solids(const Workshop& shop, std::span<const MeshBatch> batches) {
  by_size_.clear();
  for (const MeshBatch& batch : batches) {
    if (is_empty(batch)) continue;
    const Vec3 own = upload(shop, batch).size;
    float size = 0;
    for (const Vec4& row : batch.instances.front().rows) size += glm::dot(glm::abs(Vec3(row)), own);
    by_size_.emplace_back(std::isnan(size) ? 0 : size, &batch);
  }
  std::ranges::sort(by_size_);
  for (const auto& [size, batch] : by_size_) draw(shop, {batch, 1}, MeshPass::picture, shop.to_clip);
}

void BatchPainter::draw(const Workshop& shop, std::span<const MeshBatch> batches, MeshPass pass, const Mat4& to_clip) {
  constexpr std::array<GLenum, 3> modes{GL_TRIANGLES, GL_LINES, GL_POINTS};
  for (const MeshBatch& batch : batches) {
    if (is_empty(batch) || (pass == MeshPass::outline && !batch.outline)) continue;
    const Geometry& geometry = *batch.geometry;
    Uploaded& uploaded = upload(shop, batch);

    const Linked* linked = use_finish(shop, batch, *batch.finish, uploaded, pass);
    if (linked == nullptr) {
      // It is black, whatever its tint, and gives off magenta.
      const Finish stand_in{.shading = Shading::toon, .color = {0, 0, 0, 1}, .emissive = {1, 0, 1}};
      linked = use_finish(shop, batch, stand_in, uploaded, pass);
    }
    linked->look_through(to_clip);
    if (!geometry.morphs.empty()) uploaded.morphs.bind(morphs_unit);
    // A wall with one face still casts a shadow from behind.
    (batch.finish->double_sided || pass == MeshPass::shadow ? glDisable : glEnable)(GL_CULL_FACE);
    glFrontFace(batch.mirrored ? GL_CW : GL_CCW);
    glBindVertexArray(uploaded.attributes.name());
    point_attributes_at(batch);

    const GLenum mode = modes[static_cast<int>(geometry.topology)];
    const auto corners = static_cast<GLsizei>(geometry.corner_count());
    const auto count = static_cast<GLsizei>(batch.instances.size());
    if (geometry.indices.empty()) {
      glDrawArraysInstanced(mode, 0, corners, count);
    } else {
      glDrawElementsInstanced(mode, corners, GL_UNSIGNED_INT, nullptr, count);
    }
    ++shop.cost.draw_calls;
  }
}

}  // namespace reprise::gl3d
