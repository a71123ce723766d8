// The title, the pause menu and the settings.

#include "screens.hpp"

#include <reprise/content/storage.hpp>

#include "look/menus/profile.hpp"
#include "rules/world/section.hpp"
#include "staging.hpp"

namespace metroidvania {
namespace {

Script start_new_game(User user) {
  user.check(Screen::title);
  user.check("the HUD is hidden", !user.sees("minimap") && !user.sees("melee"));
  for (const char* slot : {"auto", "manual-1", "manual-2", "manual-3"})
    user.check_reads(fmt::format("{}.summary", slot), "Empty");
  co_await user.look("title");
  co_await user.choose("Settings");
  co_await user.open_tab("Game");
  user.check("the game's settings are there", user.sees("Aim assist"));
  co_await user.look("title_settings");
  co_await user.back();
  co_await user.choose("New game");
  user.check(Screen::play);
  user.check_reads("arrival", find_checkpoint(content_of(user.world()), first_checkpoint).section->name);
  user.check("the HUD shows", user.sees("minimap"));
  co_await user.look("new_game");
}

Script leave_for_title(User user) {
  co_await open_pause(user.drive, user.hand);
  co_await user.choose("Return to title");
  co_await user.look("confirm");
  co_await user.choose("Cancel");
  user.check(Screen::pause);
  co_await user.choose("Return to title");
  co_await user.choose("Leave");
  user.check(Screen::title);
}

Script meet_damaged_slot(User user) {
  Storage& storage = *user.drive.game().service<SavePlace>().storage;
  storage.write("slot.manual-2.json", R"({"checksum": "8f2b)");
  storage.write("slot.manual-3.json", R"({"checksum": "0", "format": 1, "saved_at": 1798275600000, "summary": "Nowhere",
      "saves": {"RunSnapshot": {"version": 1, "data": {"core": {"respawn": "nowhere"}}}}})");
  const int scrip = user.run().core.currency;
  co_await user.use();
  co_await user.open_tab("Save");
  co_await user.choose("manual-1");
  co_await user.back();
  co_await leave_for_title(user);
  user.check_reads("manual-1.summary", first_shop(user.world()).section->name);
  user.check_reads("manual-2.summary", "Damaged");
  co_await user.choose("manual-3");
  user.check_reads("status", "no map has that checkpoint");
  co_await user.choose("manual-2");
  user.check(Screen::title);
  user.check_reads("status", "damaged");
  // Until the engine's own notices have gone.
  co_await user.drive.seconds(6);
  co_await user.choose("manual-2");
  co_await user.look("damaged_slot");
  co_await user.choose("manual-1");
  user.check(Screen::play);
  user.check("the sound slot still loads", user.run().core.currency == scrip);
}

Script visit_each_tab(User user) {
  co_await open_pause(user.drive, user.hand);
  user.check(Screen::pause);
  const u64 step = user.world().time().step;
  for (const char* tab : {"Shop", "Save", "Load", "Travel"})
    user.check(fmt::format("there is no {} tab, even beside a terminal", tab), !user.sees(tab));
  const QuestState& main_quest = user.run().quests[0];
  user.check_reads("objective", objective_of(user.world(), main_quest)->text);
  co_await user.look("state");

  co_await user.open_tab("Journal");
  const Catalogue& catalogue = content_of(user.world()).catalogue;
  user.check_reads("reading", find_id(catalogue.quests, main_quest.id)->name);
  co_await user.look("journal");
  const Message& message = *find_id(catalogue.messages, user.run().core.journal_messages[0]);
  const std::string entry = fmt::format("message.{}", message.id.view());
  co_await reach(user.drive, entry, user.hand);
  user.check_reads("reading", message.title);
  co_await user.look("message");

  co_await user.open_tab("Settings");
  co_await user.look("settings");
  co_await user.choose("Sound");
  user.check("the engine's settings open", user.sees("Volume"));
  co_await user.open_tab("Controls");
  co_await user.look("controls");
  co_await user.back();
  user.check("no step has passed", user.world().time().step == step);
  co_await user.tap("Escape", PadButton::start);
  user.check(Screen::play);
}

Script fit_modules(User user) {
  co_await open_pause(user.drive, user.hand);
  co_await user.open_tab("Equip");
  const std::vector<Id> owned = user.run().modules;
  for (const Id& id : owned) {
    const int size = find_id(content_of(user.world()).catalogue.modules, id)->size;
    const int lacking = capacity_used(user.world()) + size - user.run().core.equip_capacity;
    co_await user.choose(id);
    user.check("it is fitted if there is room", has(user.run().core.equipped_modules, id) == (lacking <= 0));
    if (lacking <= 0) continue;
    user.check_reads(fmt::format("{}.fit", id.view()), fmt::format("Needs {} more", lacking));
    break;
  }
  user.check_reads("status", "no room");
  co_await user.look("equip");
  co_await user.choose(owned[0]);
  user.check("the first is off again", !has(user.run().core.equipped_modules, owned[0]));
}

Script change_settings(User user) {
  const float usual = user.views().find("subtitle").value_or(Widget{}).text_size;
  user.check("a message is subtitled", usual > 0);
  co_await open_pause(user.drive, user.hand);
  co_await user.open_tab("Settings");
  co_await user.choose("Aim assist");
  user.check("the rules' aim assist is off", !user.world().resource<AimAssist>().on);
  co_await nudge(user.drive, "Subtitle size", 1, user.hand);
  co_await user.back();
  user.check("the subtitle is larger", user.views().find("subtitle").value_or(Widget{}).text_size > usual);
  co_await user.look("large_subtitle");
  co_await open_pause(user.drive, user.hand);
  co_await user.open_tab("Settings");
  co_await user.choose("Subtitles");
  co_await user.back();
  user.check("there is no subtitle", !user.sees("subtitle"));
  co_await user.use();
  co_await user.open_tab("Save");
  co_await user.choose("manual-1");
  co_await user.drive.seconds(1.6);
  const Storage& storage = *user.drive.game().service<SavePlace>().storage;
  const auto keeps_it = [&](const char* file) {
    return storage.read(file).value_or("").find("aim_assist") != std::string::npos;
  };
  user.check("the profile keeps them", keeps_it("Profile.json"));
  user.check("the slot doesn't", storage.read("slot.manual-1.json") && !keeps_it("slot.manual-1.json"));
}

Script choose_toggles(User user) {
  co_await open_pause(user.drive, user.hand);
  co_await user.open_tab("Settings");
  co_await user.choose("Controls");
  user.check("a jump has no toggle", !user.sees("Jump mode"));
  for (const char* row : {"Heal, or siphon mode", "Rail shot, or discharge mode", "Guard, or let go mode"})
    co_await nudge(user.drive, row, 1, user.hand);
  co_await user.back();
  co_await user.back();
  user.check(Screen::play);
}

Script charge_by_toggles(Drive& drive) {
  const User user{drive, Hand::keyboard};
  const World& world = drive.world();
  const Entity hero = hero_of(world);
  const auto health = [&] { return world.get<Combatant>(hero).health; };
  const auto doing = [&](Ability ability) { return world.get<Abilities>(hero).is(ability); };
  co_await choose_toggles(user);

  const float hurt = health();
  co_await user.tap("H", PadButton::b);
  user.check("a tap holds the heal", doing(Ability::heal));
  co_await user.tap("H", PadButton::b);
  user.check("a second gives it up", !doing(Ability::heal) && health() == hurt);
  co_await user.tap("H", PadButton::b);
  co_await drive.seconds(0.8);
  user.check("left alone, it heals", health() > hurt);
  co_await user.tap("H", PadButton::b);
  user.check("the next tap begins another", doing(Ability::heal));
  co_await user.tap("H", PadButton::b);

  co_await user.tap("U", PadButton::y);
  user.check("a tap holds the rail", doing(Ability::rail));
  drive.device(KeyEvent{key_named("A"), true});
  co_await drive.seconds(0.6);
  user.check("it has let go of itself", !doing(Ability::rail) && !world.get<Requests>(hero).power.held);
  user.check("and of nothing else", world.get<Requests>(hero).intent.x < 0);
}

Script guard_by_toggle(Drive& drive) {
  const User user{drive, Hand::keyboard};
  const World& world = drive.world();
  const Entity hero = hero_of(world);
  const auto guards = [&] { return world.get<Abilities>(hero).is(Ability::guard); };
  co_await choose_toggles(user);

  co_await user.tap("I", PadButton::lb);
  co_await drive.seconds(0.3);
  user.check("a tap keeps the guard up", guards());
  co_await user.tap("I", PadButton::lb);
  user.check("a second lowers it", !guards());

  drive.tap_key("L");
  co_await drive.until("the tether holds", [&] { return world.get<Tether>(hero).phase == TetherPhase::connected; });
  co_await user.tap("I", PadButton::lb);
  co_await drive.seconds(0.3);
  user.check("a tap lets go, and leaves no guard up", !world.get<Tether>(hero).attached() && !guards());
}

/// Hurt, with energy to spare, and facing an enemy that keeps still.
void arrange_toggles(World& world, const Knobs&) {
  const Room room(world);
  room.hero<Combatant>().health = 10;
  room.hero<Energy>() = {.free = 100, .most = 100};
  room.dummy(80);
}

Script walk_away(User user) {
  user.drive.device(FocusLostEvent{});
  user.drive.device(PadConnectionEvent{0, false});
  co_await user.drive.seconds(0.3);
  user.check(Screen::pause);
  user.drive.device(FocusLostEvent{});
  co_await user.drive.seconds(0.3);
  user.check(Screen::pause);
  user.drive.device(PadConnectionEvent{0, true});
  co_await user.choose("Resume");
  user.check(Screen::play);
  user.drive.device(PadConnectionEvent{0, false});
  co_await user.drive.seconds(0.3);
  user.check(Screen::pause);
}

Script pause_in_gym(Drive& drive) {
  const User user{drive, Hand::pad};
  drive.device(PadConnectionEvent{0, true});
  co_await user.tap("", PadButton::back);
  user.check(Screen::pause);
  user.check("only what a gym has is offered",
             user.sees("Settings") && !user.sees("Map") && !user.sees("Return to title"));
  co_await user.look("gym_pause");
  co_await user.choose("Resume");
  user.check(Screen::play);
}

}  // namespace

void add_screens(Book& book) {
  add_screen(book, "title", "The title shows four empty slots and no HUD, and starts a new game.", nullptr,
             start_new_game);
  add_screen(book, "damaged", "A damaged slot is shown as such, says why it won't load, and costs no other.",
             arrange_midway, meet_damaged_slot);
  add_screen(book, "pause", "The pause menu shows the run, stops the world, and has no terminal's tab.", arrange_midway,
             visit_each_tab);
  add_screen(book, "equip", "Modules are fitted up to the capacity, and one that won't fit says why.", arrange_midway,
             fit_modules);
  add_screen(book, "settings", "Aim assist and subtitles take effect, and are kept apart from slots.", arrange_midway,
             change_settings);
  add_screen(book, "absence", "Losing the window's focus or a pad pauses, and never resumes.", arrange_midway,
             walk_away);
  book.scenarios.push_back({.id = "screen_gym",
                            .claim = "A gym's pause menu has only what a gym has.",
                            .settings = {{"gym", "movement"}},
                            .drive = pause_in_gym});
  book.scenarios.push_back({.id = "screen_toggled_charges",
                            .claim = "A toggled heal or rail takes one tap, and leaves nothing held when it ends.",
                            .settings = {{"gym", "movement"}},
                            .scene = arrange_toggles,
                            .drive = charge_by_toggles});
  book.scenarios.push_back({.id = "screen_toggled_guard",
                            .claim = "A toggled guard stays up between taps, and letting go doesn't raise it.",
                            .settings = {{"gym", "movement"}},
                            .scene = arrange_toggles,
                            .drive = guard_by_toggle});
  add_ending_screens(book);
  add_map_screens(book);
  add_play_screens(book);
  add_terminal_screens(book);
}

}  // namespace metroidvania
