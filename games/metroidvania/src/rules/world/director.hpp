#pragma once

// Every change of section: by an exit, a death, a journey or a load. Each completes, or leaves the hero where she was.

#include "rules/run/run.hpp"

namespace metroidvania {

struct Hero;

/// Null in a gym.
const SectionDef* section_of(const World& world);

/// Replaces all that is InSection. It doesn't move the hero.
void lay_section(World& world, const SectionDef& section);
void use_exits(Hero& hero);
/// With full health and energy. If it can't, it says why in the News.
bool go_to_checkpoint(World& world, std::string_view checkpoint);
/// The same for a new or loaded run, in which nobody has been defeated. It gives why it can't.
std::optional<std::string> begin_at_checkpoint(World& world, std::string_view checkpoint);

}  // namespace metroidvania
