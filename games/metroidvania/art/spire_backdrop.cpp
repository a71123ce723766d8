#include <reprise/desktop/files.hpp>

#include "texture.hpp"
#include "ward.hpp"

namespace metroidvania::art {
namespace {

/// A column of rock that swells once in the picture's height, into a boss with dripstones under it.
struct Column {
  int x;
  int boss_y;
  float waist;
  float boss;
};

float half_width_of(const Column& column, int y, int height, int side) {
  const float phase = repeat(static_cast<float>(y - column.boss_y) / height, 1), below = 1 - phase;
  const float flare = std::max(below * below * below * below * below, clamp01(1 - below * 9) * clamp01(1 - below * 9));
  return column.waist + column.boss * flare +
         column.waist * 0.8f * swell({0, y}, {1, 64}, {1, height}, column.x + side) +
         4 * swell({0, y}, {1, 8}, {1, height}, column.x - side);
}

void draw_column(Mural& mural, const Column& column, const Ramp& rock, Color rim, int facet) {
  const int height = mural.size().y;
  for (int tooth = 0; tooth < 14; ++tooth) {
    const float out = (speck(tooth, column.x) * 2 - 1) * (column.boss + column.waist) * 0.9f;
    const float x = column.x + out, top = column.boss_y, wide = 3 + column.boss / 14;
    const float tip = top + column.boss * (0.6f + speck(tooth, column.x, 2)) * (1.5f - abs(out) / column.boss);
    mural.paint(polygon({{x - wide, top}, {x + wide, top}, {x + wide / 2, lerp(top, tip, 0.6f)}, {x, tip}}),
                rock.shade);
    mural.paint(polygon({{x, top}, {x + wide, top}, {x + wide / 2, lerp(top, tip, 0.6f)}, {x, tip}}), rock.base);
  }
  for (int y = 0; y < height; ++y) {
    const float left = column.x - half_width_of(column, y, height, -1);
    const float right = column.x + half_width_of(column, y, height, 1);
    mural.shade(box(left, y, right, y + 1), [&](IVec2 at) {
      if (at.x > right - 2.5f) return rim;
      const Color face = rockwork(at, facet, mural.size(), rock, 1);
      return lerp(face, rock.shade, 0.8f * banded(inverse_lerp(right, left, at.x), 3, at.x, at.y));
    });
  }
}

void draw_cluster(Mural& mural, Vec2 root, float degrees, float size, const Ramp& ramp) {
  mural.glow(root, size * 1.6f, ramp.base, 0.55f);
  for (const float spread : {-48.f, 42.f, -22.f, 20.f, 0.f}) {
    const float length = size * (1 - abs(spread) / 90) * (0.8f + 0.3f * speck(root.x, spread));
    draw_crystal(mural, root, root + heading(degrees + spread) * length, length / 7, ramp);
  }
}

void draw_mast(Mural& mural, float x, float half, Color iron_color, Color lamp) {
  for (float y = 0; y < mural.size().y; y += 2 * half) {
    const float low = y + 2 * half, thick = half / 8;
    mural.paint(stroke({x - half, y}, {x + half, low}, thick) | stroke({x + half, y}, {x - half, low}, thick) |
                    box(x - half, y, x + half, y + thick) | box(x - half - thick, y, x - half + thick, low) |
                    box(x + half - thick, y, x + half + thick, low),
                iron_color);
  }
  for (float y = 40; y < mural.size().y; y += 128) {
    mural.paint(plate(x - half * 1.7f, y, x + half * 1.7f, y + half * 0.6f), iron_color);
    for (const float side : {-1.2f, 0.f, 1.2f}) mural.paint(disc({x + side * half, y + half * 0.3f}, 1.2f), lamp);
  }
}

Image draw_abyss() {
  Mural mural{Image(640, 512)};
  mural.shade(mural.whole(), [&](IVec2 at) {
    const float light = 0.7f * swell(at, {160, 256}, mural.size(), 11) + 0.3f * swell(at, {64, 32}, mural.size(), 2);
    return lerp("#300f45", "#8f2678", banded(light * 1.3f - 0.15f, 12, at.x, at.y));
  });
  draw_mast(mural, 330, 8, "#47155a", crimson.light);
  for (const Column column :
       {Column{40, 90, 6, 36}, {150, 330, 9, 44}, {250, 190, 4, 26}, {430, 420, 7, 40}, {540, 220, 10, 48}}) {
    draw_column(mural, column, {"#451555", "#4b175a", "#531a60"}, "#7a2a7c", 16);
    draw_cluster(mural, Vec2(column.x + column.waist, column.boss_y - 12), -65, 26, hazed(pink, "#5c1a66", 0.62f));
  }
  return mural.image;
}

Image draw_gallery() {
  Mural mural{Image(768, 640)};
  for (const float drop : {0.f, 14.f}) {
    mural.paint(swag({100, 150 + drop}, {380, 190}, 50 + drop), "#2c0d3d");
    mural.paint(swag({380, 500}, {620, 440 + drop}, 36 + drop), "#2c0d3d");
    mural.paint(swag({620, 300 + drop}, {868, 330}, 44 - drop), "#2c0d3d");
  }
  int index = 0;
  for (const Column column : {Column{100, 420, 16, 70}, {380, 130, 12, 58}, {620, 290, 20, 76}}) {
    draw_column(mural, column, {"#290c38", "#321042", "#3f154e"}, "#6b2372", 16);
    const Ramp quartz = hazed(index++ == 1 ? cyan : pink, "#3d1250", 0.55f);
    draw_cluster(mural, Vec2(column.x + column.boss * 0.5f, column.boss_y - 10), -62, 58, quartz);
    draw_cluster(mural, Vec2(column.x - column.waist, column.boss_y + 290), -140, 36, quartz);
  }
  return mural.image;
}

Image draw_rigging() {
  constexpr Color silhouette = "#1d0829";
  Mural mural{Image(1024, 768)};
  for (int cable = 0; cable < 6; ++cable) {
    const float y = (cable - cable % 2) * 128 + cable % 2 * 18 + 40;
    mural.paint(swag({200, y}, {740, y + 60 - cable * 14}, 70 + cable % 2 * 26, 2 + cable % 2), silhouette);
    if (cable % 3 == 0) mural.paint(swag({740, y + 120}, {1224, y + 90}, 80, 2), silhouette);
  }
  draw_mast(mural, 200, 16, silhouette, "#2a8fb8");
  draw_column(mural, {740, 380, 18, 56}, {"#190723", silhouette, "#280c35"}, "#4a1757", 32);
  return mural.image;
}

}  // namespace

void write_spire_backdrop(const std::filesystem::path& folder) {
  write_png(draw_abyss(), folder / "spire_far.png");
  write_png(draw_gallery(), folder / "spire_middle.png");
  write_png(draw_rigging(), folder / "spire_near.png");
}

}  // namespace metroidvania::art
