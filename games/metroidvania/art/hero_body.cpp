#include "hero.hpp"

namespace metroidvania::art {
namespace {

constexpr float leg_bone = 9.6f;
constexpr float arm_bone = 6.8f;
constexpr float spine = 11;

Stamp hero_head(bool wincing) {
  const Ramp& visor = wincing ? alarm : cyan;
  return {"hHWsSLvVCkr",
          {silver.shade, silver.base, silver.light, skin.shade, skin.base, skin.light, visor.shade, visor.base,
           visor.light, carbon.base, crimson.base},
          {
              "...HWWWW...",
              ".rHHHWWWWW.",
              ".rhHHHHHWWW",
              ".hhHHhHHhHH",
              ".hhhhshhshH",
              ".hkkkvVVVC.",
              ".hkVkvvVVV.",
              "..hksSSSL..",
              "...ssSSSS..",
              "....ssSs...",
              "...........",
          }};
}

struct Streamer {
  Vec2 root;
  float start_degrees;
  int links;
  float root_radius;
  float belly_radius;
  /// Behind the scarf's beat.
  float lag = 0;
};

Area streamer(const Streamer& cloth, const HeroPose& pose, float beat) {
  Area area = disc(cloth.root, cloth.root_radius);
  Vec2 last = cloth.root;
  const auto radius = [&](int link) {
    const float along = static_cast<float>(link) / cloth.links;
    return along < 0.6f ? lerp(cloth.root_radius, cloth.belly_radius, along / 0.6f)
                        : remap(along, 0.6f, 1, cloth.belly_radius, 0.5f);
  };
  for (int link = 0; link < cloth.links; ++link) {
    const float wave = sin(tau * (beat - cloth.lag) - link * 0.8f) * pose.flutter * std::min(0.4f + link * 0.2f, 1.5f);
    Vec2 next = last + heading(lerp(cloth.start_degrees, pose.wind, clamp01(link * 0.27f + 0.2f)) + wave) * 2.7f;
    if (pose.spin == 0) next.y = std::min(next.y, -2.f);
    if (pose.low) next.y = std::max(next.y, -28.f);
    area = area | limb(last, next, radius(link), radius(link + 1));
    last = next;
  }
  return area;
}

void draw_hero_leg(Figure& figure, Vec2 hip, Vec2 foot, bool far) {
  const Vec2 ankle = hip + clamp_length(foot - hip, 2 * leg_bone), knee = joint(hip, ankle, leg_bone, 1);
  const Vec2 shin = direction(ankle - knee);
  const bool planted = ankle.y > -3.6f && abs(shin.x) < 0.85f;
  const Vec2 toe = planted ? Vec2(1, 0) : rotated(shin, -1.05f), sole = perpendicular(toe) * 1.4f;
  const Area shoe = limb(ankle + sole - toe * 0.4f, ankle + sole * 1.2f + toe * 3.2f, 1.8f, 1.3f);
  const Vec2 cuff = lerp(knee, ankle, 0.62f);
  figure.part(limb(hip, knee, 3, 2.1f) | limb(knee, ankle, 2.1f, 1.7f) | shoe, far ? denim.dimmed() : denim);
  figure.trim(limb(cuff, ankle, 2.4f, 2.4f) | shoe, far ? silver.dimmed() : silver);
  figure.trim(disc(knee - perpendicular(shin), 1.6f), far ? steel.dimmed() : steel);
  figure.dot(ankle + sole * 0.3f, far ? crimson.shade : crimson.base);
}

void draw_hero_arm(Figure& figure, Vec2 shoulder, Vec2 hand, bool far) {
  const Vec2 elbow = joint(shoulder, hand, arm_bone, -1), wrist = lerp(elbow, hand, 0.8f);
  figure.part(limb(shoulder, elbow, 2.3f, 1.8f) | limb(elbow, hand, 1.6f, 1.4f) | disc(hand, 1.8f),
              far ? amber.dimmed() : amber);
  figure.trim(limb(lerp(elbow, hand, 0.45f), hand, 1.8f, 2.2f), far ? steel : skin);
  figure.trim(disc(hand, 2.1f), far ? steel : denim);
  if (far) figure.dot(lerp(elbow, wrist, 0.7f), cyan.base);
}

void draw_hero_torso(Figure& figure, const HeroPose& pose) {
  const Vec2 up = heading(pose.lean - 90), ahead = perpendicular(up);
  const auto at = [&](float forward, float height) { return pose.hip + ahead * forward + up * height; };
  figure.part(limb(at(-4.4f, 4.5f), at(-4.4f, 8), 2.4f, 2.4f), moss);
  figure.dot(at(-5.4f, 6), lime.light);
  figure.part(limb(at(0, 1.5f), at(0, 4), 3.1f, 2.8f) | limb(at(0, 4), at(0.5f, 8.5f), 2.8f, 4), amber);
  figure.trim(stroke(at(3, 0), at(3.4f, 5), 2.6f), carbon);
  figure.trim(stroke(at(-4, 0.5f), at(4, 0.5f), 2.2f), carbon);
  figure.trim(stroke(at(-3, 3), at(4, 10), 1.3f), rust.dimmed());
  figure.dot(at(2, 0.7f), silver.light);
}

void draw_sidearm(Figure& figure, Vec2 hand, float degrees) {
  const Vec2 ahead = heading(degrees), top = hand - perpendicular(ahead) * 1.2f;
  figure.part(stroke(top - ahead, top + ahead * 6.f, 3), silver);
  figure.paint(stroke(top + ahead * 2.f, top + ahead * 5.f), pink.base);
}

void draw_blade(Figure& figure, Vec2 hand, float degrees, const Ramp& glow) {
  const Vec2 ahead = heading(degrees), aside = perpendicular(ahead);
  figure.paint(limb(hand + ahead * 3.f, hand + ahead * 23.f, 1.6f, 0.8f), glow.base);
  figure.paint(stroke(hand + ahead * 3.f, hand + ahead * 21.f), white);
  figure.paint(stroke(hand + ahead * 2.5f - aside * 2.f, hand + ahead * 2.5f + aside * 2.f, 1.4f), steel.light);
}

void draw_shield(Figure& figure, float height, float beat) {
  const Rect bounds{{-12, -height}, {20, 2}};
  draw_smear(figure, {bounds, -70, 45, 0.2f + 0.03f * sin(tau * beat)}, cyan);
  draw_smear(figure, {bounds, 70, -45, 0.14f}, cyan);
}

}  // namespace

Vec2 shoulder_of(const HeroPose& pose) { return pose.hip + heading(pose.lean - 90) * (spine - 1); }

Figure draw_hero(const HeroPose& pose, float beat) {
  Figure figure({128, 112}, {64, 80});
  const Vec2 up = heading(pose.lean - 90), shoulder = shoulder_of(pose), neck = pose.hip + up * (spine + 1.5f);
  const Vec2 head = neck + heading(pose.lean * 0.7f - 86) * 4.6f;
  const Vec2 near_shoulder = shoulder - perpendicular(up), far_shoulder = shoulder + perpendicular(up);
  const Vec2 near_hand = near_shoulder + clamp_length(pose.near_hand, 2 * arm_bone);
  const Vec2 far_hand = far_shoulder + clamp_length(pose.far_hand, 2 * arm_bone);
  const Vec2 middle = pose.hip + up * 4.f;

  figure.place(middle, pose.spin);
  figure.part(streamer({neck - Vec2(2, 0), 165, 7, 1.2f, 1.5f, 0.3f}, pose, beat), crimson.dimmed());
  figure.part(streamer({neck - Vec2(2, 0), 190, 11, 1.4f, 2}, pose, beat), crimson);
  figure.part(streamer({head + Vec2(-5, -3), 195, 4, 1.2f, 1.9f, 0.15f}, pose, beat), silver);
  draw_hero_arm(figure, far_shoulder, far_hand, true);
  if (pose.sidearm) draw_sidearm(figure, far_hand, *pose.sidearm);
  figure.part(streamer({pose.hip + up * 2.f - Vec2(1.5f, 0), 120 + pose.lean, 4, 2.4f, 2.4f, 0.5f}, pose, beat),
              amber.dimmed());
  draw_hero_leg(figure, pose.hip + Vec2(1, 0), pose.far_foot, true);
  draw_hero_leg(figure, pose.hip - Vec2(0.5f, 0), pose.near_foot, false);
  draw_hero_torso(figure, pose);
  // A raised arm goes behind her head, so that her face always shows.
  const bool arm_raised = pose.near_hand.y < -4;
  if (arm_raised) draw_hero_arm(figure, near_shoulder, near_hand, false);
  figure.stamp(hero_head(pose.wincing), head, static_cast<int>(std::round(pose.spin / 90)));
  figure.part(limb(neck - perpendicular(up) * 2.f, neck + perpendicular(up) * 2.4f - up * 0.8f, 1.9f, 1.6f), crimson);
  if (!arm_raised) draw_hero_arm(figure, near_shoulder, near_hand, false);
  figure.finish();

  figure.place();
  draw_smear(figure, pose.smear, pose.glow);
  if (pose.shielded) draw_shield(figure, pose.low ? 32 : 46, beat);
  figure.place(middle, pose.spin);
  if (pose.blade) draw_blade(figure, near_hand, *pose.blade, pose.glow);
  const float aim = pose.sidearm.value_or(0);
  draw_flare(figure, far_hand + heading(aim) * (pose.sidearm ? 9.f : 1.f), pose.flare, pose.glow, aim);
  return figure;
}

void add_poses(SheetWriter& sheet, const std::string& clip, int milliseconds, SheetWriter::Play play,
               const std::vector<HeroPose>& poses) {
  const int count = static_cast<int>(poses.size());
  const float beat = play == loop ? (count > 8 ? 2.f : 1.f) / count : 0.22f;
  sheet.add(clip, milliseconds, play, count, [&](int frame) { return draw_hero(poses[frame], frame * beat); });
}

void add_held(SheetWriter& sheet, const std::string& clip, const HeroPose& pose, int milliseconds) {
  add_poses(sheet, clip, milliseconds, loop, std::vector(4, pose));
}

}  // namespace metroidvania::art
