#include "render3d/roster.hpp"

#include <utility>

#include "render3d/blending.hpp"

namespace reprise::render3d {
namespace {

using Poses = Chunk::Column<Interpolated3D>;

Interpolated3D standing_at(const Decomposed& pose) { return {pose, pose, true}; }

void fade(Chunk& chunk, u32 row, float opacity, bool is_model, Wardrobe& wardrobe) {
  const u32 bit = 1U << row;
  Color& tint = chunk.instances[row].tint;
  chunk.opacities[row] = Color().faded(opacity).a;
  if (chunk.opacities[row] == 0) chunk.shown &= ~bit;
  if (is_model || chunk.opacities[row] == 255) return;
  tint = tint.faded(opacity);
  chunk.looks[row] = wardrobe.faded(chunk.looks[row]);
  chunk.blended |= bit;
  if (!is_dense(tint)) chunk.casting &= ~bit;
}

template <class Placed, class Dress>
void fill_troop(Troop& troop, const std::vector<Placed>& all, Dress dress) {
  troop.resize(all.size());
  std::size_t first = 0;
  for (Chunk& chunk : troop.chunks) {
    chunk.reset(static_cast<u32>(std::min<std::size_t>(Chunk::capacity, all.size() - first)));
    chunk.posed = 0;
    Poses poses;
    for (u32 row = 0; row < chunk.count; ++row) {
      const Placed& placed = all[first++];
      dress(chunk, row, placed);
      poses[row] = standing_at({placed.place.position, placed.place.rotation, placed.place.scale});
    }
    chunk.place(poses.data(), 1);
  }
}

}  // namespace

/// One table in one frame.
struct Roster::Sweep {
  /// Null when the table lacks it.
  template <class T>
  [[nodiscard]] const T* column() const {
    return store.column<const T>(table, detail::index_of<T>());
  }

  template <class T>
  [[nodiscard]] bool written(u32 first) const {
    const u64* stamps = store.cell(table, detail::index_of<T>()).stamps;
    return stamps != nullptr &&
           std::max(stamps[detail::stamp_all], stamps[detail::stamp_chunks + first / Chunk::capacity]) > seen;
  }

  void dress(Chunk& chunk, u32 first, bool of_models) const {
    static constexpr Material plain;
    const auto* models = column<Model>();
    const auto* meshes = column<Mesh>();
    const auto* materials = column<Material>();
    for (u32 row = 0, at = first; row < chunk.count; ++row, ++at) {
      const Wearer wearer{&holder, table.entities[at]};
      if (of_models) {
        chunk.dress(row, wardrobe.costume(models[at], wearer), models[at].options);
      } else {
        const Material& material = materials != nullptr ? materials[at] : plain;
        chunk.dress(row, wardrobe.costume(meshes[at], material, custom, wearer), meshes[at].options);
      }
    }
  }

  void place(Chunk& chunk, u32 first, u32 offset_rows, bool of_models) const {
    const auto* kept = column<Interpolated3D>();
    const bool placed = kept != nullptr && std::all_of(kept + first, kept + first + chunk.count,
                                                       [](const auto& each) { return each.placed; });
    if (placed && offset_rows == 0 && chunk.count % 4 == 0) {
      chunk.motion = chunk.place(kept + first, alpha) ? Chunk::Motion::moving : Chunk::Motion::still;
      return;
    }
    Poses poses;
    for (u32 row = 0; row < chunk.count; ++row) {
      const Entity entity = table.entities[first + row];
      if (has_row(offset_rows & chunk.shown, row)) {
        const Drawn drawn = drawn_with_offsets(holder, entity, alpha);
        poses[row] = standing_at(drawn.pose);
        chunk.instances[row].flash = drawn.flash;
        fade(chunk, row, drawn.opacity, of_models, wardrobe);
      } else {
        const bool blends = kept != nullptr && kept[first + row].placed;
        poses[row] = blends ? kept[first + row] : standing_at(present_pose(holder, entity));
      }
    }
    // A parent's move writes nothing in its children's table.
    const bool moves = chunk.place(poses.data(), alpha) || (!placed && table.in_hierarchy);
    chunk.motion = moves ? Chunk::Motion::moving : placed ? Chunk::Motion::still : Chunk::Motion::unblended;
  }

  const World& holder;
  const detail::Store& store;
  const detail::Table& table;
  Wardrobe& wardrobe;
  const CustomMaterial* custom;
  float alpha;
  u64 seen;
};

void Roster::watch(detail::Store& store) {
  using detail::index_of;
  for (const u32 type :
       {index_of<Mesh>(), index_of<Material>(), index_of<Model>(), index_of<Interpolated3D>(), index_of<Transform>()}) {
    store.track(type);
  }
}

void Roster::update_troop(const Sweep& sweep, Troop& troop) const {
  const detail::Table& table = sweep.table;
  troop.resize(table.count);
  troop.holder = &sweep.holder;
  troop.entities = table.entities;
  troop.hidden = table.in_hierarchy ? &hidden_ : nullptr;
  u32 first = 0;
  for (Chunk& chunk : troop.chunks) {
    const u32 rows = std::min(Chunk::capacity, table.count - first);
    const u32 offset_rows = offset_.among(table.entities + first, rows);
    const bool written =
        troop.of_models ? sweep.written<Model>(first) : sweep.written<Mesh>(first) || sweep.written<Material>(first);
    const bool changed =
        std::exchange(chunk.has_offsets, offset_rows != 0) || offset_rows != 0 || written || chunk.count != rows;
    if (changed) {
      chunk.reset(rows);
      sweep.dress(chunk, first, troop.of_models);
    }
    if (changed || chunk.motion == Chunk::Motion::moving || sweep.written<Interpolated3D>(first) ||
        (chunk.motion == Chunk::Motion::unblended && sweep.written<Transform>(first))) {
      sweep.place(chunk, first, offset_rows, troop.of_models);
    }
    chunk.posed = 0;
    first += rows;
  }
}

void Roster::update(const World& holder, detail::Store& store, Wardrobe& wardrobe, float alpha,
                    std::vector<Troop*>& troops, std::vector<Vec4>& numbers) {
  if (std::exchange(edition_, wardrobe.edition()) != wardrobe.edition()) seen_ = 0;
  offset_.clear();
  for (const detail::EntityOffset& each : detail::cosmetics_of(holder).offsets) {
    const Entity entity = detail::entity_of(each.key);
    if (detail::cosmetic_key(holder, entity) == each.key) offset_.add_family(holder, entity);
  }
  for (const CustomMaterial& custom : wardrobe.customs()) store.declare(custom.component);

  for (const detail::Table* table : store.tables()) {
    Sweep sweep{holder, store, *table, wardrobe, nullptr, alpha, seen_};
    if (table->count == 0 || sweep.column<Transform>() == nullptr) continue;
    const auto enlist = [&](bool of_models) -> Troop& {
      if (troops_.size() < 2 * table->index + 2) troops_.resize(2 * table->index + 2);
      Troop& troop = troops_[2 * table->index + (of_models ? 1 : 0)];
      troop.of_models = of_models;
      update_troop(sweep, troop);
      return *troops.emplace_back(&troop);
    };
    if (sweep.column<Model>() != nullptr) enlist(true);
    if (sweep.column<Mesh>() == nullptr) continue;
    for (const CustomMaterial& custom : wardrobe.customs()) {
      if (store.cell(*table, custom.component).data != nullptr) sweep.custom = &custom;
    }
    Troop& troop = enlist(false);
    if (sweep.custom == nullptr) continue;
    const Type& type = *sweep.custom->type;
    const std::byte* values = store.cell(*table, sweep.custom->component).data;
    for (u32 row = 0; row < table->count; ++row) {
      troop.chunks[row / Chunk::capacity].instances[row % Chunk::capacity].first_value =
          static_cast<u32>(numbers.size());
      append_uniforms(type, values + row * type.size, numbers);
    }
  }
  seen_ = store.advance_write_clock();
}

void Sketch::enlist(Wardrobe& wardrobe, std::vector<Troop*>& troops) {
  fill_troop(meshes, list.meshes, [&](Chunk& chunk, u32 row, const detail::CanvasList3D::PlacedMesh& placed) {
    chunk.dress(row, wardrobe.costume(placed.mesh, placed.material, nullptr, {}), placed.mesh.options);
  });
  fill_troop(models, list.models, [&](Chunk& chunk, u32 row, const detail::CanvasList3D::PlacedModel& placed) {
    chunk.dress(row, wardrobe.costume(placed.model, {}), placed.model.options);
  });
  models.canvas = &list;
  for (Troop* troop : {&meshes, &models}) {
    if (!troop->chunks.empty()) troops.push_back(troop);
  }
}

}  // namespace reprise::render3d
