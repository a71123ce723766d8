#include "physics2d/space/cache.hpp"

#include <algorithm>
#include <numeric>

#include <reprise/core/detail/radix.hpp>

namespace reprise::physics {
namespace {

Form form_of(const Collider2D& collider, const Convex& convex) {
  if (is_terrain(collider)) return Form::terrain;
  if (convex.count == 1) return Form::circle;
  return collider.kind == Collider2D::Kind::box && collider.radius == 0 ? Form::box : Form::convex;
}

u64 either_way(u32 a, u32 b) { return pair_key(std::min(a, b), std::max(a, b)); }

}  // namespace

Cache& Cache::of(const State& state, float down) {
  Cache& cache = state.cache.get();
  cache.down = down;
  if (cache.is_stale) cache.rebuild(state);
  return cache;
}

void Cache::rebuild(const State& state) {
  if (!is_whole(state)) fail("This world's physics state is damaged. Decode a state that Game::encode made.");
  is_stale = false;
  tolerances = Tolerances(state.settings.units_per_metre);
  for (u32 slot = 1; slot < state.setups.size(); ++slot) {
    if (state.setups[slot].entity) body_slots.set(state.setups[slot].entity, slot);
  }
  pairs.clear();
  moved_.clear();
  has_moved_.clear();
  std::ranges::fill(tree_is_stale_, true);
  std::vector<u32> all(state.shapes.size());
  std::iota(all.begin(), all.end(), 0U);
  reshape(state, all);
  find_exemptions(state);
  mend_trees();
}

void Cache::reshape(const State& state, std::span<const u32> shapes) {
  const std::size_t count = state.shapes.size();
  proxies.resize(count);
  outlines.resize(count);
  loose_boxes_.resize(count);
  paired_boxes_.resize(count);
  has_moved_.resize(count);
  for (const u32 slot : shapes) {
    const Shape& shape = state.shapes[slot];
    const Surface2D& surface = shape.collider.surface;
    Proxy& proxy = proxies[slot];
    const Motion motion = shape.entity ? state.setups[shape.body].options.motion : proxy.motion;
    if (proxy.body != shape.body || proxy.motion != motion) {
      if (proxy.body != 0) tree_is_stale_[static_cast<int>(proxy.motion)] = true;
      tree_is_stale_[static_cast<int>(motion)] = true;
    }
    loose_boxes_[slot] = paired_boxes_[slot] = no_bounds;
    note_move(slot);
    proxy = {.motion = motion};
    if (!shape.entity) continue;

    shape_slots.set(shape.entity, slot);
    Outline& outline = outlines[slot];
    outline.local = shape.local.pose() * offset_of(shape.collider);
    if (!is_terrain(shape.collider)) outline.convex = Convex::of(shape.collider);
    outline.layer = surface.layer;
    outline.mask = surface.mask;
    proxy.form = form_of(shape.collider, outline.convex);
    proxy.half = proxy.form == Form::circle ? Vec2(0) : shape.collider.size / 2.f;
    proxy.radius = proxy.form == Form::terrain ? 0 : shape.collider.radius;
    proxy.friction_root = std::sqrt(surface.friction);
    proxy.restitution = surface.restitution;
    proxy.rolling_resistance = surface.rolling_resistance;
    proxy.body = shape.body;
    proxy.sensor = surface.sensor;
    proxy.one_way = surface.one_way;
    proxy.plain_form = surface.sensor || surface.one_way ? 0 : bit_of(proxy.form);
    proxy.centered = outline.local.position == Vec2(0) && outline.local.facing == Vec2(1, 0);
    place_shape(state, slot, state.bodies[shape.body].stance.pose(), {}, 0);
  }
  first_shapes.assign(state.bodies.size(), no_slot);
  for (u32 slot = static_cast<u32>(count); slot-- > 0;) {
    if (proxies[slot].body != 0) outlines[slot].next = std::exchange(first_shapes[proxies[slot].body], slot);
  }
}

void Cache::place(const State& state, u32 body, const Pose& pose, Vec2 drift, float lookahead) {
  for (u32 shape = first_shapes[body]; shape != no_slot; shape = outlines[shape].next) {
    place_shape(state, shape, pose, drift, lookahead);
  }
}

[[gnu::noinline]] Region Cache::box_around(const State& state, u32 shape, Pose pose) const {
  if (proxies[shape].form == Form::convex) {
    const Rect box = outlines[shape].convex.placed({{}, pose.facing}).bounds();
    return {pose.position + box.center(), box.size() / 2.f};
  }
  const Terrain& terrain = *state.terrain(state.shapes[shape].collider.geometry);
  const Rect box = terrain.bounds(proxies[shape].half * Vec2(2, 2 * down));
  return {pose.to_world(box.center()), turned_extent(box.size() / 2.f, pose.facing)};
}

[[gnu::always_inline]] inline void Cache::place_shape(const State& state, u32 shape, const Pose& body, Vec2 drift,
                                                      float lookahead) {
  Proxy& proxy = proxies[shape];
  const Pose pose = proxy.centered ? body : body * outlines[shape].local;
  Vec2 center = pose.position, half = turned_extent(proxy.half, pose.facing) + proxy.radius;
  if (proxy.form > Form::circle) [[unlikely]] {
    const Region box = box_around(state, shape, pose);
    center = box.center;
    half = box.half;
  }
  half += tolerances.margin / 2 + lookahead;
  const Rect tight{center - half, center + half};
  proxy.pose = pose;
  proxy.lookahead = lookahead;
  proxy.bounds = tight;

  // A loose box lasts until the shape leaves it, or has slowed so much that most of it is wasted.
  Rect& loose = loose_boxes_[shape];
  const float slack =
      proxy.motion == Motion::fixed ? 0 : std::min(0.1f * tolerances.metre, std::min(half.x, half.y) / 4);
  const Vec2 ahead = drift * 4.f, room = min(tight.min - loose.min, loose.max - tight.max);
  const Vec2 waste = loose.size() - 2.f * (half + abs(ahead));
  if (std::min(room.x, room.y) >= 0 && std::max(waste.x, waste.y) <= 4 * slack + tolerances.slop) return;
  loose = {tight.min - slack + min(ahead, Vec2(0)), tight.max + slack + max(ahead, Vec2(0))};
  note_move(shape);
  const int tree = static_cast<int>(proxy.motion);
  if (!tree_is_stale_[tree]) trees_[tree].move(shape, loose);
}

[[gnu::noinline]] void Cache::note_move(u32 shape) {
  if (std::exchange(has_moved_[shape], 1) == 0) moved_.push_back(shape);
}

void Cache::find_exemptions(const State& state) {
  std::vector<u64> now, changed;
  for (const Joint& joint : state.joints) {
    if (!joint.source.options.collide && joint.b != 0) now.push_back(either_way(joint.a, joint.b));
  }
  std::ranges::sort(now);
  std::ranges::set_symmetric_difference(now, exempt_, std::back_inserter(changed));
  exempt_ = std::move(now);
  for (const u64 key : changed) {
    if (first_of(key) >= first_shapes.size()) continue;
    for (u32 shape = first_shapes[first_of(key)]; shape != no_slot; shape = outlines[shape].next) {
      paired_boxes_[shape] = no_bounds;
      note_move(shape);
    }
  }
}

void Cache::mend_trees() {
  for (int tree = 0; tree < 3; ++tree) {
    if (!std::exchange(tree_is_stale_[tree], false) && !trees_[tree].is_worn()) continue;
    members_.clear();
    for (u32 slot = 0; slot < proxies.size(); ++slot) {
      if (proxies[slot].body != 0 && static_cast<int>(proxies[slot].motion) == tree) members_.push_back(slot);
    }
    trees_[tree].build(members_, loose_boxes_);
  }
}

bool Cache::may_meet(u32 a, u32 b) const {
  const Proxy &first = proxies[a], &second = proxies[b];
  if (first.body == second.body || (first.sensor && second.sensor)) return false;
  if (first.form == Form::terrain && second.form == Form::terrain) return false;
  if ((outlines[a].layer & outlines[b].mask) == 0 || (outlines[b].layer & outlines[a].mask) == 0) return false;
  const Motion livelier = std::max(first.motion, second.motion);
  if (first.sensor || second.sensor) return livelier != Motion::fixed;
  return livelier == Motion::dynamic && !std::ranges::binary_search(exempt_, either_way(first.body, second.body));
}

void Cache::update_pairs() {
  mend_trees();
  if (moved_.empty()) return;
  new_pairs_.clear();
  for (const u32 shape : moved_) {
    if (proxies[shape].body == 0) continue;
    for (int tree = proxies[shape].motion == Motion::fixed ? 1 : 0; tree < 3; ++tree) {
      trees_[tree].find(loose_boxes_[shape], [&](u32 other) {
        if (meet(paired_boxes_[shape], paired_boxes_[other]) || (has_moved_[other] != 0 && other <= shape)) return;
        if (may_meet(shape, other)) new_pairs_.push_back({either_way(shape, other)});
      });
    }
  }
  // The loose and the paired box of a shape that has changed never both meet another's.
  std::size_t kept = 0;
  for (const u64 key : pairs) {
    const u32 a = first_of(key), b = second_of(key);
    pairs[kept] = key;
    kept += (has_moved_[a] | has_moved_[b]) == 0 ||
            (meet(loose_boxes_[a], loose_boxes_[b]) && meet(paired_boxes_[a], paired_boxes_[b]));
  }
  for (const u32 shape : moved_) {
    paired_boxes_[shape] = loose_boxes_[shape];
    has_moved_[shape] = 0;
  }
  moved_.clear();

  if (new_pairs_.size() > 64) {
    detail::radix_sort(new_pairs_, spare_pairs_, &NewPair::key);
  } else {
    std::ranges::sort(new_pairs_, {}, &NewPair::key);
  }
  pairs.resize(kept + new_pairs_.size());
  for (std::size_t left = new_pairs_.size(); left > 0; --left) {
    const u64 key = new_pairs_[left - 1].key;
    for (; kept > 0 && pairs[kept - 1] > key; --kept) pairs[kept + left - 1] = pairs[kept - 1];
    pairs[kept + left - 1] = key;
  }
}

std::span<const Piece> Cache::pieces_of(const State& state, u32 shape, Vec2 origin, const Region& region, Tiles tiles,
                                        std::optional<Vec2> middle) {
  const Proxy& proxy = proxies[shape];
  pieces_.clear();
  if (proxy.form == Form::terrain) {
    find_pieces(
        *state.terrain(state.shapes[shape].collider.geometry),
        {proxy.pose, proxy.half * Vec2(2, 2 * down), origin, region, tiles, proxy.one_way ? std::nullopt : middle},
        pieces_);
  } else {
    pieces_.push_back({convex_of(shape, origin)});
  }
  for (Piece& piece : pieces_) piece.one_way |= proxy.one_way;
  return pieces_;
}

}  // namespace reprise::physics
