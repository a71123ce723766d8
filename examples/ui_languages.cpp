// A menu in two languages.

#include <reprise/app.hpp>
#include <reprise/content/strings.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

void greeting(Ui& ui) {
  const Strings& say = ui.service<Strings>();
  ui.panel([&] {
    ui.heading(say("Welcome, {name}", {{"name", "Zoë"}}));
    ui.label(say.counted(3, "One coin", "{count} coins"));
    std::string& language = ui.service<Preferences>().language;
    if (ui.button(say("Change language"), {.key = "language"})) language = language == "de" ? "" : "de";
  });
}

void define(Game& game) {
  game.use(UI{}, Translations{.files = {"de.json"}});
  preferences_of(game).language = "de";
  views_of(game).add("greeting", greeting, {.modal = true});
}

int main(int argc, char** argv) {
  return run({.name = "languages", .asset_folder = EXAMPLE_ASSETS, .define = define}, argc, argv);
}
