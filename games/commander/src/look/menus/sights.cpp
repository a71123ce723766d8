#include <reprise/render2d.hpp>

#include "look/look.hpp"
#include "look/menus/menus.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/combat/arms.hpp"
#include "rules/mission/mission.hpp"

namespace commander {
namespace {

/// Its canvas has the middle of the screen as its origin.
struct SightGlass {
  /// Nothing for a point that is off the screen.
  [[nodiscard]] std::optional<Vec2> spot_of(Vec3 point) const {
    const std::optional<Vec2> pixel = projection.world_to_screen(point);
    if (!pixel || !projection.viewport.contains(*pixel)) return {};
    return (*pixel - projection.viewport.center()) / projection.viewport.size() * size;
  }
  /// As on a compass: what is ahead of the commander is up.
  [[nodiscard]] Vec2 bearing_of(Vec2 place) const {
    return direction(Vec2(dot(place - from, right_of(yaw)), -dot(place - from, forward_of(yaw))));
  }

  Projection3D projection;
  Vec2 size;
  Vec2 from;
  float yaw;
};

void draw_lock_marker(Canvas& canvas, const SightGlass& glass, const World& world, Entity target) {
  const auto* fighter = world.find<Fighter>(target);
  if (fighter == nullptr) return;
  const Vec3 feet = drawn_transform(world, target).position;
  if (const std::optional<Vec2> chest = glass.spot_of(feet + Vec3(0, 1.15f, 0))) {
    const auto turned = canvas.scope({.at = *chest, .angle = pi / 4});
    canvas.rect(Rect::around({}, Vec2(13)), {.stroke = heraldry::ink.faded(0.7f), .stroke_width = 5});
    canvas.rect(Rect::around({}, Vec2(13)), {.stroke = heraldry::gold, .stroke_width = 2.5f});
    canvas.circle({}, 2, heraldry::cream);
  }
  const std::optional<Vec2> head = glass.spot_of(feet + Vec3(0, 2.1f, 0));
  if (!head) return;
  heraldry::draw_meter(canvas, Rect::around(*head - Vec2(0, 8), {84, 10}), fighter->health / fighter->most_health,
                       heraldry::ember);
  heraldry::draw_meter(canvas, Rect::around(*head, {84, 7}), fighter->posture / 100, heraldry::gold);
}

void draw_reticle(Canvas& canvas, const Arms& arms) {
  const Color color = arms.draw >= 1 ? heraldry::gold : heraldry::cream.faded(arms.aiming ? 1 : 0.6f);
  const Paint paint{.fill = color, .stroke = heraldry::ink.faded(0.6f)};
  canvas.circle({}, 2.5f, paint);
  if (!arms.aiming) return;
  const float spread = lerp(26, 8, arms.draw);
  for (const Vec2 way : {Vec2(1, 0), Vec2(-1, 0), Vec2(0, 1), Vec2(0, -1)})
    canvas.line(way * spread, way * (spread + 9), 3, paint);
  canvas.ring({}, 42, 4, heraldry::ink.faded(0.3f));
  if (arms.draw > 0) canvas.arc({}, 42, -pi / 2, -pi / 2 + tau * arms.draw, 3, color);
}

void draw_blow_warning(Canvas& canvas, const SightGlass& glass, const World& world, const Threat& threat) {
  const auto* body = world.find<Body>(threat.attacker);
  if (body == nullptr || glass.spot_of(field_of(world).above_ground(body->at, 1.2f))) return;
  const Color color = threat.unblockable ? heraldry::ember : heraldry::amber;
  const float radius = glass.size.y * 0.24f;
  const auto turned =
      canvas.scope({.angle = angle_of(glass.bearing_of(body->at)), .opacity = lerp(0.5f, 1, threat.progress)});
  const Paint paint{.fill = color, .stroke = heraldry::ink, .stroke_width = 1.5f};
  canvas.arc({}, radius, -0.3f, 0.3f, lerp(4, 9, threat.progress), paint);
  canvas.triangle({radius + 28, 0}, {radius + 9, -13}, {radius + 9, 13}, paint);
}

void draw_standard_marker(Canvas& canvas, const SightGlass& glass, const World& world) {
  const auto& mission = world.resource<Mission>();
  const float far = distance(glass.from, mission.standard);
  if (mission.waves == 0 || far < 6) return;
  const Color color = mission.taken > 0 ? heraldry::ember : heraldry::gold;
  const std::optional<Vec2> seen = glass.spot_of(field_of(world).above_ground(mission.standard, 7));
  const Vec2 way = glass.bearing_of(mission.standard);
  // Out of sight it rides an oval that keeps clear of the HUD's corners.
  const auto placed = canvas.scope({.at = seen.value_or(way * glass.size * Vec2(0.3f, 0.33f))});
  canvas.circle({}, 14, heraldry::shade);
  heraldry::draw_emblem(canvas, heraldry::Emblem::flag, {}, 16, color);
  if (!seen)
    canvas.triangle(way * 24.f, way * 16.f + perpendicular(way) * 6.f, way * 16.f - perpendicular(way) * 6.f, color);
  const bool below = seen || way.y < 0;
  canvas.text(fmt::format("{:.0f} m", far), {0, below ? 25 : -25}, heraldry::lettering(14));
}

void draw_sights(Overlay& overlay, const World& world, const View& view, Service<const Renderer2D> renderer) {
  if (!is_direct(world)) return;
  const Entity hero = hero_of(world);
  const Sight& sight = world.get<Sight>(hero);
  // Marks shrink with the window only so far.
  const float scale = std::max(1.f, 520 / static_cast<float>(renderer->size().y));
  const auto centred = overlay.scope({.at = overlay.visible().center(), .scale = scale});
  view.each<With<MainCamera>>([&](const Transform& place, const Camera3D& camera) {
    const SightGlass glass{Projection3D::of(camera, renderer->size(), place.matrix()), overlay.visible().size() / scale,
                           world.get<Body>(hero).at, sight.yaw};
    draw_standard_marker(overlay, glass, world);
    draw_lock_marker(overlay, glass, world, sight.locked);
    const auto* arms = world.find<Arms>(hero);
    if (arms == nullptr) return;
    if (world.get<Fighter>(hero).weapon == Weapon::bow) draw_reticle(overlay, *arms);
    draw_blow_warning(overlay, glass, world, arms->threat);
  });
}

}  // namespace

void add_sights(Game& game) { game.system("sights", Stage::render, draw_sights); }

}  // namespace commander
