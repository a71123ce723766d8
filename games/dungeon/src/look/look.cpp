#include "look/look.hpp"

#include <reprise/audio.hpp>
#include <reprise/content/assets.hpp>

#include "look/cast/cast.hpp"
#include "look/cast/effects.hpp"
#include "look/cast/puppet.hpp"
#include "look/feedback/feedback.hpp"
#include "look/hud/hud.hpp"
#include "look/menus/menus.hpp"
#include "look/scenery/scenery.hpp"
#include "look/sound/sound.hpp"
#include "look/staging.hpp"

namespace dungeon {

void Look::install(Game& game) {
  game.use(
      Render2D{.background = palette::night, .overlay_height = screen_size.y, .overlay_least_width = screen_size.x});
  game.use(feel(), Audio{});
  provide_songs(assets_of(game));
  provide_effects(assets_of(game));
  add_menus(game);
  game.scene(spawn_camera);

  game.system("update_staging", Stage::update, update_staging);
  game.system("animate_puppets", Stage::update, animate_puppets);
  game.system("cue_puppets", Stage::update, cue_puppets);
  game.system("age_effects", Stage::update, age_effects);
  game.system("cue_effects", Stage::update, cue_effects);
  game.system("feel_blows", Stage::update, feel_blows);
  game.system("feel_heroes", Stage::update, feel_heroes);
  game.system("feel_keep", Stage::update, feel_keep);
  game.system("choose_music", Stage::update, choose_music);
  game.system("place_camera", Stage::update, place_camera);

  game.system("draw_rooms", Stage::render, draw_rooms);
  game.system("draw_telegraphs", Stage::render, draw_telegraphs);
  game.system("draw_cast", Stage::render, draw_cast);
  game.system("draw_attacks", Stage::render, draw_attacks);
  game.system("draw_effects", Stage::render, draw_effects);
  game.system("draw_title", Stage::render, draw_title);
  game.system("draw_hud", Stage::render, draw_hud);
  game.system("draw_minimap", Stage::render, draw_minimap);
  game.system("draw_curtain", Stage::render, draw_curtain);
}

}  // namespace dungeon
