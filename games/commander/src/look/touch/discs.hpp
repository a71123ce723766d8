#pragma once

// The thumbs have room for a stick and four buttons. Every other action has a disc, under the top right corner.

#include <reprise/ui/views.hpp>

#include "rules/basics.hpp"

namespace commander {

void show_discs(Ui& ui);
/// The key of an action's disc among the views' nodes.
inline std::string disc_key(std::string_view action) { return fmt::format("disc.{}", action); }
/// The action of the disc that is shown there, or nothing.
std::string_view disc_at(const Views& views, Vec2 pixel);
/// What a finger works it by: "Roll", "Pinch". It may be empty.
std::string touch_control_for(const Bindings& bindings, std::string_view action);

}  // namespace commander
