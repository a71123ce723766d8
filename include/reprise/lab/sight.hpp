#pragma once

// What a drive can read on the screen. A node is named as for `Views::find`.

#include <reprise/lab/drive.hpp>

namespace reprise {

class Views;

/// Throws for a game with no UI.
const Views& views_of(const Drive& drive);
/// Empty when no such node is shown.
std::string text_shown(const Drive& drive, std::string_view node);
/// Waits for the screen to settle, expects the node to be wholly on it ("out_of_sight"), and takes a picture.
Script photograph(Drive& drive, std::string_view picture, std::string_view node, double settling_seconds = 0.4);

}  // namespace reprise
