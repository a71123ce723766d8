#pragma once

#include <reprise/content/loading.hpp>
#include <reprise/content/sheet.hpp>
#include <reprise/content/sound.hpp>
#include <reprise/content/tile_map.hpp>

namespace reprise {

class Game;

/// Adds the asset types "image" (an Image), "tiled" and "ldtk" (a TileMap), "atlas" (a Sheet) and "sound" (a Sound).
/// In a shipped build it reads them as `reprise pack` cooked them, and of the functions below there is only the first.
struct Import {
  static constexpr auto name = "import";

  static void install(Game& game);
};

// Each reads `loading.path()` and the files that it names, and throws one BadInput that lists every problem.

/// PNG, JPEG, BMP, TGA, or a GIF's first frame.
Image import_image(Loading& loading);
/// XML or JSON.
TileMap import_tiled(Loading& loading);
TileMap import_ldtk(Loading& loading);
/// The JSON of Aseprite, TexturePacker and the tools that follow them.
Sheet import_atlas(Loading& loading);
/// WAV, Ogg (Vorbis or Opus), FLAC or MP3. One that is over ten seconds long is kept as Ogg Vorbis.
Sound import_sound(Loading& loading);

}  // namespace reprise
