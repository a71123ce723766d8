#include "physics2d/simulation.hpp"

namespace reprise {
namespace physics {
namespace {

class Sketch {
 public:
  Sketch(const State& state, Cache& cache) : state_(state), cache_(cache) {}

  std::vector<DebugLine> draw() {
    for (u32 slot = 0; slot < state_.shapes.size(); ++slot) {
      if (state_.shapes[slot].entity) draw_shape(slot);
    }
    for (const Joint& joint : state_.joints) draw_joint(joint);
    for (std::size_t at = 0; at < state_.contacts.size(); ++at) {
      const Contact& contact = state_.contacts[at];
      const bool is_first = at == 0 || pair_of(state_.contacts[at - 1].key) != pair_of(contact.key);
      if (is_first && (contact.flags & Contact::started) != 0)
        draw_contacts(first_of(contact.key), second_of(contact.key));
    }
    return std::move(lines_);
  }

 private:
  void add(Vec2 from, Vec2 to, Color color) { lines_.push_back({{from, 0}, {to, 0}, color}); }

  void draw_shape(u32 slot) {
    const Proxy& proxy = cache_.proxies[slot];
    Color color = proxy.motion == Motion::fixed ? Color("#7fd98a") : Color("#6cb4ff");
    if (proxy.motion == Motion::dynamic)
      color = state_.bodies[proxy.body].is_active() ? Color("#ffc45c") : Color("#8d93a8");
    if (proxy.sensor) color = "#d98cff";
    for (const Piece& piece : cache_.pieces_of(state_, slot, {}, Region::of(proxy.bounds))) {
      draw_convex(piece.shape, piece.one_way ? Color("#5ce8e0") : color);
    }
    if (proxy.form == Form::circle) add(proxy.pose.position, proxy.pose.to_world({proxy.radius, 0}), color);
  }

  void draw_convex(const Convex& shape, Color color) {
    for (int at = 0; at < (shape.count == 2 && shape.radius == 0 ? 1 : shape.count); ++at) {
      const int next = shape.next(at);
      const Vec2 out = shape.normals[at] * shape.radius, corner = shape.points[next];
      if (shape.count > 1) add(shape.points[at] + out, corner + out, color);
      if (shape.radius == 0) continue;
      const float arc = shape.count == 1 ? tau : abs(angle_of(unturned(shape.normals[next], shape.normals[at])));
      const float parts = std::ceil(arc * 5);
      for (int part = 0; part < parts; ++part) {
        add(corner + rotated(out, arc * part / parts), corner + rotated(out, arc * (part + 1) / parts), color);
      }
    }
  }

  void draw_joint(const Joint& joint) {
    constexpr Color color = "#f4f7ff";
    const Pose a = state_.bodies[joint.a].stance.pose(), b = state_.bodies[joint.b].stance.pose();
    const Vec2 from = a.to_world(joint.source.options.anchor_a), to = b.to_world(joint.anchor_b);
    add(a.position, from, color.faded(0.35f));
    if (joint.b != 0) add(b.position, to, color.faded(0.35f));
    add(from, to, color);
    const float size = 0.06f * cache_.tolerances.metre;
    for (const Vec2 anchor : {from, to})
      draw_convex(Convex::of(Collider2D::box(Vec2(2 * size))).placed({anchor}), color);
  }

  void draw_contacts(u32 owner, u32 visitor) {
    if (cache_.proxies[visitor].form == Form::terrain) std::swap(owner, visitor);
    const Tolerances& tolerances = cache_.tolerances;
    const Vec2 origin = cache_.proxies[visitor].pose.position;
    const Convex shape = cache_.convex_of(visitor, origin);
    for (const Piece& piece :
         cache_.pieces_of(state_, owner, origin, Region::of(shape.bounds().grown(tolerances.margin)))) {
      const Manifold found = touch(piece, shape, {tolerances.slop, tolerances.margin, true});
      const Vec2 half = found.normal * (0.07f * tolerances.metre);
      for (int at = 0; at < 2; ++at) {
        const Vec2 point = origin + found.points[at];
        if (found.gaps[at] <= tolerances.margin) add(point - half, point + half, "#ff5c7a");
      }
    }
  }

  const State& state_;
  Cache& cache_;
  std::vector<DebugLine> lines_;
};

}  // namespace
}  // namespace physics

std::vector<DebugLine> physics::debug_lines(const World& world) {
  const auto& state = world.resource<State>();
  if (state.bodies.empty()) return {};
  return Sketch(state, Cache::of(state, down_of(world))).draw();
}

}  // namespace reprise
