// What `Import3D` is in a shipped or browser build.

#include <reprise/import3d.hpp>

#include "import3d/cooked_model.hpp"

namespace reprise {

void Import3D::install(Game& game) {
  if (!game.uses(Import::name)) game.use(Import{});
  assets_of(game).add_loader("model", [](Loading& loading) { return importing::load_cooked_model(loading); });
}

}  // namespace reprise
