// Rings, banners, the marks that orders leave, and the cursor.

#include <reprise/input/prompts.hpp>
#include <reprise/render2d.hpp>
#include <reprise/ui/views.hpp>

#include "look/camera/shot.hpp"
#include "look/menus/heraldry.hpp"
#include "look/overhead/overhead.hpp"

namespace commander {
namespace {

Color color_of_order(Order::Kind kind) {
  constexpr Color colors[] = {heraldry::sky, heraldry::cream, heraldry::amber, heraldry::ember};
  return colors[static_cast<int>(kind)];
}

void lay_ring(Canvas3D& canvas, const World& world, Vec2 at, float radius, float width, Color color) {
  const int sides = radius < 1 ? 10 : 28;
  Vec3 last_outer{}, last_inner{};
  for (int side = 0; side <= sides; ++side) {
    const Vec2 way = from_angle(tau * static_cast<float>(side) / static_cast<float>(sides));
    const Vec3 outer = field_of(world).above_ground(at + way * radius, 0.12f), inner = outer - raised(way * width, 0);
    if (side > 0) {
      canvas.triangle({last_outer, color}, {outer, color}, {inner, color});
      canvas.triangle({last_outer, color}, {inner, color}, {last_inner, color});
    }
    last_outer = outer;
    last_inner = inner;
  }
}

void lay_route(Canvas3D& canvas, const World& world, const Squad& squad) {
  const std::optional<UnitFacts> target = facts_of_unit(world, squad.order.target);
  const Vec2 to = target ? target->at : squad.order.to;
  const float far = distance(squad.middle, to);
  if (squad.order.kind == Order::Kind::hold || far < 3) return;
  const Color color = color_of_order(squad.order.kind);
  const Vec2 back = direction(squad.middle - to);
  for (int dash = 1; 1.5f * static_cast<float>(dash) < far - 2; ++dash) {
    const Vec2 from = to + back * (1.5f * static_cast<float>(dash));
    canvas.line(field_of(world).above_ground(from, 0.2f), field_of(world).above_ground(from + back * 0.7f, 0.2f), 0.24f,
                color);
  }
  lay_ring(canvas, world, to, 1, 0.2f, color);
}

void draw_selection_rings(Canvas3D& canvas, const World& world, Service<const Overhead> overhead) {
  if (overhead->selection.empty()) return;
  world.each([&](Entity figure, const Fighter& fighter, const Body& body) {
    if (!fighter.alive() || !overhead->is_selected(unit_of(world, figure))) return;
    const bool leads = fighter.kind == Kind::commander;
    lay_ring(canvas, world, body.at, leads ? 1 : 0.54f, leads ? 0.24f : 0.16f, heraldry::cream);
  });
  for (const Entity unit : overhead->selection) {
    if (const auto* squad = world.find<Squad>(unit)) lay_route(canvas, world, *squad);
  }
  for (const OrderMark& mark : overhead->marks) {
    const float left = 1 - mark.age / overhead_tuning::order_mark_seconds;
    lay_ring(canvas, world, mark.at, 1 + 2.5f * left * left, 0.35f, color_of_order(mark.kind).faded(left));
  }
}

void draw_cursor_hint(Canvas& canvas, const World& world, const Overhead& overhead, const Devices& devices) {
  const Vec2 cursor = cursor_of(overhead, devices);
  if (const std::optional<Rect> box = drag_box(overhead, cursor)) {
    return canvas.rect(*box, {.fill = heraldry::gold.faded(0.14f), .stroke = heraldry::gold, .stroke_width = 1.5f});
  }
  const std::optional<UnitFacts> under = facts_of_unit(world, unit_under(world, overhead, cursor));
  const bool orders = !overhead.selection.empty(), ours = under && under->team == Team::ours;
  const Color color =
      ours || !orders ? heraldry::cream : color_of_order(under ? Order::Kind::attack : Order::Kind::move);
  const auto placed = canvas.scope({.at = cursor, .scale = overhead.mark_scale()});
  if (cursor != overhead.mouse) {
    canvas.ring({}, 10, 5, heraldry::ink.faded(0.7f));
    canvas.ring({}, 10, 2.5f, color);
    canvas.circle({}, 2, color);
  }
  if (!ours && !orders) return;
  const std::string key = prompt_for(devices, ours ? "select" : "order").text;
  const std::string hint = fmt::format("{}: {}", key, ours ? "select" : under ? "attack" : "move");
  canvas.text(hint, {18, 22}, heraldry::lettering(15, color, Align::left));
}

void draw_squad_banners(Overlay& overlay, const World& world, Service<const Overhead> overhead,
                        Service<const Devices> devices, Service<const Views> views) {
  if (!is_overhead(world) || world.view().resource<const CameraGlide>().progress < 1) return;
  const auto in_pixels = overlay.scope({.scale = overlay.visible().size().y / overhead->projection.viewport.size().y});
  for (const Entity unit : standing_units(world)) {
    const std::optional<UnitFacts> facts = facts_of_unit(world, unit);
    const std::optional<Rect> box = facts ? banner_box(world, *overhead, *facts) : std::nullopt;
    if (facts && box)
      heraldry::draw_banner(overlay, *box, facts->team, facts->kind, facts->strength, overhead->is_selected(unit));
  }
  if (!views->modal_shown() && devices->last_used() != DeviceKind::touch)
    draw_cursor_hint(overlay, world, *overhead, *devices);
}

}  // namespace

void add_overhead_marks(Game& game) {
  game.system("overhead.rings", Stage::render, draw_selection_rings);
  game.system("overhead.banners", Stage::render, draw_squad_banners);
}

}  // namespace commander
