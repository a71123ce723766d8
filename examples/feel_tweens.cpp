// A lift that rises, waits and drops, for ever. Escape pauses.

#include <reprise/action.hpp>
#include <reprise/app.hpp>

using namespace reprise;

struct Lifts {
  float trips = 0;
};

void send_up(World& world, Entity lift) {
  const auto height = path(&Transform::position, &Vec3::y);
  sequence(world,
           {TweenStep::to(lift, height, 3, {.seconds = 1, .ease = Ease::sine_in_out}), TweenStep::wait(0.5f),
            TweenStep::to(lift, height, -3, {.seconds = 0.4f, .ease = Ease::quad_in}), TweenStep::cue("landed", lift)});
}

void land(World& world, Reader<Cue> cues) {
  for (const Cue& cue : cues) {
    if (cue.name == "rested") send_up(world, cue.entity);
    if (cue.name != "landed") continue;
    slow_motion(world, 0.3f, 0.5f);
    tween(world, cue.entity, &Transform::scale, 1.3f, {.seconds = 0.1f, .yoyo = true});
    tween(world, cue.entity, path(&Shape::paint, &Paint::fill), "#ff8000", {.yoyo = true});
    tween(world, &Lifts::trips, 1, {.relative = true});
    delay(world, 0.6f, "rested", cue.entity);
  }
}

void draw_count(Overlay& overlay, const World& world, const Lifts& lifts) {
  overlay.text(is_paused(world) ? "Paused" : fmt::format("{:.1f} trips", lifts.trips), {140, 50}, {.size = 40});
}

void define(Game& game) {
  game.use(Render2D{}, Actions{.map = {Action::button("pause", {.keys = "Escape", .pad = "START"})}});
  game.use(Timing{.pause_action = "pause"});
  game.scene(
      [](World& world) { send_up(world, world.spawn(Transform::at(0, -3), Shape::rect({3, 0.5f}, "#4ee1ff"))); });
  game.system("land", Stage::fixed, land);
  game.system("count", Stage::render, draw_count);
}

int main(int argc, char** argv) { return run({.name = "lift", .define = define}, argc, argv); }
