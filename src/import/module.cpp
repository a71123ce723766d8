#include <reprise/import.hpp>

namespace reprise {

void Import::install(Game& game) {
  Assets& assets = assets_of(game);
  assets.add_loader("image", import_image);
}

}  // namespace reprise
