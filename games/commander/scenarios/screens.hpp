#pragma once

// These scenarios use nothing but device events, and wait long enough for a frame to pass at any rate.

#include <reprise/lab/menus.hpp>
#include <reprise/ui/views.hpp>

#include "book.hpp"

namespace commander {

void add_overhead_scenarios(Book& book);
void add_hud_scenarios(Book& book);
void add_touch_scenarios(Book& book);

inline const Views& views_in(const Drive& drive) { return drive.game().service<Views>(); }
inline Drive::Wait a_moment(Drive& drive) { return drive.seconds(0.15); }

/// Empty when no such node is shown.
inline std::string text_shown(const Drive& drive, std::string_view key) {
  const std::optional<Widget> found = views_in(drive).find(key);
  return found ? found->text : "";
}

inline void expect_shown(Drive& drive, std::string_view key, std::string_view text) {
  const std::string shown = text_shown(drive, key);
  drive.expect_that(fmt::format("'{}' says '{}', and not '{}'", key, text, shown), shown == text);
}

inline void click_mouse(Drive& drive, MouseButton button) {
  for (const bool down : {true, false}) drive.device(MouseButtonEvent{button, down});
}

/// Every view lies on the screen, and those of the HUD are clear of each other and of the touch controls.
void expect_tidy_layout(Drive& drive);

inline constexpr IVec2 smallest_screen{640, 360};

}  // namespace commander
