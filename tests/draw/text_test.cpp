#include <fstream>

#include <reprise/content.hpp>

#include "draw/drawn.hpp"

namespace reprise::test {
namespace {

using TextLayout = Drawn;

TEST_F(TextLayout, MeasuresLinesSizeWeightAndSpacing) {
  const Vec2 word = canvas.measure("Hello", {.size = 10});
  EXPECT_NEAR(word.x, 26, 3);
  EXPECT_EQ(word.y, 12.5f);
  EXPECT_EQ(canvas.measure("Hi\r\nHello\n", {.size = 10}), Vec2(word.x, 37.5f));
  EXPECT_EQ(canvas.measure("Hello", {.size = 20}), word * 2.f);
  EXPECT_GT(canvas.measure("Hello", {.size = 10, .weight = Weight::bold}).x, word.x);
  EXPECT_NEAR(canvas.measure("Hello", {.size = 10, .spacing = 0.1f}).x, word.x + 4, 1e-4);
}

TEST_F(TextLayout, KernsPairs) {
  EXPECT_LT(canvas.measure("AV").x, canvas.measure("A").x + canvas.measure("V").x - 0.3f);
}

TEST_F(TextLayout, AlignsEachLine) {
  for (const Align align : {Align::top_left, Align::center, Align::bottom_right}) {
    canvas.text("H\nHH", {}, {.align = align});
  }
  const auto letters = instances();
  ASSERT_EQ(letters.size(), 9u);
  const auto shift = [&](int from, int to) { return letters[from].transform.origin - letters[to].transform.origin; };
  const Vec2 block = canvas.measure("H\nHH");
  EXPECT_TRUE(nearly(shift(1, 4), block / 2.f));
  EXPECT_TRUE(nearly(shift(1, 7), block));
  EXPECT_TRUE(nearly(shift(0, 6), Vec2(canvas.measure("H").x, block.y)));
}

TEST_F(TextLayout, DecodesUtf8AndBoxesTheRest) {
  canvas.text("é€ \u2665\xff\xc0\xaf\xe2\x82", {});
  const auto letters = instances();
  ASSERT_EQ(letters.size(), 6u);
  EXPECT_NE(letters[0].shape, letters[2].shape);
  EXPECT_NE(letters[1].shape, letters[2].shape);
  for (int index = 3; index < 6; ++index) EXPECT_EQ(letters[index].shape, letters[2].shape);
}

TEST_F(TextLayout, MakesEachGlyphOnceAndOnlyWhenDrawn) {
  EXPECT_GT(canvas.measure("xyz").x, 0);
  canvas.text("abab", {}, {.size = 10});
  canvas.text("ba", {}, {.size = 500, .outline_width = 2});
  EXPECT_EQ(instances().size(), 8u);
  EXPECT_EQ(frame.batches.at(0).texture->patches.size(), 2u);
}

struct TextWithNoSpaces : Drawn {
  /// How many letters each line has, when four boxes fit.
  std::vector<int> lines_of(std::string_view text) {
    canvas.reset();
    canvas.text(text, {}, {.align = Align::top_left, .max_width = canvas.measure("一二三四").x});
    std::vector<int> lines;
    for (const Instance& letter : instances()) {
      lines.resize(static_cast<std::size_t>(letter.transform.origin.y / 20) + 1);
      ++lines.back();
    }
    return lines;
  }
};

TEST_F(TextWithNoSpaces, WrapsBetweenLettersButKeepsPunctuationWithItsWord) {
  EXPECT_EQ(lines_of("一二三四五六"), std::vector({4, 2}));
  EXPECT_EQ(lines_of("一二三四。五"), std::vector({3, 3}));
  EXPECT_EQ(lines_of("一二三「四」"), std::vector({3, 3}));
  EXPECT_EQ(lines_of("i 一二三四五"), std::vector({4, 2}));
  EXPECT_EQ(lines_of("一二iiiiiiii"), std::vector({2, 8}));
}

TEST_F(TextWithNoSpaces, WrapsAtAZeroWidthSpaceAndNeverBeforeAMark) {
  EXPECT_EQ(lines_of("กข\u200bคงจ"), std::vector({2, 3}));
  EXPECT_EQ(lines_of("กขคง\u0e48จ"), std::vector({5, 1}));
}

TEST(FallbackFont, GivesOnlyTheLettersThatTheOthersLack) {
  Assets assets;
  Atlas atlas(&assets);
  const Canvas canvas(atlas, YAxis::down);
  const float latin = canvas.measure("Wi").x, box = canvas.measure("\U0010fffd").x;
  EXPECT_EQ(canvas.measure("Ж").x, box);

  std::ifstream file(REPRISE_CYRILLIC_FONT, std::ios::binary);
  assets.provide("cyrillic", Typeface(Bytes(std::istreambuf_iterator<char>(file), {})));
  assets.provide(FallbackFonts::asset, FallbackFonts{{"absent", "cyrillic"}});
  EXPECT_EQ(canvas.measure("Ж").x, canvas.measure("Ж", {.font = "cyrillic"}).x);
  EXPECT_NE(canvas.measure("Ж").x, box);
  EXPECT_EQ(canvas.measure("Wi").x, latin);
  EXPECT_EQ(canvas.measure("\U0010fffd").x, box);
}

}  // namespace
}  // namespace reprise::test
