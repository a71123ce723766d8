// A one-button game with a scenario. Try `jump_lab list`, `jump_lab run example` and `jump_lab watch example`.

#include <reprise/lab.hpp>

using namespace reprise;

struct Jumper {
  float launch_speed = 12.5f;
  float speed = 0;
};

void jump(World& world, const Input& input, const Time& time) {
  world.each([&](Transform& transform, Jumper& jumper) {
    const bool grounded = transform.position.y == 0;
    if (input.pressed("jump")) world.post(PressHandled{"jump", grounded ? PressFate::consumed : PressFate::refused});
    jumper.speed = grounded && input.pressed("jump") ? jumper.launch_speed : jumper.speed - 32 * time.dt;
    transform.position.y = std::max(0.f, transform.position.y + jumper.speed * time.dt);
  });
}

void define(Game& game) {
  game.use(Render2D{}, Actions{{Action::button("jump", {.keys = "Space", .pad = "A"})}});
  game.system("jump", Stage::fixed, jump);
  game.scene([](World& world) { world.spawn(Jumper{}, Shape::circle(0.5f, "#4ee1ff")); });
}

Script full_jump(Drive& drive) {
  drive.tap("jump");
  co_await drive.seconds(0.3);
  drive.tap("jump");
  co_await drive.seconds(1);
  drive.expect(drive.trace("height").peak()).near(2.55, 0.05);
  drive.expect(drive.trace("height")).no_pumping(1, 0.001).rate(between(-13, 13));
  drive.expect_presses_handled("jump");
}

void set_up(World& world, const Knobs& knobs) {
  world.each([&](Jumper& jumper) { jumper.launch_speed = knobs["launch"]; });
}

int main(int argc, char** argv) {
  Lab lab{.program = {.name = "jump", .define = define}};
  lab.probes = {field_probe<Transform, With<Jumper>>("height", "position.y")};
  lab.scenarios = {{.id = "example",
                    .claim = "A jump is 2.55 m high, and a second press in the air does nothing.",
                    .knobs = {{.name = "launch", .value = 12.5, .min = 5, .max = 20}},
                    .scene = set_up,
                    .drive = full_jump}};
  return run_lab(lab, argc, argv);
}
