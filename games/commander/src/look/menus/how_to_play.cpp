#include <span>

#include "look/menus/menus.hpp"

namespace commander {
namespace {

struct Lesson {
  /// With spaces between them, in the order that they are pressed.
  std::string_view actions;
  std::string_view words;
};

constexpr Lesson army_lessons[] = {{"mode", "Switch between leading the army and fighting as Captain Voss"},
                                   {"select", "Select a squad, or drag a box round several"},
                                   {"order", "March there, or attack that enemy"},
                                   {"attack_move", "March to the cursor, fighting on the way"},
                                   {"hold", "Hold this ground"},
                                   {"select_all", "Select the army"},
                                   {"select_more", "Hold to add to the selection"},
                                   {"select_number", "Select a squad by its number, from 1 to 9; twice to find it"},
                                   {"select_next", "Go to the next squad"},
                                   {"select_commander", "Select the captain; twice to find him"},
                                   {"pan", "Pan"},
                                   {"orbit", "Turn"},
                                   {"zoom", "Zoom, as the wheel does"}};

constexpr Lesson army_touch_lessons[] = {{"mode", "Switch between leading the army and fighting as Captain Voss"},
                                         {"select", "Select a squad, or the captain"},
                                         {"order", "On the ground, march there; on an enemy, attack"},
                                         {"attack_move order", "March there, fighting on the way"},
                                         {"hold", "Hold this ground"},
                                         {"select_all", "Select the army"},
                                         {"select_more select", "Add to the selection"},
                                         {"pan", "Pan"},
                                         {"orbit", "Turn"},
                                         {"zoom", "Zoom"}};

constexpr Lesson fight_lessons[] = {{"move", "Move"},
                                    {"sprint", "Sprint"},
                                    {"guard", "Guard. Raised at the last moment, it staggers the attacker"},
                                    {"dodge", "Roll. A heavy blow can't be guarded, so roll away from it"},
                                    {"jump", "Jump"},
                                    {"lock", "Lock on"},
                                    {"cycle", "Next target"},
                                    {"stance", "Change between sword, spear and bow"},
                                    {"bash", "Bash, to stagger"},
                                    {"rush", "Rush forward"},
                                    {"second_wind", "Second wind, for stamina and posture"},
                                    {"rally", "Call the whole army to you"},
                                    {"close_view", "Bring the view closer"}};

constexpr Lesson move_lessons[] = {{"attack", "A chain of four, one press each. Swing the view to strike faster"},
                                   {"heavy", "A heavy blow"},
                                   {"attack heavy", "Throw an enemy into the air"},
                                   {"attack attack heavy", "Spin, hitting all around"},
                                   {"sprint attack", "Dash in"},
                                   {"jump attack", "Strike in the air"},
                                   {"jump heavy", "Dive"},
                                   {"attack", "Bow: hold to draw, and let go to loose"},
                                   {"heavy", "Bow: a power shot, or while backing off a leaping one"}};

void show_lesson(Ui& ui, const Lesson& lesson) {
  std::vector<std::string> keys;
  for (std::string_view rest = lesson.actions; !rest.empty();) {
    const std::string_view action = rest.substr(0, rest.find(' '));
    keys.push_back(key_for(ui, action));
    if (keys.back().empty()) return;
    rest.remove_prefix(std::min(action.size() + 1, rest.size()));
  }
  ui.row({.gap = 12}, [&] {
    ui.row({.gap = 3, .justify = Justify::end, .min_w = 200}, [&] {
      for (const std::string& key : keys) show_key_cap(ui, key);
    });
    ui.label(lesson.words, {.size = 16, .tiny = true, .box = {.w = Length::fill}});
  });
}

struct HowToPlay {
  void operator()(Ui& ui) {
    using Page = std::span<const Lesson>;
    const Page pages[] = {ui.touch() ? Page(army_touch_lessons) : Page(army_lessons), fight_lessons, move_lessons};
    ui.backdrop();
    ui.panel({.gap = 8, .w = 740 * ui.service<Preferences>().text_size, .h = std::min(ui.size().y, 540.f)}, [&] {
      ui.label("Beat every wave. Lose the standard or the captain, and the ford is lost.",
               {.size = 17, .color = Role::accent, .bold = true, .align = Across::center, .tiny = true});
      ui.tabs(page, {"The army", "The captain", "Attacks"});
      ui.scroll({.gap = 6, .h = Length::fill}, [&] {
        for (const Lesson& lesson : pages[page]) show_lesson(ui, lesson);
      });
      if (ui.button("Back", {.hotkey = "Escape"})) ui.views().pop();
    });
  }

  int page = 0;
};

}  // namespace

void open_how_to_play(Ui& ui) { ui.views().push("how_to_play", HowToPlay{}, {.transition = Transition::fade}); }

}  // namespace commander
