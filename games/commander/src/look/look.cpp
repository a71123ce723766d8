#include "look/look.hpp"

#include <reprise/render3d.hpp>

namespace commander {

void add_look(Game& game) {
  game.use(Render3D{});
  for (const auto add :
       {add_scenery, add_figure_look, add_chase_camera, add_overhead, add_feedback, add_menus, add_touch})
    add(game);
}

}  // namespace commander
