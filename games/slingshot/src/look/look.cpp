#include "look/look.hpp"

#include <reprise/camera.hpp>

#include "look/cast/cast.hpp"
#include "look/feedback/debris.hpp"
#include "look/feedback/feedback.hpp"
#include "look/framing.hpp"
#include "look/menus/menus.hpp"
#include "look/scenery/scenery.hpp"
#include "look/sound/sound.hpp"
#include "rules/rules.hpp"

namespace slingshot {
namespace {

/// Only once someone points, so that the size of the screen never changes a bot's game.
void size_the_drag(const World& world, Commands commands, Service<const Devices> devices) {
  if (devices->last_used() != DeviceKind::mouse && devices->last_used() != DeviceKind::touch) return;
  const Vec2 screen = devices->screen().size;
  const float pixels = std::max(std::min(screen.x, screen.y) * 0.22f, 90 * devices->screen().density);
  if (pixels != world.resource<DragReach>().pixels) commands.send(DragReach{pixels});
}

}  // namespace

void Look::install(Game& game) {
  game.use(Render2D{.background = palette::navy}, Cameras{}, feel(), Audio{});
  provide_songs(assets_of(game));
  provide_effects(assets_of(game));
  add_menus(game);
  game.on([&preferences = preferences_of(game)](const MuteToggled&) { preferences.muted = !preferences.muted; });
  game.scene(spawn_cameras);

  game.system("size_the_drag", Stage::update, size_the_drag);
  game.system("feel_round", Stage::update, feel_round);
  game.system("feel_flights", Stage::update, feel_flights);
  game.system("feel_knocks", Stage::update, feel_knocks);
  game.system("feel_wreckage", Stage::update, feel_wreckage);
  game.system("move_debris", Stage::update, move_debris);
  game.system("keep_sounding", Stage::update, keep_sounding);
  game.system("frame_the_action", Stage::update, frame_the_action);

  game.system("draw_distance", Stage::render, draw_distance);
  game.system("draw_land", Stage::render, draw_land);
  game.system("draw_cast", Stage::render, draw_cast);
  game.system("draw_preview", Stage::render, draw_preview);
  game.system("draw_debris", Stage::render, draw_debris);
  game.system("draw_surf", Stage::render, draw_surf);
  game.system("draw_divider", Stage::render, draw_divider).before("ui.draw");
}

}  // namespace slingshot
