#pragma once

#include "rules/hero/tuning.hpp"

namespace metroidvania {

struct Hero;

enum class Stance : u8 { standing, low };

inline Vec2 size_of(Stance stance) { return stance == Stance::low ? low_size : standing_size; }

/// The only place where the body's collider and hurtbox change. The feet stay where they are.
void set_stance(Hero& hero, Stance stance);
/// Whether the standing box fits, here and wherever this step's travel takes it.
bool has_headroom(const Hero& hero);

}  // namespace metroidvania
