#include <reprise/import.hpp>

namespace reprise {

void Import::install(Game& game) {
  Assets& assets = assets_of(game);
  assets.add_loader("image", import_image);
  assets.add_loader("tiled", import_tiled);
  assets.add_loader("ldtk", import_ldtk);
  assets.add_loader("atlas", import_atlas);
  assets.add_loader("sound", import_sound);
}

}  // namespace reprise
