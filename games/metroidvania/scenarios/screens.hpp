#pragma once

// What the screens' scenarios share. They play by device events alone.

#include <reprise/lab/menus.hpp>
#include <reprise/lab/sight.hpp>
#include <reprise/ui/views.hpp>

#include "lab.hpp"
#include "rules/run/flow.hpp"

namespace metroidvania {

/// A person at the menus, with a keyboard or a pad.
struct User {
  [[nodiscard]] const World& world() const { return drive.world(); }
  [[nodiscard]] const Run& run() const { return world().resource<Run>(); }
  [[nodiscard]] const Views& views() const { return views_of(drive); }
  [[nodiscard]] bool sees(std::string_view widget) const { return views().find(widget).has_value(); }
  [[nodiscard]] std::string reads(std::string_view widget) const { return text_shown(drive, widget); }

  /// Taps whichever of the two is on the user's device.
  Script tap(const char* key, PadButton button) const;
  Script choose(std::string_view control) const { return reprise::choose(drive, control, hand); }
  Script open_tab(const char* label) const { return switch_tab(drive, label, hand); }
  Script back() const { return go_back(drive, hand); }
  /// The button that talks, and uses a terminal.
  Script use() const { return tap("J", PadButton::x); }
  /// Takes a picture, and checks that no view spills off the screen.
  Script look(const char* picture) const;

  void check(std::string_view claim, bool holds) const { drive.expect_that(claim, holds); }
  void check(Screen screen) const;
  void check_reads(std::string_view widget, std::string_view text) const;

  Drive& drive;
  Hand hand;
};

using Arranging = void (*)(World&);

/// Three scenarios: by pad, by keyboard, and by pad in a small window. With no `arrange`, they begin at the title.
void add_screen(Book& book, std::string_view id, const char* claim, Arranging arrange, Script (*play)(User));

/// The first terminal that has a shop.
Place first_shop(const World& world);
void stand_at(World& world, const SectionDef& section, Vec2 feet);
/// Knows every cell of the area, and every exit there but the secret ones.
void survey_area(World& world, Area area);
/// Some way in: with the tether, scrip, modules, a side quest and the first area mapped, at the first shop.
void arrange_midway(World& world);

void add_ending_screens(Book& book);
void add_map_screens(Book& book);
void add_play_screens(Book& book);
void add_terminal_screens(Book& book);

}  // namespace metroidvania
