#include "look/menus/hud/hud.hpp"
#include "rules/hero/hero.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct DrainingHealth {
  float share = 0;
};

struct CountedScrip {
  float shown = 0;
};

void fill_meter(Canvas& canvas, const Rect& part, Color color) {
  canvas.tile(part, color);
  canvas.tile({part.min, {part.max.x, part.min.y + 1}}, lerp(color, palette::white, 0.55f));
  canvas.tile({{part.min.x, part.max.y - 1}, part.max}, lerp(color, palette::ink, 0.35f));
}

void frame_meter(Canvas& canvas, const Rect& bar) {
  canvas.tile(bar.grown(3), palette::ink);
  canvas.tile(bar.grown(2), palette::slate);
  canvas.tile(bar.grown(1), palette::ink);
  canvas.tile(bar, palette::night);
}

/// A bar grows with its upgrades, up to what the screen has room for.
float grown_width(float usual, float most, float usual_most) {
  return std::round(usual * std::min(1 + 0.6f * (most / usual_most - 1), 2.f));
}

void draw_scrip(Canvas& canvas, const World& world) {
  const int shown = static_cast<int>(std::round(world.view().resource<CountedScrip>().shown));
  const Color color = shown == world.resource<Run>().core.currency ? palette::gold : palette::white;
  draw_icon(canvas, Icon::scrip, {36, 33}, 5.2f, palette::ink);
  draw_icon(canvas, Icon::scrip, {36, 33}, 4, color);
  canvas.text(std::to_string(shown), {44, 33}, lettering(8.5f, color, Align::left));
}

void draw_energy(Canvas& canvas, const Energy& energy, float width) {
  const Rect bar = Rect::at({34, 19}, {width, 4});
  const float free = inverse_lerp(0, energy.most, energy.free),
              held = inverse_lerp(0, energy.most, energy.free + energy.reserved);
  frame_meter(canvas, bar);
  fill_meter(canvas, span_of(bar, 0, free), palette::cyan);
  fill_meter(canvas, span_of(bar, free, held), palette::gold);
  for (int notch = 8; notch < bar.size().x; notch += 8)
    canvas.tile(Rect::at(bar.min + Vec2(notch, 0), {1, 4}), palette::ink.faded(0.5f));
  canvas.text(std::to_string(energy.free), {bar.max.x + 6, bar.center().y},
              lettering(7.5f, palette::cyan, Align::left));
}

}  // namespace

void drain_vitals(View& view, const World& world) {
  float& counted = view.resource<CountedScrip>().shown;
  const auto scrip = static_cast<float>(world.resource<Run>().core.currency);
  counted = approach(counted, scrip, (20 + 6 * abs(scrip - counted)) * world.time().real_dt);
  world.each<With<Motor>>([&](const Combatant& body) {
    float& share = view.resource<DrainingHealth>().share;
    const float rate = body.invulnerable > steps_per_second / 2 ? 0 : 0.5f;
    share = std::max(body.health / body.most_health, share - rate * world.time().frame_dt);
  });
}

void draw_vitals(Overlay& overlay, const World& world, Service<Assets> assets) {
  if (screen_of(world) != Screen::play) return;
  const auto& usual = world.resource<CombatTuning>();
  world.each([&](const Combatant& body, const Energy& energy, const Motor& motor) {
    const auto in_art_pixels = overlay.scope({.at = {24, 22}, .scale = 2});
    const Rect health = Rect::at({34, 5}, {grown_width(100, body.most_health, usual.health), 7}),
               portrait = Rect::at({}, {26, 26});
    const float share = body.health / body.most_health;
    const float throb = share <= 0.25f ? 0.25f + 0.25f * sin(smooth_now(world.time()) * 8) : 0;
    frame_meter(overlay, portrait);
    overlay.tile(portrait, "#2b1f5c");
    const bool hurt = motor.move == Move::hurt || motor.move == Move::dead;
    draw_cel(overlay, *assets, {"devices", hurt ? AssetId("portrait_hurt") : AssetId("portrait")},
             portrait.center() + Vec2(1, 0), {.crop = Rect::around({-1, 0}, portrait.size())});
    frame_meter(overlay, health);
    overlay.tile(span_of(health, 0, world.view().resource<DrainingHealth>().share), palette::white);
    fill_meter(overlay, span_of(health, 0, share), lerp(palette::crimson, palette::white, throb));
    overlay.text(fmt::format("{:.0f}", std::ceil(body.health)), {health.max.x + 6, health.center().y},
                 lettering(9, palette::white, Align::left));
    draw_energy(overlay, energy, grown_width(80, static_cast<float>(energy.most), static_cast<float>(usual.energy)));
    if (!world.resource<Section>().id.empty()) draw_scrip(overlay, world);
  });
  world.each([&](const Motor& motor) {
    if (motor.move != Move::dead) return;
    const float gone = inverse_lerp(steps_in(world.resource<MovementTuning>().death_seconds), 0, motor.left);
    overlay.tile(overlay.visible(), palette::ink.faded(smoothstep(0.3f, 1, gone)));
    overlay.text("SIGNAL LOST", overlay.visible().center() - Vec2(0, 110),
                 {.size = 52, .color = palette::crimson.faded(gone * 4), .weight = Weight::bold, .spacing = 0.25f});
  });
}

}  // namespace metroidvania
