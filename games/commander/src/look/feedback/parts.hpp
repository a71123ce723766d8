#pragma once

// Each part answers what the rules have resolved, and never a press.

#include <reprise/audio.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>

#include "look/feedback/tuning.hpp"

namespace commander::feedback {

/// A resource of the View: the commander, or the ground in the middle of the overhead view.
struct Watched {
  Vec3 point{};
  Vec3 eye{};
};

/// Nothing happens for one that hasn't been drawn yet.
void flash_figure(const World& world, Entity figure, Color color, float seconds);

void provide_sound_recipes(Assets& assets);
void provide_songs(Assets& assets);
std::vector<ParticlePreset> particle_presets();

void add_contacts(Game& game);
void add_deeds(Game& game);
void add_footfalls(Game& game);
void add_flights(Game& game);
void add_telegraphs(Game& game);
void add_soundscape(Game& game);

}  // namespace commander::feedback
