#include "look/look.hpp"

#include "look/cast/cast.hpp"
#include "look/cast/effects.hpp"
#include "look/cast/puppet.hpp"
#include "look/hud/hud.hpp"
#include "look/scenery/scenery.hpp"
#include "look/staging.hpp"

namespace dungeon {

void Look::install(Game& game) {
  game.use(
      Render2D{.background = palette::night, .overlay_height = screen_size.y, .overlay_least_width = screen_size.x});
  game.scene(spawn_camera);

  game.system("update_staging", Stage::update, update_staging);
  game.system("animate_puppets", Stage::update, animate_puppets);
  game.system("cue_puppets", Stage::update, cue_puppets);
  game.system("age_effects", Stage::update, age_effects);
  game.system("cue_effects", Stage::update, cue_effects);
  game.system("slide_camera", Stage::late, slide_camera);

  game.system("draw_rooms", Stage::render, draw_rooms);
  game.system("draw_telegraphs", Stage::render, draw_telegraphs);
  game.system("draw_cast", Stage::render, draw_cast);
  game.system("draw_attacks", Stage::render, draw_attacks);
  game.system("draw_effects", Stage::render, draw_effects);
  game.system("draw_title", Stage::render, draw_title);
  game.system("draw_hud", Stage::render, draw_hud);
  game.system("draw_minimap", Stage::render, draw_minimap);
  game.system("draw_ending", Stage::render, draw_ending);
  game.system("draw_curtain", Stage::render, draw_curtain);
  game.system("draw_pause", Stage::render, draw_pause);
}

}  // namespace dungeon
