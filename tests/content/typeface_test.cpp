#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test {
namespace {

/// A font's directory, in which every table is the file's last byte.
Bytes font_of(std::string_view signature, const std::vector<std::string_view>& tables) {
  Bytes file(signature.begin(), signature.end());
  file.insert(file.end(), {0, static_cast<u8>(tables.size()), 0, 0, 0, 0, 0, 0});
  for (const std::string_view tag : tables) {
    file.insert(file.end(), tag.begin(), tag.end());
    file.insert(file.end(), {0, 0, 0, 0, 0, 0, 0, static_cast<u8>(12 + 16 * tables.size()), 0, 0, 0, 1});
  }
  file.push_back(0);
  return file;
}

TEST(Typeface, TakesEitherKindOfOutlineButNoFileCutShort) {
  for (Bytes file : {font_of("OTTO", {"CFF ", "cmap", "head", "hhea", "hmtx"}),
                     font_of({"\0\1\0\0", 4}, {"cmap", "glyf", "head", "hhea", "hmtx", "loca"})}) {
    EXPECT_TRUE(std::ranges::equal(Typeface(file).file(), file));
    while (!file.empty()) {
      file.pop_back();
      EXPECT_THAT([&] { return Typeface(file); }, refuses_with<BadInput>("cut short")) << file.size();
    }
  }
}

TEST(Typeface, SaysWhatToConvert) {
  EXPECT_THAT([] { return Typeface(font_of("wOF2", {})); }, refuses_with<BadInput>("Convert it to .ttf"));
  EXPECT_THAT([] { return Typeface(font_of("true", {"cmap", "glyf", "head", "hhea", "hmtx"})); },
              refuses_with<BadInput>("no outlines"));
}

}  // namespace
}  // namespace reprise::test
