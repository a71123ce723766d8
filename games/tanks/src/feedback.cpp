#include <reprise/audio.hpp>
#include <reprise/feel.hpp>

#include "look.hpp"

namespace tanks {
namespace {

void react(const World& world, const MatchRecord& record, Service<Traces> traces, Sounds& sounds,
           Reader<Killed> kills) {
  if (traces->seed != record.seed) *traces = {record.seed};
  sounds.music(record.match == 0 ? "menu" : "action", {.intensity = 0.6f});
  const float volume = record.demo ? 0.25f : 1;
  world.each([&](Entity tank, const Hull& hull, const Transform& place) {
    Traces::Seen& seen = traces->seen.try_emplace(tank, Traces::Seen{place.xy()}).first->second;
    const float before = seen.travelled;
    seen.travelled += distance(std::exchange(seen.at, place.xy()), place.xy());
    if (std::floor(before / 0.09f) != std::floor(seen.travelled / 0.09f))
      traces->tracks.push_back({seen.at, angle_z(place.rotation)});
    if (traces->tracks.size() > 500) traces->tracks.pop_front();
    if (!hull.alive && world.view().random("smoke").chance(2 * world.time().frame_dt))
      burst(world, "smoke", tank, {.count = 1, .scale = 0.25f});
    if (std::exchange(seen.count, hull.crates) == hull.crates) return;
    float_text(world, hull.weapon == Weapon::laser ? "LASER" : "SHOTGUN", tank,
               {.color = color_of(hull.weapon), .size = 0.24f, .rise = 0.6f});
    sounds.play("powerup", {.volume = volume});
  });
  world.each([&](Entity entity, const Shell& shell) {
    const auto [seen, is_new] = traces->seen.try_emplace(entity);
    if (!is_new && std::exchange(seen->second.count, shell.bounces) == shell.bounces) return;
    if (is_new) traces->seen[body_of(world, seat_of(world, entity))].fired_at = world.time().now;
    burst(world, "sparks", shell.at,
          {.count = is_new ? 6 : 3, .scale = 0.2f, .direction = shell.heading, .spread = 1.2f});
    sounds.play(!is_new                         ? "tick"
                : shell.weapon == Weapon::laser ? "laser"
                                                : "shoot",
                {.volume = volume * (is_new ? 0.8f : 0.5f)});
  });
  for (const Killed killed : kills) {
    burst(world, "explosion", killed.tank, {.scale = 0.4f});
    burst(world, "sparks", killed.tank, {.count = 40, .scale = 0.6f, .color = seat_of(world, killed.tank).color});
    shake(world, 0.6f * volume);
    sounds.play("explosion", {.volume = volume});
  }
}

}  // namespace

void add_feedback(Game& game) {
  assets_of(game).provide(
      "shoot", SoundRecipe{{{.wave = Wave::triangle, .hertz = 320, .end_hertz = 70, .seconds = 0.14f, .volume = 0.5f},
                            {.wave = Wave::noise, .decay_seconds = 0.03f, .cutoff_hertz = 2400}}});
  assets_of(game).provide("laser",
                          SoundRecipe{{{.wave = Wave::saw, .hertz = 1900, .end_hertz = 180, .seconds = 0.3f}}});
  game.system("react", Stage::update, react);
}

}  // namespace tanks
