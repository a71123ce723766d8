#include "rules/hero/presses.hpp"

#include "rules/rules.hpp"

namespace commander {
namespace {

void refuse_unanswered(World& world, Edges& edges) {
  for (int index = 0; index < button_count; ++index) {
    if (edges.open[index]) answer(world, {static_cast<Button>(index)}, PressFate::refused);
  }
}

}  // namespace

std::string_view name_of(Button button) {
  constexpr std::string_view names[button_count] = {"attack", "heavy",       "guard",      "dodge",  "jump",
                                                    "sprint", "lock",        "cycle",      "stance", "bash",
                                                    "rush",   "second_wind", "close_view", "mode"};
  return names[static_cast<int>(button)];
}

EdgeCounts Edges::total() const {
  EdgeCounts sum;
  for (const EdgeCounts& each : buttons) {
    sum.presses += each.presses;
    sum.releases += each.releases;
    sum.consumed += each.consumed;
    sum.refused += each.refused;
    sum.dropped += each.dropped;
  }
  return sum;
}

void answer(World& world, const Press& press, PressFate fate) {
  defer(world, press);
  answer_late(world, press.button, fate, 0);
}

void defer(World& world, const Press& press) { world.resource<Edges>().open[static_cast<int>(press.button)] = false; }

void answer_late(World& world, Button button, PressFate fate, int steps_ago) {
  auto& edges = world.resource<Edges>();
  EdgeCounts& counts = edges.buttons[static_cast<int>(button)];
  ++(fate == PressFate::consumed ? counts.consumed : fate == PressFate::refused ? counts.refused : counts.dropped);
  const bool released = edges.releases_of_control > 0 && world.time().step <= edges.released_step + 1;
  if (fate == PressFate::dropped && !released) ++edges.stray_drops;
  world.post(PressHandled{.action = name_of(button), .fate = fate, .steps_ago = steps_ago});
}

void drop_waiting(World& world, InputBuffer& buffer) {
  buffer.clear([&](WaitingPress press) {
    answer_late(world, static_cast<Button>(press.action), PressFate::dropped, press.steps);
  });
}

void add_answers(Game& game) { game.system("answers", Stage::fixed, refuse_unanswered); }

}  // namespace commander
