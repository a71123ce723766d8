#include <reprise/ui.hpp>

#include "harness.hpp"

namespace reprise::bench {

void layout_cases(Harness& harness) {
  if (!harness.wants("layout_500")) return;
  constexpr int rows = 83;
  std::vector<std::string> names;
  names.reserve(rows);
  for (int row = 0; row < rows; ++row) names.push_back(fmt::format("Player number {} of the evening", row));

  Game game;
  bool ready = false;
  const auto scoreboard = [&](Ui& ui) {
    ui.panel([&] {
      ui.list(names, [&](const std::string& name) {
        ui.row([&] {
          ui.label(name);
          ui.spacer();
          ui.bar(0.5f);
          ui.toggle("Ready", ready);
          ui.button("Kick");
        });
      });
    });
  };
  views_of(game).add("scoreboard", scoreboard, {.modal = true});
  // A whole frame that isn't drawn: the view's function, and the layout of its 500 nodes.
  harness.compare("layout_500", 1, {{"reprise", [&] { game.frame(0, {.draw = false}); }}}, "ns/view");
}

}  // namespace reprise::bench
