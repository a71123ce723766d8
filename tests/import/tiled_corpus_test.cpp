#include <filesystem>
#include <fstream>

#include "files.hpp"
#include "import/json.hpp"

namespace reprise::test {
namespace {

Bytes tiled_corpus_file(const std::string& path) {
  std::ifstream file(std::filesystem::path(REPRISE_CORPUS) / path, std::ios::binary);
  if (!file) throw BadInput("There is no such file.");
  return {std::istreambuf_iterator<char>(file), {}};
}

std::map<std::string, u64> tiled_counts(const TileMap& map) {
  std::map<std::string, u64> counts;
  counts["tilesets"] = std::ranges::count(map.tilesets, false, &Tileset::from_template);
  for (const MapLayer& layer : map.level().layers) {
    counts["tile_layers"] += layer.kind == MapLayer::Kind::tiles ? 1 : 0;
    counts["objects"] += layer.objects.size();
    layer.cells.each([&](IVec2, Cell cell) {
      counts["tiles"] += 1;
      counts["flipped_tiles"] += cell.has(~Cell::id_bits) ? 1 : 0;
      counts["gid_sum"] += cell.id();
    });
  }
  return counts;
}

TEST(TiledCorpus, EveryMapHoldsWhatIsExpected) {
  if (!std::filesystem::exists(REPRISE_CORPUS)) GTEST_SKIP() << "There is no corpus at " << REPRISE_CORPUS;
  const auto expected = importing::Json::parse(tiled_corpus_file("expected.json"));
  int maps = 0;
  for (const auto& entry : expected.items()) {
    if (entry.value()["kind"] != "tiled") continue;
    ++maps;
    Loading loading(tiled_corpus_file, entry.key());
    auto counts = tiled_counts(import_tiled(loading));
    for (const char* key : {"tile_layers", "tiles", "flipped_tiles", "gid_sum", "objects", "tilesets"}) {
      EXPECT_EQ(counts[key], entry.value()[key].get<u64>()) << entry.key() << ": " << key;
    }
  }
  EXPECT_GT(maps, 0);
}

}  // namespace
}  // namespace reprise::test
