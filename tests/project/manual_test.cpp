#include <gtest/gtest.h>

#include <utility>

#include "sources.hpp"

namespace reprise::test {
namespace {

std::vector<std::filesystem::path> manual_pages() {
  std::vector<std::filesystem::path> pages = files_under("docs", ".md");
  for (const auto& page : files_under("games", ".md")) pages.push_back(page);
  for (const char* page : {"README.md", "CONTRIBUTING.md", "examples/README.md"})
    pages.push_back(source_folder() / page);
  return pages;
}

// The examples are compiled and run, so this keeps the manual's code true.
TEST(Manual, EveryPieceOfCodeIsFromAnExample) {
  std::string examples;
  for (const char* folder : {"examples", "templates"}) {
    for (const auto& file : files_under(folder, ".cpp")) examples += "\n" + text_of(file);
  }
  int blocks = 0;
  for (const auto& page : manual_pages()) {
    for (const std::string& code : pieces_of(text_of(page), "```cpp", "```")) {
      EXPECT_NE(examples.find(code), std::string::npos) << page << " has code that no example has:" << code;
      ++blocks;
    }
  }
  EXPECT_GT(blocks, 0);
}

TEST(Manual, TheIndexOfExamplesHasThemAll) {
  const std::string index = text_of(source_folder() / "examples/README.md");
  for (const auto& file : files_under("examples", ".cpp"))
    EXPECT_NE(index.find("(" + file.filename().string() + ")"), std::string::npos) << file;
}

TEST(Manual, EveryLinkLeadsToAFile) {
  for (const auto& page : manual_pages()) {
    std::string prose;
    bool in_code = false;
    for (const std::string& piece : pieces_of("`" + text_of(page), "`", "`")) {
      if (!std::exchange(in_code, !in_code)) prose += piece;
    }
    for (const std::string& link : pieces_of(prose, "](", ")")) {
      if (link.starts_with("https:")) continue;
      EXPECT_TRUE(exists(page.parent_path() / link.substr(0, link.find('#')))) << page << " links to " << link;
    }
  }
}

}  // namespace
}  // namespace reprise::test
