#include "bosses.hpp"

namespace metroidvania::art {
namespace {

constexpr Ramp floodwater{"#14606b", "#22a89a", "#8ff2cf"};
constexpr Ramp foam{"#8ff2cf", "#dcffee", "#f6fbff"};

Figure peril_figure() { return {{96, 208}, {48, 196}}; }

/// It runs to the right, and fills a box 24 by 98.
Figure draw_surge(int frame) {
  Figure figure = peril_figure();
  const auto front = [](float up) { return 9 + 5 * cos(up / 14); };
  const auto back = [](float up) { return -11 - 24 * exp(-up / 13); };
  figure.part({{{-36, -90}, {15, 0}},
               [=](Vec2 at) { return at.y < 0 && at.y > -90 && at.x > back(-at.y) && at.x < front(-at.y); }},
              floodwater);
  for (int streak = 0; streak < 12; ++streak) {
    const float up = repeat(23.f * streak + 6.f * frame, 78), across = (streak * 5 % 7 + 1) / 8.f;
    const auto point = [&](float height) { return Vec2(lerp(back(height), front(height), across), -height); };
    figure.paint(stroke(point(up + 1), point(up + 10), 1.4f), streak % 3 == 0 ? floodwater.light : floodwater.shade);
  }
  for (int puff = 0; puff < 8; ++puff) {
    const Vec2 at = Vec2(2, -83) + heading(170 + 31.f * puff + 8.f * frame) * Vec2(10, 10);
    figure.part(disc(at, 3.6f + (puff + frame) % 3), foam);
  }
  for (int puff = 0; puff < 5; ++puff)
    figure.part(disc({15 - 9.f * puff - frame, -3}, 2.4f + (puff + frame) % 3), foam);
  figure.surround(floodwater.shade);
  for (int drop = 0; drop < 6; ++drop) {
    figure.paint(disc({-15.f - (drop * 5 + frame * 3) % 14, -96.f + drop * 7 + frame * 2}, 1.1f), foam.base);
  }
  return figure;
}

Figure draw_geyser(int frame) {
  Figure figure = peril_figure();
  const auto holds = [=](Vec2 at) {
    return at.y < 0 && at.y > -170 && abs(at.x) < 10 + 1.6f * sin(at.y / 6 + frame * pi / 2 + (at.x < 0 ? 2 : 0));
  };
  figure.part({{{-13, -170}, {13, 0}}, holds}, floodwater);
  for (int streak = 0; streak < 22; ++streak) {
    const Vec2 at(streak * 5 % 15 - 7, -repeat(37.f * streak + 11.f * frame, 150) - 2);
    figure.paint(stroke(at, at - Vec2(0, 13), 1.4f), streak % 3 == 0 ? floodwater.shade : floodwater.light);
  }
  for (const float y : {-169.f, -4.f}) {
    for (const int puff : {-2, 2, -1, 1, 0}) {
      figure.part(disc({5.5f * puff, y + (y < -9 ? 2.f * std::abs(puff) : 0)}, 4.f + (puff + frame + 2) % 3), foam);
    }
  }
  figure.surround(floodwater.shade);
  return figure;
}

/// The Dredger's grab, open and then shut.
Figure draw_grab(int frame) {
  Figure figure = peril_figure();
  for (const float side : {-1.f, 1.f}) {
    figure.place({0, -30}, frame == 0 ? -24 * side : 0);
    for (const float y : {-5.f, -12.f})
      figure.part(polygon({{4 * side, y - 3}, {-3 * side, y + side}, {4 * side, y + 3}}), silver);
    figure.part(polygon({{2 * side, -30}, {16 * side, -30}, {22 * side, -20}, {18 * side, -6}, {2 * side, 0}}), rust);
    figure.trim(box(-24, -24, 24, -19), amber);
    hazard_stripes(figure, {{-24, -24}, {24, -19}});
    rivets(figure, {7 * side, -7}, {16 * side, -12}, 3, rust.light);
    figure.part(stroke({15 * side, -28}, {3 * side, -41}, 3), steel);
  }
  figure.place();
  figure.part(plate(-6, -46, 6, -34, 2), carbon);
  figure.part(disc({0, -30}, 4.4f), steel);
  figure.paint(disc({0, -40}, 2), alarm.base);
  figure.finish();
  return figure;
}

Figure draw_shockwave(int frame) {
  Figure figure = peril_figure();
  for (int crest = 2; crest >= 0; --crest) {
    const float x = -8.f * crest, top = -19.f + 6 * crest + (frame + crest) % 2 * 2;
    figure.paint(polygon({{x - 8, 0}, {x + 1, top / 2}, {x + 2, top}, {x + 8, top / 2}, {x + 8, 0}}),
                 crest == 0 ? alarm.base : alarm.shade);
    figure.paint(polygon({{x, 0}, {x + 4, top * 0.7f}, {x + 7, 0}}), crest == 0 ? white : amber.base);
  }
  return figure;
}

/// Centred, with its nose to the right.
Figure draw_mortar_shell(int frame) {
  Figure figure = peril_figure();
  figure.part(polygon({{-8, -4}, {-2, 0}, {-8, 4}}), steel);
  figure.part(oval({0, 0}, {5.4f, 3.8f}), carbon);
  figure.trim(box(1, -4, 6, 4), frame == 0 ? alarm : hot_eye);
  figure.finish();
  return figure;
}

}  // namespace

void write_perils(const std::filesystem::path& folder) {
  SheetWriter sheet("perils");
  sheet.add("surge", 70, loop, 4, draw_surge);
  sheet.add("geyser", 50, loop, 4, draw_geyser);
  sheet.add("grab", 100, once, 2, draw_grab);
  sheet.add("shockwave", 60, loop, 2, draw_shockwave);
  sheet.add("shell", 80, loop, 2, draw_mortar_shell);
  sheet.write(folder);
}

}  // namespace metroidvania::art
