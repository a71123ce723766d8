#include "screens/state.hpp"

namespace reprise {

void detail::push_dialog(Views& views, std::string_view name, std::string title, ViewFunction body) {
  const auto show = [title = std::move(title), body = std::move(body)](Ui& ui) {
    ui.backdrop();
    ui.panel({.w = 460 * ui.service<Preferences>().text_size}, [&] {
      ui.label(title, {.size = 1.25f * ui.theme().text_size, .bold = true, .align = Across::center});
      body(ui);
    });
  };
  views.push(name, show, {.transition = Transition::zoom, .over = true});
}

void confirm(Ui& ui, std::string question, std::string answer, std::function<void(Ui&)> then) {
  const detail::ScreensState& state = detail::screens_of(ui);
  question = std::string(state.words(question));
  auto buttons = [&state, answer = std::move(answer), then = std::move(then)](Ui& dialog) {
    dialog.spacer(4);
    if (state.button(dialog, answer, {.kind = ButtonKind::danger})) {
      state.views.pop();
      then(dialog);
    }
    if (state.button(dialog, "Cancel", {.hotkey = "Escape", .focus = true})) state.views.pop();
  };
  detail::push_dialog(state.views, "confirm", std::move(question), std::move(buttons));
}

}  // namespace reprise
