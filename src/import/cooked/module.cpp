// What `Import` is in a shipped or browser build.

#include <reprise/import.hpp>

#include "import/cooked/codec.hpp"
#include "import/ogg/reader.hpp"

namespace reprise {

void Import::install(Game& game) {
  using importing::load_cooked;
  game.provide<const detail::OggDecoder>(detail::OggDecoder{importing::open_ogg});
  Assets& assets = assets_of(game);
  assets.add_loader("image", import_image);
  assets.add_loader("tiled", [](Loading& loading) { return load_cooked<TileMap>(loading, "tiled"); });
  assets.add_loader("ldtk", [](Loading& loading) { return load_cooked<TileMap>(loading, "ldtk"); });
  assets.add_loader("atlas", [](Loading& loading) { return load_cooked<Sheet>(loading, "atlas"); });
  assets.add_loader("sound", [](Loading& loading) { return load_cooked<Sound>(loading, "sound"); });
}

}  // namespace reprise
