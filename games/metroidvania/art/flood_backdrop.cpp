#include <reprise/desktop/files.hpp>

#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

Area archway(float middle, float crown, float half_width, float floor_y) {
  return disc({middle, crown + half_width}, half_width) |
         box(middle - half_width, crown + half_width, middle + half_width, floor_y);
}

/// Tier on tier of flooded galleries, lit by their own water.
Image draw_cistern() {
  constexpr int bay = 64, tier = 128;
  constexpr Color haze = "#1c6059";
  Mural mural{Image(8 * bay, 3 * tier)};
  mural.shade(mural.whole(), [](IVec2 at) { return brickwork(at, {8, 4}, {"#10353c", "#11383f", "#143f44"}, 1); });
  for (int index = 0; index < 24; ++index) {
    const int row = index / 8;
    const float x = index % 8 * bay + row % 2 * 32, top = row * tier, roll = speck(index, 3);
    const Color end = roll < 0.3f ? Color("#0e3038") : roll < 0.7f ? Color("#217064") : Color("#359a7c");
    mural.paint(archway(x, top + 19, 26, top + 118), "#174a4c");
    for (int depth = 0; depth < 4; ++depth) {
      mural.shade(archway(x + depth, top + 22 + depth * 14, 23 - depth * 5, top + 118), [&](IVec2 at) {
        return lerp("#0c2a33", end, banded(depth * 0.2f + (at.y - top - 40) / 190, 10, at.x, at.y));
      });
    }
    for (float bar = -20; bar < 23 && index % 5 == 2; bar += 5)
      mural.paint(box(x + bar, top + 70, x + bar + 1, top + 118), "#11383f");
    for (int ripple = 0; ripple < 5; ++ripple) {
      const float left = x - 20 + 26 * speck(index, ripple), y = top + 109 + ripple * 2;
      mural.paint(box(left, y, left + 13, y + 1), lerp(end, bilge.base, 0.22f));
    }
    mural.paint(box(x - 32, top + 118, x + 32, top + 120), "#1a5452");
    mural.paint(box(x - 32, top + 123, x + 32, top + 126), "#0e3038");
  }
  mural.shade(mural.whole(), [&](IVec2 at) {
    return lerp(mural.at(at), haze, 0.6f * banded(swell(at, {128, 64}, mural.size(), 4), 8, at.x, at.y));
  });
  return mural.image;
}

Image draw_vaults() {
  constexpr int bay = 240, tier = 288;
  constexpr Ramp masonry{"#0c262d", "#0f2e35", "#143a3e"};
  Mural mural{Image(3 * bay, 2 * tier)};
  mural.shade(mural.whole(), [&](IVec2 at) { return brickwork(at, {12, 6}, masonry, 2); });
  for (int index = 0; index < 6; ++index) {
    const int row = index / 3;
    const float x = index % 3 * bay, top = row * tier, pier = x + 120;
    const Vec2 hub{x, top + 124};
    mural.shade(archway(x, top + 12, 112, top + 124), [&](IVec2 at) {
      return repeat(to_degrees(angle_of(Vec2(at) - hub)), 6) < 0.7f ? masonry.shade : masonry.light;
    });
    mural.paint(archway(x, top + 22, 102, top + tier), "#1e5a54");
    mural.paint(archway(x, top + 24, 100, top + tier), transparent);
    for (int strand = -90; strand < 90; ++strand) {
      const float y = hub.y - std::sqrt(100.f * 100 - strand * strand) - 3, roll = speck(strand, index);
      const float thick = swell({strand, 0}, {20, 1}, {240, 1}, index);
      if (thick > 0.5f) mural.paint(box(x + strand, y, x + strand + 1, y + (thick - 0.45f) * 70 * roll), "#16473c");
    }
    for (const float y : {top + 122, top + tier - 22}) {
      mural.paint(box(pier - 24, y, pier + 24, y + 7), masonry.light);
      mural.paint(box(pier - 24, y, pier + 24, y + 1), "#1e5a54");
      mural.paint(box(pier - 20, y + 7, pier + 20, y + 10), "#0a2027");
    }
    if (index % 2 == 0) {
      mural.glow({pier, top + 168}, 46, "#7a7a3c", 0.6f);
      mural.paint(plate(pier - 4, top + 160, pier + 4, top + 175), "#0a2027");
      mural.paint(box(pier - 2, top + 164, pier + 2, top + 172), "#c9b464");
    } else {
      mural.paint(disc({pier, top + 52}, 19), masonry.light);
      mural.paint(disc({pier, top + 52}, 15), "#081b22");
      for (float bar = -10; bar <= 10; bar += 5)
        mural.paint(box(pier + bar, top + 38, pier + bar + 1, top + 66), masonry.light);
    }
  }
  return mural.image;
}

Image draw_mains() {
  constexpr Ramp main{"#07161c", "#0b2027", "#163a3c"};
  Mural mural{Image(896, 640)};
  const auto run = [&](Vec2 from, Vec2 to, float radius) {
    mural.paint(limb(from, to, radius, radius), main.shade);
    mural.paint(limb(from + Vec2(1, -1), to + Vec2(1, -1), radius - 2, radius - 2), main.base);
    const Vec2 gleam = Vec2(1, -1) * (radius * 0.5f), along = direction(to - from), across = perpendicular(along);
    mural.paint(stroke(from + gleam, to + gleam, radius / 4), main.light);
    for (float gone = 24; gone < distance(from, to) - 12; gone += 72) {
      const Vec2 joint_at = from + along * gone, reach = across * (radius + 1);
      mural.paint(stroke(joint_at - reach, joint_at + reach, 6), main.shade);
      mural.paint(stroke(joint_at - reach - along * 2.f, joint_at + reach - along * 2.f), main.light);
    }
  };
  for (const Vec3 pipe : {Vec3(90, 120, 11), Vec3(116, 94, 5), Vec3(520, 300, 8)}) {
    const float aside = pipe.x + 70, radius = pipe.z;
    run({pipe.x, pipe.y + 390 - 640}, {pipe.x, pipe.y}, radius);
    run({pipe.x, pipe.y}, {aside, pipe.y + 70}, radius);
    run({aside, pipe.y + 70}, {aside, pipe.y + 320}, radius);
    run({aside, pipe.y + 320}, {pipe.x, pipe.y + 390}, radius);
  }
  for (const Vec2 hub : {Vec2(160, 290), Vec2(520, 170), Vec2(90, 580)})
    mural.paint(
        hoop(hub, 14, 3) | stroke(hub - 10.f, hub + 10.f, 2) | stroke(hub + Vec2(-10, 10), hub + Vec2(10, -10), 2),
        "#33292a");
  for (const float x : {352.f, 760.f, 774.f}) {
    for (float y = 0; y < 640; y += 10)
      mural.paint(hoop({x, y}, 2.6f, 1.4f) | box(x - 1, y + 2, x + 1, y + 8), main.base);
  }
  return mural.image;
}

Image draw_waterfall() {
  Mural mural{Image(28, 128)};
  mural.shade(mural.whole(), [&](IVec2 at) {
    const float streak = swell(at, {2, 32}, mural.size(), 6), middle = sin((at.x + 0.5f) * pi / 28);
    if (middle + streak < 0.8f) return transparent;
    return streak > 0.72f ? Color("#5cd1a8b0") : streak > 0.4f ? Color("#35a086a0") : Color("#24796c90");
  });
  return mural.image;
}

}  // namespace

void write_flood_backdrop(const std::filesystem::path& folder) {
  write_png(draw_cistern(), folder / "flood_far.png");
  write_png(draw_waterfall(), folder / "flood_fall.png");
  write_png(draw_vaults(), folder / "flood_middle.png");
  write_png(draw_mains(), folder / "flood_near.png");
}

}  // namespace metroidvania::art
