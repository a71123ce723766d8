#include "screens.hpp"

namespace metroidvania {
namespace {

void arrange_ending(World& world) {
  for (const Area area : {Area::transit, Area::floodworks, Area::spire}) survey_area(world, area);
  for (const Quest::Objective& objective : find_id(content_of(world).catalogue.quests, "main")->objectives) {
    for (const Id& reward : objective.needs) grant(world, reward);
  }
}

Script see_ending(User user) {
  user.check(Screen::ending);
  user.check_reads("Floodworks", "100%");
  user.check("the last entry is there", user.sees("last_entry"));
  co_await user.look("ending");
  co_await user.open_tab("Journal");
  co_await user.look("ending_journal");
  co_await user.open_tab("Save");
  co_await user.choose("manual-3");
  user.check_reads("status", "Slot 3");
  user.check_reads("manual-3.summary", "found");
  co_await user.look("ending_save");
  co_await user.choose("Play on");
  user.check(Screen::play);
  co_await user.tap("Tab", PadButton::back);
  co_await user.look("whole_map");
  co_await user.tap("Tab", PadButton::back);
  user.check(Screen::play);
}

}  // namespace

void add_ending_screens(Book& book) {
  add_screen(book, "ending", "The ending shows the run, saves it, and lets it go on.", arrange_ending, see_ending);
}

}  // namespace metroidvania
