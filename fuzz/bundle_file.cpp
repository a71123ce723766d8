// A bundle, and a cooked asset of each kind. A checksum would stop nearly every input, so the assets are read bare.

#include <reprise/content/bundle.hpp>

#include "fuzz.hpp"
#include "import/cooked/codec.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  TileMap map{.tilesets = {{.picture = {"a", std::make_shared<Image>(2, 2)}, .tiles = {{.type = "t"}}}},
              .levels = {{.layers = {{.objects = {{.points = {{1, 2}}}}}}}}};
  map.levels[0].layers[0].cells.set({3, 4}, {5});
  Bytes cooked;
  importing::Cooker(cooked, Loading({}, "a")).put(map);
  return mutate_from(seed % 3 == 0 ? Bundle::write({{"a", {1, 2}}}) : cooked, data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const Bytes bytes(data, data + size);
  accepts([&] { return Bundle(bytes).reader()("a"); });
  Loading loading([&](const std::string& path) { return path.starts_with("a:") ? bytes : Bytes(); }, "a");
  accepts([&] { importing::load_cooked<TileMap>(loading, "tiled"); });
  accepts([&] { importing::load_cooked<Sheet>(loading, "atlas"); });
  accepts([&] { importing::load_cooked<Sound>(loading, "sound"); });
  return 0;
}
