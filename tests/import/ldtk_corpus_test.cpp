#include "corpus_counts.hpp"

namespace reprise::test {
namespace {

TEST(LdtkCorpus, EachFileHasItsExpectedCountsAndNoWarning) {
  expect_corpus_counts("ldtk", [](Loading& loading) {
    const TileMap map = import_ldtk(loading);
    EXPECT_THAT(loading.warnings(), testing::IsEmpty());
    CorpusCounts counts{{"levels", std::ssize(map.levels)}, {"entities", 0}, {"tiles", 0}, {"int_cells", 0}};
    for (const MapLevel& level : map.levels) {
      for (const MapLayer& layer : level.layers) {
        counts["entities"] += std::ssize(layer.objects);
        counts["tiles"] += std::ssize(layer.placed);
        if (layer.placed.empty()) layer.cells.each([&](IVec2, Cell) { ++counts["tiles"]; });
        layer.values.each([&](IVec2, Cell) { ++counts["int_cells"]; });
      }
    }
    return counts;
  });
}

}  // namespace
}  // namespace reprise::test
