#pragma once

// Short animations that events leave behind, each an entity in the View.

#include "look/paint.hpp"
#include "rules/boss/boss.hpp"
#include "rules/hero/hero.hpp"
#include "rules/room/room.hpp"
#include "rules/weapons/weapons.hpp"

namespace dungeon {

/// How long the boss takes to die, which the victory waits for.
inline constexpr float boss_death_seconds = 1.1f;

void age_effects(View& view, const Time& time, Reader<RoomEntered> entries, Reader<PhaseChanged> phases);
void cue_effects(View& view, const BossTuning& boss, Reader<EnemyDied> deaths, Reader<BossStruck> blows);
void draw_effects(Canvas& canvas, const View& view);

}  // namespace dungeon
