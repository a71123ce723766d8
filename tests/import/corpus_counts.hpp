#pragma once

#include "files.hpp"
#include "import/json.hpp"

namespace reprise::test {

using CorpusCounts = std::map<std::string, i64>;

/// Compares what `count` finds in each of the corpus's files of one kind with expected.json.
inline void expect_corpus_counts(const std::string& kind, const std::function<CorpusCounts(Loading&)>& count) {
  const std::filesystem::path corpus = REPRISE_CORPUS;
  if (!exists(corpus / "expected.json")) GTEST_SKIP() << "There is no corpus at " << corpus;
  const auto reader = [&](const std::string& path) { return read_file(corpus / path, std::size_t{1} << 26); };
  importing::Json all = importing::parse_json("expected.json", Loading(reader, {}).read_text("expected.json"));
  int compared = 0;
  for (auto& [path, expected] : all.get_ref<importing::Json::object_t&>()) {
    if (expected["kind"] != kind) continue;
    expected.erase("kind");
    Loading loading(reader, path);
    EXPECT_EQ(count(loading), expected.get<CorpusCounts>()) << path;
    ++compared;
  }
  EXPECT_GT(compared, 0);
}

}  // namespace reprise::test
