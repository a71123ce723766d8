#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#include <stb_image.h>

#include <reprise/desktop.hpp>

#include "draw/drawn.hpp"
#include "support/scratch_folder.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

TEST(Png, ReadsBackPixelForPixel) {
  const ScratchFolder folder;
  Image image(3, 2, {1, 2, 3, 4});
  image.at(2, 0) = {250, 128, 0};
  write_png(image, folder.path / "a.png");
  int width = 0, height = 0;
  stbi_uc* bytes = stbi_load((folder.path / "a.png").c_str(), &width, &height, nullptr, 4);
  ASSERT_EQ(IVec2(width, height), IVec2(3, 2));
  EXPECT_EQ(std::memcmp(bytes, image.pixels.data(), 24), 0);
  stbi_image_free(bytes);
}

TEST(Png, FailuresNameTheFileAndTheCause) {
  const ScratchFolder folder;
  EXPECT_THAT([&] { write_png(Image(1, 1), folder.path / "no/a.png"); }, refuses_with("no/a.png: No such file"));
  EXPECT_THAT([&] { write_png(Image(1, 1), folder.path); }, refuses_with("Is a directory"));
  EXPECT_THAT([&] { write_png(Image(), folder.path / "a.png"); }, refuses_with("0 by 0"));
}

TEST(DataFolder, FollowsXdgThenHome) {
  const ScopedVariable data("XDG_DATA_HOME", "/data"), home("HOME", "/home/ada");
  EXPECT_EQ(user_data_folder("dungeon"), "/data/reprise/dungeon");
  data.set("relative");
  EXPECT_EQ(user_data_folder("dungeon"), "/home/ada/.local/share/reprise/dungeon");
  home.set(nullptr);
  EXPECT_EQ(user_data_folder("dungeon"), ".reprise/dungeon");
  EXPECT_THAT([] { user_data_folder("../up"); }, refuses_with("no slash"));
}

}  // namespace
}  // namespace reprise::test
