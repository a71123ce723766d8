// The narrow phase. The pairs and the last step's contacts are both in the order of their keys, so one walk along the
// two finds what begins, goes on and ends.

#include <cstring>

#include "physics2d/geometry/sweep.hpp"
#include "physics2d/simulation.hpp"

namespace reprise::physics {
namespace {

static_assert(sizeof(Manifold) == sizeof(ContactRow::manifold));

bool are_plain(Form form, const Proxy& a, const Proxy& b) { return (a.plain_form & b.plain_form & bit_of(form)) != 0; }

/// The same as `meet`, in one comparison.
bool bounds_meet(const Proxy& a, const Proxy& b) {
  const Quad first = reinterpret_cast<const Quad&>(a.bounds), second = reinterpret_cast<const Quad&>(b.bounds);
  return bits_of(__builtin_shufflevector(first, second, 0, 1, 4, 5) <=
                 __builtin_shufflevector(second, first, 2, 3, 6, 7)) == 15;
}

Manifold touch_circles(const Proxy& a, const Proxy& b) {
  const Vec2 offset = b.pose.position - a.pose.position;
  const float apart = length(offset), gap = apart - a.radius - b.radius;
  const Vec2 normal = apart > 1e-9f ? offset * (1 / apart) : Vec2(0, 1);
  return {normal, {gap, no_point}, {a.pose.position + normal * (a.radius + gap / 2)}};
}

class ContactFinder {
 public:
  explicit ContactFinder(Step& step)
      : step_(step),
        scratch_(step.scratch),
        proxies_(step.cache.proxies.data()),
        old_(step.state.contacts.data()),
        old_end_(old_ + step.state.contacts.size()) {}

  void run() {
    scratch_.contacts.clear();
    scratch_.entered.clear();
    scratch_.ended.clear();
    make_room();
    scratch_.rows[0] = ContactRow{};
    scratch_.rows[0].manifold[0] = Quad{0, 1, no_point, no_point};
    const std::span<const u64> near = find_near();
    const Manifold* boxes = scratch_.box_manifolds.data();
    for (const u64 key : near) {
      const Proxy &a = proxies_[first_of(key)], &b = proxies_[second_of(key)];
      const float margin = step_.cache.tolerances.margin + a.lookahead + b.lookahead;
      if (are_plain(Form::box, a, b)) {
        add_only(key, a, b, *boxes++, margin);
      } else if (are_plain(Form::circle, a, b)) {
        add_only(key, a, b, touch_circles(a, b), margin);
      } else {
        add_pieces(key, a, b, margin);
      }
    }
    pass_old(~u64{0});
    scratch_.row_count = row_count_;
  }

 private:
  /// The pairs whose bounds meet. Those of two boxes have their manifolds made, all at once.
  std::span<const u64> find_near() {
    const std::span<const u64> pairs = step_.cache.pairs;
    if (scratch_.near.size() < pairs.size() + batch_lanes) {
      scratch_.near.resize(pairs.size() + batch_lanes);
      scratch_.box_pairs.resize(scratch_.near.size());
      scratch_.box_manifolds.resize(scratch_.near.size());
    }
    u64* near = scratch_.near.data();
    BoxPair* boxes = scratch_.box_pairs.data();
    u32 count = 0, box_count = 0;
    for (const u64 key : pairs) {
      const Proxy &a = proxies_[first_of(key)], &b = proxies_[second_of(key)];
      const bool is_near = (a.active | b.active) & bounds_meet(a, b);
      near[count] = key;
      count += is_near;
      boxes[box_count] = {reinterpret_cast<const Quad*>(&a), reinterpret_cast<const Quad*>(&b)};
      box_count += is_near & are_plain(Form::box, a, b);
    }
    for (; box_count % batch_lanes != 0; ++box_count) boxes[box_count] = boxes[0];
    step_.kernels.touch_boxes(boxes, box_count, step_.cache.tolerances.slop,
                              reinterpret_cast<Quad*>(scratch_.box_manifolds.data()));
    return {near, count};
  }

  [[gnu::always_inline]] void make_room() {
    if (row_count_ >= room_) grow();
  }

  [[gnu::noinline]] void grow() {
    room_ = std::max<std::size_t>(scratch_.rows.size(), 2 * std::size_t{row_count_});
    scratch_.rows.resize(room_);
    scratch_.links.resize(room_);
  }

  void wake(const Proxy& a, const Proxy& b) {
    for (const Proxy* each : {&a, &b}) {
      if (!each->active && each->motion == Motion::dynamic) step_.stir(each->body);
    }
  }

  /// Deals with the old contacts whose pairs come before this one: they sleep on, or have ended.
  void pass_old(u64 pair) {
    for (; old_ != old_end_ && old_->key < pair; ++old_) {
      const Proxy &a = proxies_[first_of(old_->key)], &b = proxies_[second_of(old_->key)];
      if (!a.active && !b.active) {
        scratch_.contacts.push_back(*old_);
      } else if (scratch_.ended.empty() || pair_of(scratch_.ended.back().key) != pair_of(old_->key)) {
        scratch_.ended.push_back(*old_);
        if ((old_->flags & Contact::sensed) == 0) wake(a, b);
      }
    }
  }

  [[nodiscard]] const Contact* end_of_pair(u64 pair) const {
    const Contact* end = old_;
    while (end != old_end_ && pair_of(end->key) == pair) ++end;
    return end;
  }

  [[gnu::always_inline]] void add(u64 key, const Proxy& a, const Proxy& b, const Manifold& manifold, const Contact* old,
                                  u32 flags) {
    if (!(a.active & b.active)) wake(a, b);
    make_room();
    ContactRow& row = scratch_.rows[row_count_];
    row.manifold[0] = Quad{manifold.normal.x, manifold.normal.y, manifold.gaps[0], manifold.gaps[1]};
    row.manifold[1] = Quad{manifold.points[0].x, manifold.points[0].y, manifold.points[1].x, manifold.points[1].y};
    Quad impulses{};
    if (old != nullptr) std::memcpy(&impulses, old->impulses.data(), sizeof impulses);
    if (manifold.gaps[1] >= no_point) impulses = Quad{impulses[0] + impulses[1], 0, impulses[2] + impulses[3], 0};
    row.impulses = impulses;
    row.extras = Quad{old != nullptr ? old->rolling_impulse : 0, a.friction_root * b.friction_root,
                      std::max(a.restitution, b.restitution),
                      std::max(a.rolling_resistance, b.rolling_resistance) * std::max(a.radius, b.radius)};
    scratch_.links[row_count_++] = {static_cast<u32>(scratch_.contacts.size()), a.mover, b.mover};
    // Built in place: copying one whose fields were just written stalls the processor.
    Contact& contact = scratch_.contacts.emplace_back();
    contact.key = key;
    contact.flags = flags;
  }

  [[gnu::always_inline]] void add_only(u64 key, const Proxy& a, const Proxy& b, const Manifold& manifold,
                                       float margin) {
    if (manifold.least_gap() > margin) return;
    if (old_ != old_end_ && old_->key < key) pass_old(key);
    const Contact* old = old_ != old_end_ && pair_of(old_->key) == key ? old_ : nullptr;
    add(key, a, b, manifold, old, old != nullptr ? old->flags : 0);
    old_ = end_of_pair(key);
  }

  /// Whether a one-way piece holds a shape: it did before, or the shape was above it a step ago.
  [[nodiscard]] bool holds(u32 platform, const Proxy& other, Vec2 normal, float gap, bool held) const {
    // Or a one-way plank would have nothing to lie on.
    if (other.motion == Motion::fixed) return true;
    if (!is_on_top(normal, step_.cache.top_of(platform))) return false;
    const Quad rates = step_.first_velocities[other.mover] - step_.first_velocities[proxies_[platform].mover];
    const float closing = std::max(0.f, -dot(Vec2(rates[0], rates[1]), normal));
    const float swing = abs(rates[2]) * step_.state.setups[other.body].mass.reach;
    return held || gap > -(2 * step_.cache.tolerances.slop + (closing > 0 ? closing + swing : 0) * step_.dt);
  }

  void add_pieces(u64 pair, const Proxy& a, const Proxy& b, float margin) {
    pass_old(pair);
    const Contact *old = old_, *end = end_of_pair(pair);
    const u32 flags = old != end ? old->flags : 0;
    const std::size_t before = scratch_.contacts.size();

    const bool flips = b.form == Form::terrain, senses = a.sensor || b.sensor;
    const u32 owner = flips ? second_of(pair) : first_of(pair), visitor = flips ? first_of(pair) : second_of(pair);
    const Vec2 origin = proxies_[visitor].pose.position;
    const Convex shape = step_.cache.convex_of(visitor, origin);
    const Region region = Region::of(shape.bounds().grown(margin));
    const std::span<const Piece> pieces =
        senses ? step_.cache.pieces_of(step_.state, owner, origin, region, Tiles::whole)
               : step_.cache.pieces_of(step_.state, owner, origin, region, Tiles::edges, shape.middle());
    for (const Piece& piece : pieces) {
      if (senses) {
        if (gap_between(piece.shape, shape).distance >= 0) continue;
        scratch_.contacts.push_back({.key = pair, .flags = Contact::sensed});
        if (old == end) scratch_.entered.push_back(scratch_.contacts.back());
        break;
      }
      Manifold manifold = touch(piece, shape, {step_.cache.tolerances.slop, margin, true});
      if (!manifold) continue;
      const u64 key = pair | piece.index;
      while (old != end && old->key < key) ++old;
      const bool is_old = old != end && old->key == key;
      const float gap = manifold.least_gap();
      if (piece.one_way && !holds(owner, proxies_[visitor], manifold.normal, gap, is_old)) continue;
      if (proxies_[visitor].one_way && !holds(visitor, proxies_[owner], -manifold.normal, gap, is_old)) continue;
      for (Vec2& point : manifold.points) point += origin;
      add(key, a, b, flips ? manifold.flipped() : manifold, is_old ? old : nullptr, flags);
    }
    if (scratch_.contacts.size() > before) old_ = end;
  }

  Step& step_;
  Scratch& scratch_;
  const Proxy* proxies_;
  const Contact *old_, *old_end_;
  u32 row_count_ = 1;
  std::size_t room_ = 0;
};

}  // namespace

bool find_contacts(Step& step) {
  ContactFinder(step).run();
  if (!step.scratch.waking.empty()) return step.wake_islands(), false;
  std::swap(step.state.contacts, step.scratch.contacts);
  return true;
}

}  // namespace reprise::physics
