// A swing on a timeline lands once, and its knock-back outranks the dummy's walk. Space swings.

#include <reprise/action.hpp>
#include <reprise/app.hpp>
#include <reprise/controllers.hpp>

using namespace reprise;

struct Fencer {
  AbilityLane lane;
};

struct Dummy {
  HitReceipts receipts;
  float knock = 0;
};

void swing(World& world, const Input& input) {
  world.each([&](Fencer& fencer, Shape& blade) {
    fencer.lane.advance();
    if (input.pressed("swing")) fencer.lane.start(world, {.windup = 0.1f, .active = 0.1f, .recovery = 0.2f});
    blade.size.x = fencer.lane.active() ? 4 : 1;
    world.each([&](Dummy& dummy, const Transform& transform) {
      if (!fencer.lane.active() || transform.position.x > 2.5f) return;
      if (dummy.receipts.accept({fencer.lane.attack, fencer.lane.pulse()})) dummy.knock = 12;
    });
  });
}

void move_dummies(World& world, const Time& time) {
  world.each([&](Entity body, Dummy& dummy, const Transform& transform) {
    dummy.knock = approach(dummy.knock, 0, 30 * time.dt);
    if (dummy.knock > 0) {
      command_motion(world, body, "knockback", MotionCommand::move({dummy.knock, -5}));
    } else {
      command_motion(world, body, "walk", MotionCommand::move({transform.position.x > 1.5f ? -2 : 0, -5}));
    }
  });
}

void duel(Game& game) {
  game.use(Render2D{}, Physics2D{}, Controllers{}, Actions{{Action::button("swing", {.keys = "Space", .pad = "X"})}});
  game.system("swing", Stage::fixed, swing);
  game.system("move_dummies", Stage::fixed, move_dummies);
  game.scene([](World& world) {
    world.spawn(Transform::at(0, -1.5f), Collider2D::box({30, 1}), Shape::rect({30, 1}, "#3a4478"));
    world.spawn(Fencer{}, Shape::rect({1, 2}, "#4ee1ff"));
    world.spawn(Transform::at(5, 0), Dummy{}, Collider2D::box({1, 2}), CommandedMotion{},
                Shape::rect({1, 2}, "#ff9f43"));
  });
}

int main(int argc, char** argv) { return run({.name = "action_duel", .define = duel}, argc, argv); }
