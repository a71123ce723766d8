#include "look/staging.hpp"

#include "look/scenery/scenery.hpp"

namespace dungeon {

void spawn_camera(View& view) {
  view.spawn(Transform::at(screen_size / 2.f), Camera2D{.height = screen_size.y, .least_width = screen_size.x});
}

void update_staging(View& view, const Game& game, const Time& time, Service<const Preferences> preferences,
                    Reader<RoomEntered> entries, Reader<PhaseChanged> phases, Reader<TreasureTaken> finds) {
  const World& world = game.world();
  Staging& staging = view.resource<Staging>();
  for (float* timer : {&staging.since_phase, &staging.since_entry, &staging.since_treasure}) {
    *timer += time.frame_dt;
  }
  for (const PhaseChanged change : phases) {
    if (change.phase == Phase::playing || change.phase == Phase::title) staging = {.clock = staging.clock};
    staging.since_phase = 0;
  }
  for (const RoomEntered entry : entries) {
    staging.entry = entry;
    staging.since_entry = 0;
    staging.gates_open = 1;
  }
  for (const TreasureTaken find : finds) {
    staging.treasure = find.treasure;
    staging.since_treasure = 0;
  }
  staging.calm = preferences->reduced_motion;
  if (!staging.calm) staging.clock += time.frame_dt;
  staging.floor_seed = game.options().seed * 1000 + world.resource<Run>().restarts;

  // Gates slam once the camera has arrived to see it, and are winched up slowly.
  const bool open = world.resource<Floor>().here().cleared || staging.slide_left() > 0.1f;
  staging.gates_open = approach(staging.gates_open, open ? 1 : 0, time.frame_dt * (open ? 2.6f : 8));
}

void place_camera(View& view, Service<const Renderer2D> renderer) {
  const Staging staging = staging_of(view);
  view.each([&](Transform& transform, Camera2D& camera) {
    camera.least_width = is_upright(Vec2(renderer->size())) ? room_pitch.x + 30 : screen_size.x;
    transform.set_xy(screen_size / 2.f - heading_of(staging.entry.heading) * room_pitch * staging.slide_left());
  });
}

}  // namespace dungeon
