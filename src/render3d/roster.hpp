#pragma once

#include <deque>

#include "render3d/canvas_list.hpp"
#include "render3d/wardrobe.hpp"

namespace reprise::render3d {

/// Some of a holder's entities.
class Marks {
 public:
  /// The entity and all below it.
  void add_family(const World& holder, Entity entity);
  void clear();
  [[nodiscard]] bool empty() const { return listed_.empty(); }
  [[nodiscard]] bool has(Entity entity) const {
    return entity.index() < marked_.size() && marked_[entity.index()] != 0;
  }
  /// A bit for each of these, which are at most 32.
  [[nodiscard]] u32 among(const Entity* entities, u32 count) const;

 private:
  std::vector<u8> marked_;
  std::vector<u32> listed_;
};

/// The meshes, or the models, of one table or of one canvas.
struct Troop {
  void resize(std::size_t rows) { chunks.resize((rows + Chunk::capacity - 1) / Chunk::capacity); }

  bool of_models = false;
  std::vector<Chunk> chunks;
  /// For a table. `hidden` is null where no Lod can be above it.
  const World* holder = nullptr;
  const Entity* entities = nullptr;
  const Marks* hidden = nullptr;
  /// For a canvas.
  const detail::CanvasList3D* canvas = nullptr;
};

/// The meshes and models of a world or a View. It works again only on what has been written, and on what moves.
class Roster {
 public:
  /// Has the store note the writes that `update` looks for.
  static void watch(detail::Store& store);

  /// Adds its troops to the list, and its custom materials' uniforms to `numbers`.
  void update(const World& holder, detail::Store& store, Wardrobe& wardrobe, float alpha, std::vector<Troop*>& troops,
              std::vector<Vec4>& numbers);
  /// Hides the children that each Lod doesn't show to a camera here.
  void choose_details(const World& holder, Vec3 eye, float alpha);
  [[nodiscard]] const Marks& hidden() const { return hidden_; }

 private:
  struct Sweep;
  void update_troop(const Sweep& sweep, Troop& troop) const;

  /// Two for each table: its meshes, and its models.
  std::deque<Troop> troops_;
  u64 seen_ = 0;
  u64 edition_ = 0;
  Marks offset_;
  Marks hidden_;
};

/// A canvas, and the troops that are made from it.
struct Sketch {
  /// Adds its troops to the list.
  void enlist(Wardrobe& wardrobe, std::vector<Troop*>& troops);

  detail::CanvasList3D list;
  Canvas3D canvas{list};
  Troop meshes;
  Troop models{.of_models = true};
};

}  // namespace reprise::render3d
