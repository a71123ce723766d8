#pragma once

// Each figure is drawn by a twin in the View, which is posed afresh in each frame by the system "figures".

#include <optional>

#include "rules/basics.hpp"

namespace commander {

/// The View's entity that has the figure's Model, such as for a flash. Nobody until the figure has been drawn.
Entity twin_of(const World& world, Entity figure);

/// Where a joint of figures.md is drawn in this frame: in the figure's own space, and in the world.
std::optional<Decomposed> drawn_joint_in_model(const World& world, Entity figure, std::string_view joint);
std::optional<Vec3> drawn_joint(const World& world, Entity figure, std::string_view joint);

}  // namespace commander
