#include "look/cast/foes.hpp"

namespace metroidvania {
namespace {

void draw_danger_glow(Canvas& canvas, const Rect& box, float progress) {
  canvas.rect(box, {.fill = transparent,
                    .gradient = Gradient::along({0, 1}, palette::alarm.faded(0.15f + 0.4f * progress)),
                    .blend = Blend::add});
}

void draw_leap_arc(Canvas& canvas, Vec2 from, Vec2 to, float progress) {
  constexpr int dots = 12;
  constexpr float rise = 64;
  for (int dot = 1; dot < dots && dot <= 2 * dots * progress; ++dot) {
    const float share = static_cast<float>(dot) / dots;
    const Vec2 at = lerp(from, to, share) - Vec2(0, 4 * rise * share * (1 - share));
    canvas.tile(Rect::around(round(at), Vec2(2)), progress > 0.75f ? palette::white : palette::gold);
  }
}

}  // namespace

void draw_alert(Canvas& canvas, Vec2 at, float progress) {
  const Color color = warning_color(progress);
  canvas.ring(at, lerp(18, 7, progress), 1, color.faded(0.3f + progress));
  canvas.circle(at, 6, {.fill = color, .stroke = palette::ink});
  canvas.text("!", at, {.size = 10, .color = progress > 0.75f ? palette::ink : palette::white, .weight = Weight::bold});
}

void draw_sight_line(Canvas& canvas, Vec2 from, Vec2 to, float progress) {
  canvas.line(from, to, 3, palette::ink.faded(0.45f));
  canvas.line(from, to, 1.5f, {.fill = warning_color(progress), .dash = {5, 3}});
}

void draw_landing(Canvas& canvas, const Rect& box, float progress) {
  const Color color = warning_color(progress);
  draw_danger_glow(canvas, box, progress);
  const Rect strip{{box.min.x, box.max.y - 1}, {box.max.x, box.max.y + 2}};
  canvas.tile(strip.grown(1), palette::ink);
  canvas.tile(strip, palette::alarm);
  canvas.tile(span_of(strip, 0.5f - progress / 2, 0.5f + progress / 2), progress > 0.75f ? color : palette::gold);
  for (const float x : {box.min.x, box.max.x - 2}) canvas.tile({{x, box.max.y - 8}, {x + 2, box.max.y}}, color);
  const Vec2 tip{box.center().x, box.max.y - lerp(20, 5, progress)};
  canvas.triangle(tip, tip + Vec2(-6, -8), tip + Vec2(6, -8), {.fill = color, .stroke = palette::white});
}

void draw_lane(Canvas& canvas, const Rect& box, int facing, float progress) {
  constexpr float spacing = 22;
  const Color color = warning_color(progress);
  const Rect strip{{box.min.x, box.max.y - 2}, box.max};
  draw_danger_glow(canvas, box, progress);
  canvas.tile(facing > 0 ? span_of(strip, 0, progress) : span_of(strip, 1 - progress, 1), color);
  for (int arrow = 2; arrow < box.size().x / spacing - 1; ++arrow) {
    const float along = spacing * (arrow + repeat(3 * progress, 1));
    const Vec2 tip{facing > 0 ? box.min.x + along : box.max.x - along, box.center().y};
    const std::array points{tip + Vec2(-5 * facing, -5), tip, tip + Vec2(-5 * facing, 5)};
    canvas.polyline(points, 2, {.fill = color.faded(0.7f)});
  }
}

void draw_telegraph(Canvas& canvas, const Enemy& enemy, const EnemyKindTuning& tuning, Vec2 feet, int facing) {
  const float progress = enemy.lane.progress();
  const Vec2 middle = feet - Vec2(0, tuning.size.y / 2);
  if (tuning.shot_speed > 0) {
    draw_sight_line(canvas, middle + enemy.aim * 14.f, middle + enemy.aim * (30 + 110 * progress), progress);
  } else if (enemy.kind == EnemyKind::wisp) {
    draw_sight_line(canvas, middle + enemy.aim * 12.f, lerp(middle, enemy.mark, clamp(3 * progress, 0.2f, 1)),
                    progress);
  } else if (enemy.kind == EnemyKind::leaper || enemy.kind == EnemyKind::mortar) {
    draw_landing(canvas, box_on(enemy.mark, {32, 20}), progress);
    if (enemy.kind == EnemyKind::leaper) draw_leap_arc(canvas, middle, enemy.mark, progress);
  } else {
    Rect box = tuning.attack.box;
    if (tuning.rush_speed > 0) box.max = {box.max.x + tuning.rush_speed * tuning.attack.timeline.active, 0};
    const Rect area = placed(box, feet, facing), strip{{area.min.x, feet.y - 2}, {area.max.x, feet.y}};
    tuning.rush_speed > 0 ? draw_lane(canvas, area, facing, progress) : draw_danger_glow(canvas, area, progress);
    canvas.tile(facing > 0 ? span_of(strip, 0, progress) : span_of(strip, 1 - progress, 1), warning_color(progress));
  }
  draw_alert(canvas, feet - Vec2(0, tuning.size.y + 24), progress);
  canvas.light(middle, {.color = palette::alarm, .radius = 70, .intensity = progress, .glow = 0.2f});
}

void draw_daze(Canvas& canvas, Vec2 head, float clock) {
  for (int star = 0; star < 3; ++star) {
    const Vec2 at = head + from_angle(clock * 6 + star * tau / 3) * Vec2(10, 3);
    canvas.tile(Rect::around(at, {3, 1}), palette::gold);
    canvas.tile(Rect::around(at, {1, 3}), palette::gold);
  }
}

void draw_arc(Canvas& canvas, Vec2 from, Vec2 to, float spread, Color color, int seed) {
  const int joints = std::max(2, static_cast<int>(distance(from, to) / 9));
  const Vec2 aside = perpendicular(direction(to - from)) * spread;
  std::vector<Vec2> points{from};
  for (int joint = 1; joint < joints; ++joint) {
    points.push_back(
        round(lerp(from, to, static_cast<float>(joint) / joints) + aside * (2 * white_noise(joint, seed) - 1)));
  }
  points.push_back(to);
  canvas.polyline(points, 1.5f, {.fill = color});
}

}  // namespace metroidvania
