// A game with a cover picture. Try it with --poster cover --screenshot cover.png.

#include <reprise/app.hpp>

using namespace reprise;

struct Spark {
  Vec2 velocity{};
};

void burst(World& world, Vec2 at, Color color) {
  Random& random = world.random("sparks");
  for (int spark = 0; spark < 140; ++spark) {
    const Vec2 heading = from_angle(random.between(0, tau));
    const float speed = random.between(1, 3.2f);
    world.spawn(Transform::at(at), Spark{heading * speed}, Shape::circle(0.025f * speed, color));
  }
}

void fly(Query<Transform, Spark> sparks, const Time& time) {
  sparks.each([&](Transform& transform, Spark& spark) {
    spark.velocity.y -= 0.8f * time.dt;
    transform.move(spark.velocity * time.dt);
  });
}

void define(Game& game) {
  game.use(Render2D{});
  game.scene([](World& world) { burst(world, {0, 2}, "#ffd23f"); });
  game.system("fly", Stage::fixed, fly);
}

void stage_cover(Studio& studio) {
  studio.camera({.height = 10, .clear = "#171238"});
  burst(studio.world(), {0, 1.8f}, "#ffd23f");
  studio.settle(0.3);
  burst(studio.world(), {-5.4f, 0.8f}, "#ff5d8f");
  burst(studio.world(), {5.4f, 1.2f}, "#4ee1ff");
  studio.settle(0.7);
  studio.game().system("title", Stage::render, [](Canvas& canvas) {
    canvas.text("FIREWORKS", {0, -3.3f}, {.size = 1.7f, .color = "#fff4dc", .weight = Weight::bold});
  });
}

int main(int argc, char** argv) {
  return run({.name = "fireworks", .define = define, .posters = {{.name = "cover", .stage = stage_cover}}}, argc, argv);
}
