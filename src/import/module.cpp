#include <reprise/import.hpp>

#include "import/ogg/reader.hpp"

namespace reprise {

void Import::install(Game& game) {
  game.provide<const detail::OggDecoder>(detail::OggDecoder{importing::open_ogg});
  Assets& assets = assets_of(game);
  assets.add_loader("image", import_image);
  assets.add_loader("tiled", import_tiled);
  assets.add_loader("ldtk", import_ldtk);
  assets.add_loader("atlas", import_atlas);
  assets.add_loader("sound", import_sound);
}

}  // namespace reprise
