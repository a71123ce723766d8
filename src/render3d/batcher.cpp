#include "render3d/batcher.hpp"

#include <reprise/core/detail/radix.hpp>

namespace reprise::render3d {
namespace {

/// Culling a model's parts one by one pays only when it has more than this many.
constexpr std::size_t few_parts = 8;

u32 bin_of(u32 style, bool mirrored) { return 2 * style + (mirrored ? 1 : 0); }

void set_rows(MeshInstance& instance, const Rows& rows) {
  instance.rows[0] = rows.x;
  instance.rows[1] = rows.y;
  instance.rows[2] = rows.z;
}

/// Where a row is, once any billboard has turned. One keeps its size, and stays a mirror image if it was one.
Rows turned_rows(const Chunk& chunk, u32 row, const Viewer& viewer) {
  const Rows own = rows_of(chunk.instances[row]);
  if (!has_row(chunk.billboards, row)) return own;
  Vec3 right = viewer.view.x, up = viewer.view.y;
  if (has_row(chunk.upright, row)) {
    up = {0, 1, 0};
    const Vec3 across = direction(cross(up, viewer.toward_it(own.column(3))));
    if (across != Vec3(0)) right = across;
  }
  const float mirror = has_row(chunk.mirrored, row) ? -1 : 1;
  return Rows::of({Vec4(right * length(own.column(0)) * mirror, 0), Vec4(up * length(own.column(1)), 0),
                   Vec4(cross(right, up) * length(own.column(2)), 0), Vec4(own.column(3), 1)});
}

void add_batch(const Wardrobe& wardrobe, u32 bin, std::span<const MeshInstance> instances, const Texture* target,
               std::vector<MeshBatch>& batches) {
  const Style& style = wardrobe.style(bin / 2);
  if (target != nullptr && (style.finish.color_map.target == target || style.finish.normal_map.target == target))
    return;
  batches.push_back(
      {style.geometry, &style.finish, instances, style.skinned, bin % 2 != 0, style.receives_shadow, style.outline});
}

}  // namespace

struct Batcher::Pass {
  const Cast& cast;
  Frustum frustum;
  bool for_shadow;
};

void Batcher::open(u32 bin) {
  if (bin >= places_.size()) places_.resize(bin + 1);
  if (used_ == bins_.size()) bins_.emplace_back();
  bins_[used_].number = bin;
  bins_[used_].instances.clear();
  places_[bin] = ++used_;
}

void Batcher::add_blended(u32 bin, const MeshInstance& instance, u64 order) {
  ranks_.push_back({order, static_cast<u32>(unsorted_.size()), bin});
  unsorted_.push_back(instance);
}

void Batcher::add_mesh(const Pass& pass, const Chunk& chunk, u32 row) {
  MeshInstance instance = chunk.instances[row];
  set_rows(instance, turned_rows(chunk, row, pass.cast.viewer));
  const u32 bin = bin_of(chunk.looks[row], has_row(chunk.mirrored, row));
  if (pass.for_shadow || !has_row(chunk.blended, row)) return instances_of(bin).push_back(instance);
  add_blended(bin, instance, pass.cast.viewer.order_of(chunk.ball(row).center));
}

void Batcher::add_model(const Pass& pass, Troop& troop, Chunk& chunk, u32 row) {
  const Cast& cast = pass.cast;
  const Outfit& outfit = cast.wardrobe.outfit(chunk.looks[row]);
  const Piece* pieces = cast.poser.pieces_of(troop, chunk, row, *outfit.shape);
  const Rows root = turned_rows(chunk, row, cast.viewer);
  const Color plain{255, 255, 255, chunk.opacities[row]};
  const Color tint = plain.a == 255 ? chunk.instances[row].tint : chunk.instances[row].tint.faded(plain.a / 255.f);
  for (std::size_t place = 0; place < outfit.parts.size(); ++place) {
    const Outfit::Part& worn = outfit.parts[place];
    const ModelShape::Part& part = outfit.shape->parts[place];
    const Piece& piece = pieces[place];
    const Color color = worn.tinted ? tint : plain;
    if (pass.for_shadow && !(worn.casts && is_dense(color))) continue;
    const Rows rows = part.skin >= 0 ? root : root * piece.rows;
    if (part.skin < 0 && outfit.parts.size() > few_parts && !pass.frustum.touches(rows.moved(part.ball))) continue;
    const MeshInstance instance{
        {rows.x, rows.y, rows.z}, color, chunk.instances[row].flash, piece.first_joint, piece.first_value};
    const bool mirrored = has_row(chunk.mirrored, row) != piece.mirrored;
    if (pass.for_shadow || (!worn.blended && color.a == 255)) {
      instances_of(bin_of(worn.style, mirrored)).push_back(instance);
    } else {
      const Vec3 middle = part.skin >= 0 ? chunk.ball(row).center : rows.point(part.ball.center);
      add_blended(bin_of(cast.wardrobe.faded(worn.style), mirrored), instance, cast.viewer.order_of(middle));
    }
  }
}

void Batcher::gather(const Pass& pass) {
  for (; used_ > 0; --used_) places_[bins_[used_ - 1].number] = 0;
  unsorted_.clear();
  ranks_.clear();
  for (Troop* troop : pass.cast.troops) {
    for (Chunk& chunk : troop->chunks) {
      const u32 wanted = pass.for_shadow ? chunk.allowed & chunk.casting : chunk.allowed;
      if (wanted == 0) continue;
      const u32 seen = wanted & chunk.inside(pass.frustum);
      if (troop->of_models) {
        each_row(seen, [&](u32 row) { add_model(pass, *troop, chunk, row); });
        continue;
      }
      const u32 special = chunk.billboards | chunk.blended | chunk.mirrored;
      each_row(seen & ~special,
               [&](u32 row) { instances_of(bin_of(chunk.looks[row], false)).push_back(chunk.instances[row]); });
      each_row(seen & special, [&](u32 row) { add_mesh(pass, chunk, row); });
    }
  }
}

void Batcher::list_seen(const Cast& cast, const Texture* target, SceneThings& things) {
  gather({cast, cast.viewer.frustum, false});
  things.solid.clear();
  for (const Bin& bin : std::span(bins_).first(used_))
    add_batch(cast.wardrobe, bin.number, bin.instances, target, things.solid);

  detail::radix_sort(ranks_, spare_ranks_, &Ranked::order);
  sorted_.clear();
  for (const Ranked& rank : ranks_) sorted_.push_back(unsorted_[rank.place]);
  things.blended.clear();
  for (std::size_t first = 0, end = 0; first < ranks_.size(); first = end) {
    while (end < ranks_.size() && ranks_[end].bin == ranks_[first].bin) ++end;
    add_batch(cast.wardrobe, ranks_[first].bin, std::span(sorted_).subspan(first, end - first), target, things.blended);
  }
}

void Batcher::list_casters(const Cast& cast, const Texture* target, ShadowView& shadow) {
  gather({cast, Frustum::of(shadow.to_clip), true});
  shadow.batches.clear();
  for (const Bin& bin : std::span(bins_).first(used_))
    add_batch(cast.wardrobe, bin.number, bin.instances, target, shadow.batches);
}

}  // namespace reprise::render3d
