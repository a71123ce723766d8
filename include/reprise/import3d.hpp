#pragma once

// Reads and writes glTF models: `game.use(Import3D{})`.

#include <reprise/import.hpp>
#include <reprise/import3d/gltf.hpp>
