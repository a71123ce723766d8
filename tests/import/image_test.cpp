#include "files.hpp"
#include "import/references.hpp"

namespace reprise::test {
namespace {

using Images = Imported;

TEST_F(Images, APngKeepsItsPixels) {
  Image drawn(3, 2, "#10203040");
  drawn.at(2, 1) = "#ff8000";
  files["é f.png"] = png_of(drawn);
  const Image read = load(import_image, "é f.png");
  EXPECT_EQ(read.width, 3);
  EXPECT_EQ(read.pixels, drawn.pixels);
}

TEST_F(Images, OneThatIsForeignCutShortOrTooLargeIsRefused) {
  const std::string whole = png_of(Image(8, 8));
  files = {{"text", "hello"}, {"cut", whole.substr(0, 50)}, {"wide", whole}};
  files["wide"][18] = 0x50;
  EXPECT_THAT([&] { load(import_image, "text"); }, refuses_with<BadInput>("Export it as a PNG"));
  EXPECT_THAT([&] { load(import_image, "cut"); }, refuses_with<BadInput>("cut short"));
  EXPECT_THAT([&] { load(import_image, "wide"); }, refuses_with<BadInput>("20488 by 8", "16384"));
}

TEST_F(Images, AnEditorsPathIsFromItsOwnFileAndNeverOnANetwork) {
  files["art/tiles.png"] = png_of(Image(1, 1, "#ff00ff"));
  const auto named = [&](const std::string& written) {
    const auto importer = [&](Loading& loading) {
      return importing::Pictures(loading).load(loading.path(), "tileset 'a'", written, Color(255, 0, 255));
    };
    return load(importer, "maps/cave.tmx");
  };
  EXPECT_EQ(named("..\\art\\tiles.png").image->at(0, 0), transparent);
  EXPECT_EQ(named("https://example.com/tiles.png").image, nullptr);
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("maps/cave.tmx: tileset 'a'", "placeholder", "network")));
}

}  // namespace
}  // namespace reprise::test
