// A 3D scene with no asset files: shapes on a lawn, under a sun and a sky.

#include <reprise/app.hpp>
#include <reprise/render3d.hpp>

using namespace reprise;

struct Spinning {};

void set_up(World& world) {
  world.spawn(looking_at({0, 2.4f, 6.5f}, {0, 0.9f, 0}), Camera3D{.fov = to_radians(45)}, PostFx::polished());
  world.spawn(Light3D::sun({0.7f, -0.7f, -0.5f}, 1.1f), Sky::day(), Fog::linear(10, 60));
  world.spawn(Mesh::plane(200, 200), Material::standard("#4c7a45", 1));
  world.spawn(Transform::at(-2.4f, 0.6f), Mesh::box(Vec3(1.2f)), Material::standard("#c8743c"), Spinning{});
  world.spawn(Transform::at(0, 0.8f), Mesh::sphere(0.8f), Material::standard("#f2cf7a", 0.2f, 1));
  world.spawn(Transform::at(2.4f, 0.9f), Mesh::capsule(0.5f, 1.8f), Material::standard("#2f7fd0", 0.35f));
}

void spin(Query<Transform, Spinning> things, const Time& time) {
  things.each([&](Transform& place) { place.rotation = rotation_about({0, 1, 0}, static_cast<float>(time.now)); });
}

void hello(Game& game) {
  game.use(Render3D{});
  game.scene(set_up);
  game.system("spin", Stage::fixed, spin);
}

int main(int argc, char** argv) {
  return run({.name = "render3d_hello", .space = Space::world3d, .define = hello}, argc, argv);
}
