#pragma once

// Which screen has the player. The world stands still on all but `play`.
//
// Menus work the rules through actions that no key is bound to, so the bot does just what a player does:
//
//     "onward"    starts a new game at the title, gives the next line, and leaves the ending to play on
//     "close"     leaves the pause menu or a terminal
//     "quit"      goes back to the title
//     "buy"       the offer, of the terminal's shop, whose index is on the axis "choice"
//     "equip"     puts on or takes off that one of `Run::modules`
//     "travel"    to that one of `destinations`
//     "save"      into that one of `manual_slots`
//
// "pause" and "map" are the player's own. A slot is loaded with `Saves::load`, at the title or at a terminal.

#include <array>

#include <reprise/input.hpp>

#include "rules/run/run.hpp"

namespace metroidvania {

enum class Screen : u8 { title, play, dialogue, pause, terminal, ending };

inline constexpr std::array<std::string_view, 3> manual_slots{"manual-1", "manual-2", "manual-3"};
inline constexpr std::string_view auto_slot = "auto";

struct Flow {
  Screen screen = Screen::play;
  /// The pause menu was opened by the map's button.
  bool for_map = false;
  /// While its menu is open.
  Id terminal;
  Id conversation;
  int line = 0;
};

/// A command, or an event once a slot has been read: this run in place of the present one, if it fits the world.
struct LoadRun {
  Run run;
};

/// A command, from the player's settings.
struct SetAimAssist {
  bool on = true;
};

/// Puts an index on the axis "choice".
inline void set_choice(Controls& controls, int index) {
  controls.set_value("choice", static_cast<float>(index) / ActionMap::axis_scale);
}

struct Place {
  const SectionDef* section = nullptr;
  const CheckpointDef* checkpoint = nullptr;
};

/// Both are null for an id that no map has.
Place find_checkpoint(const Content& content, std::string_view id);
/// The terminals that the hero has used, in that order.
std::vector<Place> destinations(const World& world);
/// Of the open terminal, or null.
const Shop* shop_of(const World& world);

/// The scene: the title over the first section, or the section that the settings name.
void open_world(World& world, const RuleAssets& assets);
void add_flow(Game& game);

}  // namespace metroidvania
