#pragma once

// What each event sounds and feels like. The engine's effects obey reduced motion by themselves.

#include <reprise/audio/sounds.hpp>
#include <reprise/feel.hpp>
#include <reprise/input/devices.hpp>

#include "look/cast/effects.hpp"
#include "rules/party/party.hpp"

namespace dungeon {

/// The module, with the keep's own particles.
Feel feel();

void feel_blows(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Attacked> attacks,
                Reader<EnemyHurt> hits, Reader<BlowGlanced> glances, Reader<EnemyDied> deaths,
                Reader<ShotHitWall> misses);
void feel_heroes(const World& world, Sounds& sounds, Service<Devices> devices, Reader<WeaponSwapped> swaps,
                 Reader<HeroHurt> wounds, Reader<HeroFell> falls, Reader<HeroRevived> revivals,
                 Reader<PartnerJoined> arrivals, Reader<PartnerLeft> departures);
void feel_keep(const World& world, Sounds& sounds, Service<Devices> devices, Reader<PhaseChanged> phases,
               Reader<RoomEntered> entries, Reader<DoorsShut> shuttings, Reader<DoorsOpened> openings,
               Reader<TreasureTaken> finds, Reader<BossWoundUp> wind_ups, Reader<BossStruck> blows);

}  // namespace dungeon
