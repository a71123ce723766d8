// Materials on a terrace, under each of the six skies. Space steps through the skies, and the arrows turn the view.
// Try `--set sky=night`.

#include <reprise/app.hpp>
#include <reprise/render3d.hpp>

using namespace reprise;

enum class Weather : u8 { day, sunset, dusk, night, overcast, space };

struct Options {
  Weather sky = Weather::day;
};

struct Visit {
  int weather = 0;
  float turn = 0;
};

struct Spins {};

struct Hologram {
  Color tint = "#3fd8ff";
  float lines = 9;
};
void describe(Schema<Hologram>& schema) { schema.look(); }

struct Fringe {
  float spread = 0.002f;
};

void define_shaders(Game& game) {
  MaterialCode hologram{.transparent = true};
  hologram.vertex = "return at.normal * 0.025 * sin(9.0 * at.position.y + 3.0 * time.now);";
  hologram.fragment = R"(
    float rim = 1.0 - abs(dot(at.normal, at.to_eye));
    float scan = smoothstep(0.55, 0.95, abs(fract(at.position.y * u.lines - time.now) * 2.0 - 1.0));
    return vec4(u.tint.rgb * (0.5 + 3.0 * rim * rim + scan), 0.3 + 0.6 * max(rim, scan));)";
  define_material<Hologram>(game, hologram);

  const PostCode fringe{.fragment = R"(
    vec2 outward = (at.uv - 0.5) * length(at.uv - 0.5) * u.spread;
    return vec4(picture(at.uv + outward).r, at.color.g, picture(at.uv - outward).b, at.color.a);)"};
  game.service<Renderer3D>().add_pass("fringe", fringe, Fringe{});
}

/// Courses of bevelled blocks, as a colour map and a normal map that tile.
void provide_masonry(Assets& assets) {
  constexpr int side = 256;
  const auto block_at = [](int x, int y) { return Vec2((x + y / 64 % 2 * 64) / 128.f, y / 64.f); };
  const auto height_at = [&](int x, int y) {
    const Vec2 within = abs(fract(block_at(x % side, y % side)) - 0.5f);
    return std::min(std::min(128 * (0.5f - within.x), 64 * (0.5f - within.y)) / 4, 1.f);
  };
  Image colors(side, side), normals(side, side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const IVec2 block(block_at(x, y));
      const float height = height_at(x, y), shade = (block.x % 2 * 5 + block.y * 3) % 7 / 7.f;
      colors.at(x, y) = lerp(Color("#8d867e"), lerp(Color("#d9d2c9"), Color("#ffffff"), shade), 2 * height);
      const Vec3 normal = normalize(Vec3(height - height_at(x + 1, y), height_at(x, y + 1) - height, 0.45f));
      const auto byte = [](float part) { return static_cast<u8>(127.5f * (part + 1)); };
      normals.at(x, y) = {byte(normal.x), byte(normal.y), byte(normal.z)};
    }
  }
  assets.provide("masonry", colors);
  assets.provide("masonry_normals", normals);
}

/// With no normals, each triangle is lit flat.
Geometry hills() {
  Geometry land = plane_geometry(420, 420, 64);
  land.normals.clear();
  for (Vec3& at : land.positions) {
    const float waves = sin(at.x * 0.051f + 1) * cos(at.z * 0.043f) + 0.4f * sin(at.x * 0.13f + 2 * sin(at.z * 0.11f));
    at.y = clamp01((length(at) - 30) / 110) * (7 + 8 * waves) - 1.2f;
    land.colors.push_back(lerp(Color("#4f7a3c"), Color("#93a35a"), at.y / 14 + 0.2f * sin(at.x * at.z)));
  }
  return land;
}

Vec3 around(float angle, float radius, float height) { return {radius * sin(angle), height, -radius * cos(angle)}; }

void build_terrace(World& world) {
  const Material stone = Material::standard("#d8cbb8", 0.8f);
  world.spawn(Transform{}, Mesh::of("hills"), Material::standard({}, 1));
  world.spawn(Transform::at(0, -0.7f, 0), Mesh::box({24, 1.38f, 20}), stone);
  world.spawn(
      Transform{}, Mesh::plane(23, 19),
      Material{
          .color = "#9c9086", .roughness = 0.5f, .map = "masonry", .normal_map = "masonry_normals", .repeat = {7, 6}});
  for (const float x : {-10.f, -7.f, 7.f, 10.f}) {
    world.spawn(Transform::at(x, 0.2f, -7), Mesh::box({1.2f, 0.4f, 1.2f}), stone);
    world.spawn(Transform::at(x, 2.4f, -7), Mesh::cylinder(0.4f, 4), stone);
    world.spawn(Transform::at(x, 4.5f, -7), Mesh::box({1.1f, 0.25f, 1.1f}), stone);
  }
  for (const float side : {-1.f, 1.f}) {
    world.spawn(Transform::at(8.5f * side, 4.9f, -7), Mesh::box({4.8f, 0.55f, 1}), stone);
    world.spawn(Transform::at(5.9f * side, 1.1f, 0), Mesh::cylinder(0.05f, 2.2f),
                Material::standard("#44403c", 0.4f, 1));
    world.spawn(Transform::at(5.9f * side, 2.35f, 0), Mesh::sphere(0.2f), Material::glowing("#ffb35c", 7),
                Light3D::point("#ffb873", 7, 14));
  }
  world.spawn(Transform::at(-2, 4, 7), Light3D::point("#ffe2c0", 12, 20));
  Random& random = world.random("trees");
  for (int tree = 0; tree < 70; ++tree) {
    const float angle = random.between(-pi, pi), away = random.between(24.f, 42.f), height = random.between(2.5f, 5.f);
    world.spawn(Transform{around(angle, away, height / 2 - 1.3f)}, Mesh::cone(height / 4, height),
                Material::standard(lerp(Color("#2c5a3a"), Color("#5c8040"), random.between(0.f, 1.f)), 1));
  }
}

void place_exhibits(World& world) {
  const Material plinth = Material::standard("#454b5a", 0.75f);
  // Two rows, from polished to rough.
  world.spawn(Transform::at(0, 1.05f, -3.6f), Mesh::box({9.6f, 2.1f, 1.5f}), plinth);
  world.spawn(Transform::at(0, 0.5f, -2), Mesh::box({9.6f, 1, 1.7f}), plinth);
  for (int place = 0; place < 7; ++place) {
    const float x = 1.3f * (place - 3), roughness = 0.05f + 0.13f * place;
    world.spawn(Transform::at(x, 2.62f, -3.6f), Mesh::sphere(0.52f), Material::standard("#ffd780", roughness, 1));
    world.spawn(Transform::at(x, 1.52f, -1.9f), Mesh::sphere(0.52f), Material::standard("#c2302c", roughness));
  }

  float x = -4.5f;
  const auto exhibit = [&](const char* name, Mesh mesh, const Material& material, float tilt = 0) {
    const Vec3 at{x, 0, 2.4f - 0.06f * x * x};
    x += 1.8f;
    world.spawn(Label{name}, Transform{at + Vec3(0, 0.1f, 0)}, Mesh::cylinder(0.68f, 0.2f), plinth);
    return world.spawn(Spins{}, Transform{at + Vec3(0, 0.82f, 0), rotation_from_euler(tilt, 0.5f, 0)}, mesh, material);
  };
  exhibit("Normal map", Mesh::box(Vec3(0.9f)), {.color = "#c97b58", .map = "masonry", .normal_map = "masonry_normals"});
  exhibit("Toon", Mesh::capsule(0.38f, 1.2f, {.outline = true}), Material::toon("#57c27a"), 0.3f);
  exhibit("Chrome", Mesh::torus(0.42f, 0.19f), Material::standard("#f4f6fa", 0.1f, 1), 1.1f);
  exhibit("Glass", Mesh::sphere(0.58f), Material::standard("#4aa8f058", 0.08f));
  world.spawn(Spins{}, Transform::at(0.9f, 0.82f, 2.35f), Mesh::box(Vec3(0.36f)),
              Material::standard("#f0a070", 0.3f, 1));
  exhibit("Glow", Mesh::torus(0.5f, 0.07f), Material::glowing("#ff2d78", 3.5f), 1.3f);
  world.spawn(Transform::at(2.7f, 0.82f, 1.96f), Light3D::point("#ff3d8b", 1, 4));
  world.add(exhibit("Custom", Mesh::sphere(0.55f), {}), Hologram{});
}

struct Look {
  const char* name;
  Sky sky;
  Light3D sun;
  float exposure;
};

Look look_of(int weather) {
  return std::array<Look, 6>{{
      {"Day", Sky::day(), Light3D::sun({0.65f, -0.8f, -0.5f}, 2.2f), 0.62f},
      {"Sunset", Sky::sunset(), Light3D::sun({-0.2f, -0.19f, 1}, 2.6f, "#ffb070"), 1},
      {"Dusk", Sky::dusk(), Light3D::sun({1, -0.25f, -0.25f}, 0.7f, "#ffb4a0"), 1.1f},
      {"Night", Sky::night(), Light3D::sun({0.24f, -0.24f, 1}, 0.5f, "#9db8ff"), 1.4f},
      {"Overcast", Sky::overcast(), Light3D::sun({0.3f, -1, -0.4f}, 0.45f, "#ffffff"), 0.85f},
      {"Space", Sky::space(), Light3D::sun({-0.9f, -0.5f, -0.4f}, 1.6f, "#f0f2ff"), 1.1f},
  }}[weather];
}

void look_around(World& world, Visit& visit, const Input& input, const Time& time) {
  if (input.pressed("next_sky")) visit.weather = (visit.weather + 1) % 6;
  visit.turn -= input.axis("turn").x * time.dt;
  const Look look = look_of(visit.weather);
  world.each([&](Transform& place, PostFx& post) {
    place = looking_at(around(pi + visit.turn, 10, 2.9f), {0, 2, 0});
    post.exposure = look.exposure;
  });
  world.each([&](Sky& sky, Light3D& sun) {
    sky = look.sky;
    sun = look.sun;
    sun.shadow_range = 20;
  });
  world.each<With<Spins>>([&](Transform& place) {
    place.rotation = normalize(rotation_about({0, 1, 0}, 0.5f * time.dt) * place.rotation);
  });
}

void open_gallery(World& world, Visit& visit, const Options& options) {
  visit.weather = static_cast<int>(options.sky);
  world.spawn(Transform{}, Sky::day(), Light3D::sun(), Fog::linear(45, 400));
  PostFx post = PostFx::polished();
  post.vignette = 0.18f;
  post.outline = 3;
  post.passes.push_back("fringe");
  world.spawn(looking_at({0, 2.9f, 10}, {0, 2, 0}), Camera3D{.fov = to_radians(42)}, post);
}

void write_captions(const World& world, Overlay& overlay, Service<const Renderer3D> renderer,
                    Service<const Renderer2D> picture) {
  const Shadow shadow{.color = "#000000a0", .offset = {1, 2}};
  world.each([&](const Label& label, const Transform& place) {
    const auto pixel = renderer->world_to_screen(world, place.position + Vec3(0, -0.3f, 0.68f));
    if (pixel) overlay.text(label.text, picture->screen_to_overlay(*pixel), {.size = 20, .shadow = shadow});
  });
  overlay.text(look_of(world.resource<Visit>().weather).name, {28, 20},
               {.size = 34, .align = Align::top_left, .weight = Weight::bold, .shadow = shadow});
  overlay.text("Space: next sky    Arrows: turn", {28, 64}, {.size = 18, .align = Align::top_left, .shadow = shadow});
}

void define(Game& game) {
  game.settings<Options>();
  game.use(Render3D{}, Actions{{Action::button("next_sky", {.keys = "Space", .pad = "A", .touch = OnTouch::button}),
                                Action::axis2d("turn", {.keys = "wasd arrows", .pad = "left"})}});
  provide_masonry(assets_of(game));
  assets_of(game).provide("hills", hills());
  define_shaders(game);
  game.scene(build_terrace);
  game.scene(place_exhibits);
  game.scene(open_gallery);
  game.system("look around", Stage::fixed, look_around);
  game.system("captions", Stage::render, write_captions);
}

int main(int argc, char** argv) {
  return run({.name = "gallery", .title = "Material gallery", .space = Space::world3d, .define = define}, argc, argv);
}
