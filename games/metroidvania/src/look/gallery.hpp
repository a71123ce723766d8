#pragma once

#include <reprise/input/devices.hpp>

#include "look/sprites.hpp"

namespace metroidvania {

/// Every state that the hero is drawn in, in the gallery's order.
std::vector<std::string> hero_states();
/// The clips of the sheet "hero" that a state plays, one after another.
std::vector<std::string> clips_of_state(std::string_view state);

void draw_gallery(Overlay& overlay, const World& world, Service<Assets> assets, Service<const Devices> devices);

}  // namespace metroidvania
