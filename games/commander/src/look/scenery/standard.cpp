#include "look/scenery/parts.hpp"
#include "look/scenery/sculptor.hpp"
#include "look/scenery/tuning.hpp"
#include "rules/mission/mission.hpp"

namespace commander::scenery {

/// A material: a gold heron on blue.
struct HeronFlag {
  Color cloth = river_blue;
  Color thread = river_gold;
};

namespace {

constexpr float pole_height = 7.2f, lowest_flag = 2.6f;
constexpr Vec2 flag_size{2.9f, 1.8f};

constexpr auto flag_helpers = R"(
  float stroke(vec2 place, vec2 from, vec2 to, float first, float last) {
    float along = clamp(dot(place - from, to - from) / dot(to - from, to - from), 0.0, 1.0);
    return distance(place, mix(from, to, along)) - mix(first, last, along);
  })";

constexpr auto flag_vertex = R"(
  float wave = 6.5 * at.uv.x - 4.2 * time.now + 1.6 * at.uv.y;
  return at.uv.x * vec3(0.0, 0.07 * sin(0.7 * wave) - 0.16 * at.uv.x, 0.3 * sin(wave));)";

constexpr auto flag_fragment = R"(
  vec2 place = vec2(at.uv.x * 1.6, 1.0 - at.uv.y);
  float heron = stroke(place, vec2(0.6, 0.5), vec2(0.9, 0.37), 0.095, 0.015);
  heron = min(heron, stroke(place, vec2(0.55, 0.53), vec2(0.5, 0.63), 0.045, 0.026));
  heron = min(heron, stroke(place, vec2(0.5, 0.63), vec2(0.58, 0.76), 0.026, 0.022));
  heron = min(heron, stroke(place, vec2(0.55, 0.8), vec2(0.31, 0.77), 0.04, 0.002));
  heron = min(heron, stroke(place, vec2(0.56, 0.82), vec2(0.7, 0.83), 0.012, 0.002));
  heron = min(heron, stroke(place, vec2(0.66, 0.42), vec2(0.66, 0.15), 0.014, 0.011));
  heron = min(heron, stroke(place, vec2(0.66, 0.3), vec2(0.77, 0.27), 0.011, 0.011));
  float water = abs(place.y - 0.15 - 0.015 * sin(30.0 * place.x)) - 0.012;
  float hem = min(min(place.y, 1.0 - place.y), place.x) - 0.05;
  vec3 color = mix(u.thread.rgb, u.cloth.rgb, smoothstep(-0.006, 0.006, min(min(heron, water), hem)));
  float fold = 1.0 + 0.22 * cos(6.5 * at.uv.x - 4.2 * time.now + 1.6 * at.uv.y);
  return vec4((lit(color, at.normal, 0.9, 0.0) + 0.25 * color) * fold, 1.0);)";

/// With a swallow's tail.
Geometry flag_cloth() {
  constexpr u32 columns = 14, rows = 4;
  Geometry cloth;
  for (u32 row = 0; row <= rows; ++row) {
    for (u32 column = 0; column <= columns; ++column) {
      const float down = 1.f * row / rows, out = (0.8f + 0.4f * abs(down - 0.5f)) * column / columns;
      const u32 corner = row * (columns + 1) + column, below = corner + columns + 1;
      cloth.positions.emplace_back(out * flag_size.x, -down * flag_size.y, 0);
      cloth.normals.emplace_back(0, 0, 1);
      cloth.uvs.emplace_back(out, down);
      if (row == rows || column == columns) continue;
      cloth.indices.insert(cloth.indices.end(), {corner, below, below + 1, corner, below + 1, corner + 1});
    }
  }
  return cloth;
}

/// People walk over its foot, so that is low.
Geometry flag_pole(Vec3 foot) {
  Sculptor sculptor;
  sculptor.lathe(foot, 10,
                 {{-0.5f, 1.3f, dark_stone},
                  {0.05f, 1.25f, stone},
                  {0.06f, 0.75f, dark_stone},
                  {0.07f, 0.2f, ashen_iron},
                  {0.5f, 0.1f, ashen_iron}});
  sculptor.lathe(foot, 6,
                 {{0, 0.085f, plank},
                  {pole_height, 0.05f, river_gold},
                  {pole_height + 0.14f, 0.14f, river_gold},
                  {pole_height + 0.6f, 0, river_gold}});
  return sculptor.finish();
}

void show_standard(Canvas3D& canvas, const World& world, View& view, const Time& time) {
  const Mission& mission = world.resource<Mission>();
  view.each<With<HeronFlag>>([&](Transform& flag) {
    const Field& field = field_of(world);
    const float height = field.ground_at(mission.standard) + lerp(pole_height - 0.1f, lowest_flag, mission.taken);
    flag.position.y = damp(flag.position.y, height, 6, time.real_dt);
    draw_ground_ring(canvas, field, mission.standard, standard_reach, 0.14f, river_gold.faded(0.7f));
    const float throb = 0.8f + 0.2f * sin(7 * static_cast<float>(time.now));
    draw_ground_ring(canvas, field, mission.standard, standard_reach - 0.45f, 0.6f, Color("#f03a28").faded(throb),
                     mission.taken);
  });
}

}  // namespace

void draw_ground_ring(Canvas3D& canvas, const Field& field, Vec2 middle, float radius, float width, Color color,
                      float share) {
  const int parts = static_cast<int>(std::ceil(share * (20 + 5 * radius)));
  FlatCorner last_inner, last_outer;
  for (int part = 0; part <= parts && parts > 0; ++part) {
    const Vec2 way = forward_of(-tau * share * part / parts);
    const auto corner = [&](float out) {
      const Vec2 place = middle + way * out;
      return FlatCorner{field.above_ground(place, 0.1f), color};
    };
    const FlatCorner inner = corner(radius - width / 2), outer = corner(radius + width / 2);
    if (part > 0) {
      canvas.triangle(last_inner, last_outer, outer);
      canvas.triangle(last_inner, outer, inner);
    }
    last_inner = inner;
    last_outer = outer;
  }
}

void add_standard(Game& game) {
  define_material<HeronFlag>(game, {.fragment = flag_fragment, .vertex = flag_vertex, .helpers = flag_helpers});
  game.system("scenery.standard", Stage::render, show_standard).after("scenery");
}

void raise_standard(const Raising& raising) {
  if (!raising.world.resource<Options>().mission) return;
  const Vec2 place = raising.world.resource<Mission>().standard;
  const Vec3 foot = raising.field.above_ground(place);
  raising.spawn("flag_pole", flag_pole(foot), {});
  raising.assets.provide("flag", flag_cloth());
  raising.view.spawn(
      OfField{}, Transform{foot + Vec3(0, pole_height - 0.1f, 0), rotation_about({0, 1, 0}, -angle_of(flat(breeze)))},
      Mesh::of("flag"), Material{.double_sided = true}, HeronFlag{});
}

}  // namespace commander::scenery
