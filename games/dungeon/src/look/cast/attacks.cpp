#include "look/cast/cast.hpp"
#include "look/staging.hpp"
#include "rules/boss/boss.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {
namespace {

/// Flying along +x, with a tail.
void draw_bolt(Canvas& canvas, float radius, float tail, Color color) {
  draw_glow(canvas, {}, radius * 3.4f, color.faded(0.5f));
  canvas.triangle({0, -radius}, {0, radius}, {-tail, 0}, fading(color, {-1, 0}));
  canvas.circle({}, radius + 0.5f, {.fill = color, .stroke = shade(color, -0.6f), .stroke_width = 1.4f});
  canvas.circle({0.6f, 0}, radius * 0.6f, palette::white);
}

/// A crescent that sweeps out to the far side of the square that the knife cuts, and thins away.
void draw_swing(Canvas& canvas, const Swing& swing, float progress) {
  constexpr int corners = 10;
  const float reach = distance(swing.origin, swing.area.center()) + swing.area.size().x / 2;
  const float head = lerp(-0.2f, 0.85f, eased(Ease::cubic_out, progress * 2.2f));
  const float tail = lerp(-0.85f, 0.6f, progress * progress);
  const auto aimed = canvas.scope({.at = swing.origin,
                                   .angle = angle_of(heading_of(swing.aim)),
                                   .stretch = {1, swing.aim == Side::left ? -0.8f : 0.8f},
                                   .opacity = (1 - progress) * 3});
  for (const auto& [thickness, color] : {std::pair(0.5f, palette::sky.faded(0.55f)), {0.24f, palette::white}}) {
    std::array<Vec2, 2 * corners - 2> outline{};
    for (int corner = 0; corner < corners; ++corner) {
      const float along = corner / (corners - 1.f);
      const Vec2 out = from_angle(lerp(tail, head, along)) * reach;
      outline[corner] = out;
      if (corner > 0)
        outline[outline.size() - corner] = out * (1 - thickness * hump(along * along) * (1 - progress / 2));
    }
    canvas.polygon(outline, color);
  }
}

}  // namespace

void draw_attacks(Canvas& canvas, const World& world, const View& view) {
  canvas.set_order({.layer = layer::air});
  const PistolTuning& pistol = world.resource<PistolTuning>();
  world.each([&](Entity entity, const Shot& shot) {
    // A shot starts at the hero's centre, so it isn't shown until it has cleared the muzzle.
    const float flown = (pistol.shot_life - shot.life - 1 + world.time().alpha) * pistol.shot_speed;
    if (flown < 24) return;
    const auto aimed = canvas.scope({.at = drawn_pose(world, entity).at, .angle = angle_of(shot.velocity)});
    draw_bolt(canvas, pistol.shot_radius, std::min(flown - 20, shot.pierces ? 46.f : 28.f),
              shot.pierces ? palette::mint : palette::sky);
  });
  world.each([&](Entity entity, const Ember& ember) {
    const auto aimed = canvas.scope({.at = drawn_pose(world, entity).at, .angle = angle_of(ember.velocity)});
    const float flare = sin(staging_of(view).clock * 22 + entity.index());
    draw_bolt(canvas, world.resource<BossTuning>().ember_radius + 1, 24 + 4 * flare, palette::flame);
  });
  world.each([&](const Swing& swing) {
    const float life = world.resource<KnifeTuning>().life;
    draw_swing(canvas, swing, clamp01((life - swing.life + world.time().alpha) / life));
  });
}

}  // namespace dungeon
