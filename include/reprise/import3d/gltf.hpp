#pragma once

#include <reprise/content/loading.hpp>
#include <reprise/content/model.hpp>

namespace reprise {

class Game;

/// Adds the asset type "model" (a ModelData). It brings Import, unless that was used first. In a shipped build it reads
/// models as `reprise pack` cooked them, and the functions below are absent.
struct Import3D {
  static constexpr auto name = "import3d";

  static void install(Game& game);
};

/// glTF 2.0, as .gltf or .glb. Reads `loading.path()` and the files that it names, and throws one BadInput that lists
/// the problems.
ModelData import_gltf(Loading& loading);

/// A .glb file that holds the whole model, with its pictures as PNG. Throws, naming the part, for a model that breaks
/// the promises in content/model.hpp.
Bytes write_glb(const ModelData& model);

}  // namespace reprise
