#pragma once

// What the player sees and hears of each of the rules' events.

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/ui.hpp>

#include "look/paint.hpp"
#include "rules/damage/damage.hpp"
#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {

Feel feel();

void feel_flights(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Launched> launches,
                  Reader<TrickUsed> tricks);
void feel_knocks(const World& world, Sounds& sounds, Reader<Knocked> knocks, Reader<Hurt> hurts);
void feel_wreckage(const World& world, Sounds& sounds, Service<Devices> devices, Reader<BlockBroke> breaks,
                   Reader<CrabBeaten> defeats, Reader<Blasted> blasts, Reader<Splashed> splashes);
void feel_round(const World& world, Sounds& sounds, Service<Views> views, Reader<PhaseChanged> phases,
                Reader<BonusGiven> bonuses);

}  // namespace slingshot
