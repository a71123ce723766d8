#include "look/menus/figures.hpp"
#include "look/menus/tabs/tabs.hpp"

namespace metroidvania {
namespace {

/// Returns whether it is the one that is being read.
bool show_journal_entry(Ui& ui, const std::string& key, Icon icon, Color color, std::string_view title) {
  const bool pressed = show_entry(ui, {.key = key, .accent = color}, [&] {
    show_icon(ui, icon, color, 18);
    show_words(ui, title, {.bold = true, .lines = 1});
  });
  std::string& reading = ui.service<PauseMenu>().reading;
  if (pressed || reading.empty() || has_focus(ui, key)) reading = key;
  return reading == key;
}

void show_quest(Ui& ui, const Quest& quest, const QuestState& state) {
  const Color color = state.completed ? palette::lime : palette::amber;
  show_caption(ui, state.completed ? "Complete" : quest.id == "main" ? "Main objective" : "Side quest", color);
  show_words(ui, quest.name, {.key = "reading", .size = 24, .bold = true});
  // Those still to come would give the story away.
  for (int index = std::min(state.done, static_cast<int>(quest.objectives.size()) - 1); index >= 0; --index) {
    const Quest::Objective& objective = quest.objectives[index];
    const bool done = index < state.done;
    const SectionDef* section = find_id(content_of(ui.world()).sections, objective.section);
    ui.row({.gap = 10, .align = Across::start}, [&] {
      show_icon(ui, done ? Icon::done : Icon::objective, done ? palette::lime : palette::amber);
      ui.column({.gap = 2, .w = Length::fill}, [&] {
        show_words(ui, objective.text, {.color = done ? palette::muted : palette::white, .bold = !done});
        if (done || section == nullptr) return;
        const AreaName& area = name_of(section->area);
        show_words(ui, fmt::format("{}  /  {}", area.name, section->name), {.size = 14, .color = area.color});
      });
    });
  }
}

void show_message(Ui& ui, const Message& message) {
  show_caption(ui, message.speaker.empty() ? "Message" : message.speaker);
  show_words(ui, message.title, {.key = "reading", .size = 24, .bold = true});
  show_words(ui, message.text, {.size = 17});
  // So that nothing is missed with subtitles off.
  if (!message.subtitle.empty() && message.subtitle != message.text) {
    show_words(ui, fmt::format("\"{}\"", message.subtitle), {.color = palette::mist});
  }
}

}  // namespace

void show_journal_tab(Ui& ui) {
  const Run& run = ui.world().resource<Run>();
  const Catalogue& catalogue = content_of(ui.world()).catalogue;
  std::function<void()> show_open = [] {};
  ui.row({.gap = 10, .align = Across::stretch, .h = Length::fill}, [&] {
    ui.scroll({.key = "entries", .gap = 8, .w = is_cramped(ui) ? 300.f : 370.f}, [&] {
      show_caption(ui, "Quests", palette::amber);
      for (const QuestState& state : run.quests) {
        const Quest* quest = find_id(catalogue.quests, state.id);
        if (quest != nullptr && show_journal_entry(ui, fmt::format("quest.{}", state.id.view()),
                                                   state.completed ? Icon::done : Icon::objective,
                                                   state.completed ? palette::lime : palette::amber, quest->name)) {
          show_open = [&ui, quest, state] { show_quest(ui, *quest, state); };
        }
      }
      if (!run.core.journal_messages.empty()) show_caption(ui, "Messages");
      for (auto index = std::ssize(run.core.journal_messages) - 1; index >= 0; --index) {
        const Message* message = find_id(catalogue.messages, run.core.journal_messages[index]);
        if (message != nullptr && show_journal_entry(ui, fmt::format("message.{}", message->id.view()), Icon::message,
                                                     palette::cyan, message->title)) {
          show_open = [&ui, message] { show_message(ui, *message); };
        }
      }
    });
    show_plate(ui, {.pad = 10, .w = Length::fill}, palette::cyan,
               [&] { ui.scroll({.key = "page", .h = Length::fill}, show_open); });
  });
}

}  // namespace metroidvania
