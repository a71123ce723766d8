#include <reprise/import3d.hpp>

namespace reprise {

void Import3D::install(Game& game) {
  if (!game.uses(Import::name)) game.use(Import{});
  assets_of(game).add_loader("model", import_gltf);
}

}  // namespace reprise
