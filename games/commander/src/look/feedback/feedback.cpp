#include "look/feedback/parts.hpp"
#include "look/figures/figures.hpp"
#include "look/look.hpp"
#include "rules/field/field.hpp"
#include "rules/hero/hero.hpp"

namespace commander::feedback {
namespace {

void find_what_is_watched(const World& world, View& view, Sounds& sounds) {
  constexpr float farthest = 120;
  Transform camera;
  view.each<With<MainCamera>>([&](const Transform& place) { camera = place; });
  auto& watched = view.resource<Watched>();
  watched.eye = camera.position;
  if (world.resource<Command>().mode == Mode::direct && world.alive(hero_of(world))) {
    watched.point = position_of(world, hero_of(world));
    sounds.set_listener({});
    return;
  }
  const Vec3 ahead = camera.rotation * Vec3(0, 0, -1);
  watched.point = camera.position + ahead * field_of(world).ground_distance(camera.position, ahead, farthest);
  sounds.set_listener(Listener{watched.point + Vec3(0, overhead_ear_height, 0), camera.rotation});
}

}  // namespace

void flash_figure(const World& world, Entity figure, Color color, float seconds) {
  if (const Entity twin = twin_of(world, figure); world.view().alive(twin)) flash(world.view(), twin, color, seconds);
}

}  // namespace commander::feedback

namespace commander {

void add_feedback(Game& game) {
  using namespace feedback;
  game.use(Feel{.presets = particle_presets()}, Feel3D{}, Audio{});
  provide_sound_recipes(assets_of(game));
  provide_songs(assets_of(game));
  game.system("feedback.watched", Stage::update, find_what_is_watched);
  for (const auto add : {add_contacts, add_deeds, add_footfalls, add_flights, add_telegraphs, add_soundscape})
    add(game);
}

}  // namespace commander
