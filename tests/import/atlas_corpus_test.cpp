#include "corpus_counts.hpp"

namespace reprise::test {
namespace {

TEST(AtlasCorpus, EachFileHasItsExpectedCounts) {
  expect_corpus_counts("atlas", [](Loading& loading) {
    const Sheet sheet = import_atlas(loading);
    const std::span own = std::span(sheet.frames).first(sheet.frames.size() - sheet.related_frames);
    return CorpusCounts{{"frames", std::ssize(own)},
                        {"tags", std::ranges::count_if(sheet.clips, &Clip::from_tag)},
                        {"rotated", std::ranges::count_if(own, &SheetFrame::rotated)},
                        {"trimmed", std::ranges::count_if(own, &SheetFrame::trimmed)}};
  });
}

}  // namespace
}  // namespace reprise::test
