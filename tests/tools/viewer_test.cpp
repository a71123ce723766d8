#include "view/viewer.hpp"

#include "commanded.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

struct Viewing : Commanded {
  static constexpr IVec2 size{640, 480};

  void open(const std::string& file) {
    assets.set_reader(folder_reader(folder.path));
    assets.add_loader("document", tool::open_document);
    assets.add("file", {.type = "document", .path = file});
    assets.load("file");
    viewer.emplace(assets, file, false);
  }
  void press(std::string_view key) {
    for (const bool down : {true, false}) viewer->handle(KeyEvent{key_named(key), down});
  }
  Image picture(double elapsed = 0) { return offscreen.render(viewer->frame(size, elapsed)); }

  Assets assets;
  std::optional<tool::Viewer> viewer;
  Offscreen offscreen;
};

TEST_F(Viewing, AScreenshotIsFittedAndNeedsNoDisplay) {
  write_map(layer("2,2"));
  const Image shot = viewed({"map.tmx", "--size", "90x60"});
  EXPECT_EQ(IVec2(shot.width, shot.height), IVec2(90, 60));
  EXPECT_EQ(box_of(shot, green), Rect::at({5, 10}, {80, 40}));
  EXPECT_THAT(reprise({"view", "map.tmx"}).errors, testing::HasSubstr("--screenshot"));
}

TEST_F(Viewing, AGroupHidesItsLayersAndStaysHiddenWhenTheFileIsSaved) {
  const auto write = [&](const char* cells) { write_map(layer(cells) + "<group>" + layer("2,0") + "</group>"); };
  write("0,0");
  open("map.tmx");
  EXPECT_NE(box_of(picture(), green), Rect());
  press("1");
  write("0,1");
  assets.reload("map.tmx");
  assets.take_in();
  EXPECT_EQ(box_of(picture(), green), Rect());
  EXPECT_NE(box_of(picture(), red), Rect());
}

TEST_F(Viewing, ObjectsAreOutlinedUntilThatIsTurnedOff) {
  write_map(
      R"(<objectgroup color="#ff0000"><object x="2" y="1" width="4" height="2"><ellipse/></object></objectgroup>)");
  open("map.tmx");
  const Color outline = lerp(red, tool::palette::text, 0.25f);
  EXPECT_NEAR(box_of(picture(), outline).size().x, 4 * 44, 3);
  press("O");
  EXPECT_EQ(box_of(picture(), outline), Rect());
}

TEST_F(Viewing, ATileObjectThatIsFlippedDiagonallySwapsItsSides) {
  write_map(R"(<objectgroup><object gid="536870914" x="0" y="4" width="4" height="2"/></objectgroup>)");
  open("map.tmx");
  press("O");
  EXPECT_EQ(box_of(picture(), green).size(), Vec2(2 * 44, 4 * 44));
}

TEST_F(Viewing, AProjectShowsIntGridValuesAndStepsThroughLevelsAndWorlds) {
  write_project();
  open("project.json");
  const Color wall(0, 0, 191);
  EXPECT_EQ(box_of(picture(), wall).size(), Vec2(88));
  EXPECT_EQ(box_of(picture(), yellow), Rect());
  press("Tab");
  EXPECT_EQ(box_of(picture(), wall).size(), Vec2(176));
  EXPECT_EQ(box_of(picture(), green), Rect());
  press("W");
  EXPECT_EQ(box_of(picture(), yellow).size(), Vec2(352, 176));
}

TEST_F(Viewing, AnAtlasStandsItsFramesUprightAndPlaysTheChosenClip) {
  write_atlas();
  open("atlas.json");
  const auto previewed = [&](double elapsed) { return picture(elapsed).at(140, 130); };
  EXPECT_EQ(previewed(0), red);
  EXPECT_EQ(previewed(0.15), green);
  const Rect frame = box_of(picture(), red), corner = box_of(picture(), blue);
  EXPECT_EQ(Vec2(corner.min.x, corner.max.y), Vec2(frame.min.x, frame.max.y));
  press("Space");
  EXPECT_EQ(previewed(0.1), green);
  press("1");
  EXPECT_EQ(previewed(0), red);
  press("Tab");
  EXPECT_EQ(previewed(0), green);
}

TEST_F(Viewing, AHugeMapIsAnOverviewUntilItIsZoomedIn) {
  std::string cells = "2";
  for (int index = 1; index < 800 * 800; ++index) cells += ",2";
  write_map(R"(<layer width="800" height="800"><data encoding="csv">)" + cells + "</data></layer>",
            R"(width="800" height="800" tilewidth="4" tileheight="4")");
  open("map.tmx");
  EXPECT_NEAR(box_of(picture(), green).size().x, 357, 2);
  EXPECT_LT(viewer->frame(size, 0).instance_count(), 1000u);
  press("0");
  EXPECT_GT(viewer->frame(size, 0).instance_count(), 95u * 114);
}

TEST_F(Viewing, RealKeysAndThePointerWorkItsWindow) {
  write_map(layer("1,2"));
  open("map.tmx");
  const Xvfb screen(size.x, size.y);
  Window window({.title = "viewer", .size = size});
  screen.focus("viewer");
  // A last press of F12 says that all before it has arrived.
  const auto after = [&](std::vector<std::string> words) {
    words.insert(words.end(), {"sleep", "0", "key", "F12"});
    screen.xdotool(words);
    for (bool arrived = false; !arrived;) {
      for (const DeviceEvent& event : window.poll()) {
        viewer->handle(event);
        const auto* key = std::get_if<KeyEvent>(&event);
        arrived = arrived || (key != nullptr && key->key == key_named("F12") && key->down);
      }
    }
    return box_of(window.capture(viewer->frame(size, 0.1)), blue);
  };
  const Rect fitted = after({"mousemove", "400", "300"});
  EXPECT_EQ(fitted, Rect::at({274, 140}, {44, 44}));
  EXPECT_EQ(after({"mousedown", "1", "mousemove", "430", "320", "mouseup", "1"}).min, Vec2(304, 160));
  EXPECT_EQ(after({"mousemove", "304", "160", "click", "--repeat", "3", "--delay", "5", "5"}),
            Rect::at({304, 160}, {22, 22}));
  EXPECT_EQ(after({"keydown", "Left"}).min, Vec2(374, 160));
  EXPECT_EQ(after({"keyup", "Left", "key", "f"}), fitted);
  EXPECT_EQ(after({"mousemove", "80", "72", "click", "1"}), Rect());
}

TEST_F(Viewing, TheCommandReportsABrokenSaveAndQuitsOnEscape) {
  write_map(layer("1,2"));
  const Xvfb screen(size.x, size.y);
  Process command({REPRISE_COMMAND, "view", "map.tmx", "--size", "64x48"}, {.folder = folder.path});
  screen.focus("map.tmx");
  folder.write("map.tmx", "<map");
  ASSERT_TRUE(command.says("map.tmx: line 1"));
  screen.xdotool({"key", "Escape"});
  EXPECT_EQ(command.finish().exit_code, 0);
}

}  // namespace
}  // namespace reprise::test
