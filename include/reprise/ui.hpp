#pragma once

// Menus and HUDs: `game.use(UI{})`, then `views_of(game).add("hud", [](Ui& ui) { ui.label("Hello"); })`.

#include <reprise/input.hpp>
#include <reprise/render2d.hpp>
#include <reprise/ui/options.hpp>
#include <reprise/ui/tags.hpp>
#include <reprise/ui/theme.hpp>
#include <reprise/ui/ui.hpp>
#include <reprise/ui/views.hpp>
#include <reprise/ui/widget.hpp>
