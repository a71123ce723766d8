#pragma once

#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/input/devices.hpp>

#include "look/sprites.hpp"
#include "rules/events.hpp"
#include "rules/run/run.hpp"

namespace metroidvania {

Feel feel();

/// Sound, particles, shake and rumble for each deed.
void answer_deeds(const World& world, Sounds& sounds, Service<Devices> devices, Reader<Happened> events);
/// Footsteps, and the sparks of a slide.
void feel_footing(View& view, const World& world, Sounds& sounds);

void answer_news(const World& world, Sounds& sounds, Reader<News> events);
void answer_mechanisms(View& view, const World& world, Sounds& sounds);
/// Shows each bounty as coins that fly to the hero.
void scatter_coins(View& view, const World& world, Sounds& sounds, Reader<Happened> events, Reader<News> all_news);
void draw_coins(Canvas& canvas, const World& world, Service<Assets> assets);

/// Plays one of the sheet "effects"' clips, once.
void flourish(View& view, AssetId clip, Vec2 at, Color color);
void age_flourishes(View& view, const World& world);
void draw_flourishes(Canvas& canvas, const World& world, Service<Assets> assets);

Vec2 drawn_hero_middle(const World& world);
/// A gain or a loss, as floating text.
void shout_currency(const World& world, int amount, Vec2 at);

}  // namespace metroidvania
