#include "look/look.hpp"

#include <reprise/camera.hpp>

#include "look/cast/cast.hpp"
#include "look/cast/hero_clips.hpp"
#include "look/feedback/feedback.hpp"
#include "look/framing.hpp"
#include "look/gallery.hpp"
#include "look/menus/menus.hpp"
#include "look/scenery/scenery.hpp"
#include "look/sound/sound.hpp"

namespace metroidvania {

void Look::install(Game& game) {
  game.use(Render2D{.background = "#0d0a26", .overlay_least_width = 480, .pixel_perfect = true}, Cameras{}, feel(),
           Audio{});
  add_art(assets_of(game));
  provide_recipes(assets_of(game));
  provide_world_sounds(assets_of(game));
  provide_songs(assets_of(game));
  add_menus(game);
  add_foe_look(game);
  game.scene(spawn_camera);

  game.system("frame_section", Stage::update, frame_section);
  game.system("fit_window", Stage::update, fit_window);
  game.system("remember_hero", Stage::update, remember_hero);
  game.system("leave_after_images", Stage::update, leave_after_images);
  game.system("age_flourishes", Stage::update, age_flourishes);
  game.system("answer_deeds", Stage::update, answer_deeds);
  game.system("answer_news", Stage::update, answer_news);
  game.system("answer_mechanisms", Stage::update, answer_mechanisms);
  game.system("scatter_coins", Stage::update, scatter_coins);
  game.system("feel_footing", Stage::update, feel_footing);
  game.system("show_section", Stage::update, show_section);
  game.system("cover_secrets", Stage::update, cover_secrets);
  game.system("keep_sounding", Stage::update, keep_sounding);

  game.system("draw_backdrop", Stage::render, draw_backdrop);
  game.system("draw_weather", Stage::render, draw_weather);
  game.system("draw_props", Stage::render, draw_props);
  game.system("draw_placed_props", Stage::render, draw_placed_props);
  game.system("draw_exits", Stage::render, draw_exits);
  game.system("draw_terrain", Stage::render, draw_terrain);
  game.system("draw_signs", Stage::render, draw_signs);
  game.system("draw_mechanisms", Stage::render, draw_mechanisms);
  game.system("draw_fixtures", Stage::render, draw_fixtures);
  game.system("draw_finds", Stage::render, draw_finds);
  game.system("draw_enemies", Stage::render, draw_enemies);
  game.system("draw_tether", Stage::render, draw_tether);
  game.system("draw_hero", Stage::render, draw_hero);
  game.system("draw_shots", Stage::render, draw_shots);
  game.system("draw_flourishes", Stage::render, draw_flourishes);
  game.system("draw_coins", Stage::render, draw_coins);
  game.system("draw_beyond", Stage::render, draw_beyond);
  game.system("draw_gallery", Stage::render, draw_gallery).after("draw_vitals").before("ui.draw");
}

}  // namespace metroidvania
