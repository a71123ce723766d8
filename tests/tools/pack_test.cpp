#include <reprise/content/bundle.hpp>

#include "commanded.hpp"
#include "import/cooked/codec.hpp"

namespace reprise::test {
namespace {

using importing::load_cooked;
using testing::ElementsAre;
using testing::HasSubstr;

/// Two samples at 8000 Hz: a half, and minus a quarter.
constexpr std::string_view short_wave{
    "RIFF\x28\0\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x80\x3e\0\0\2\0\x10\0data\4\0\0\0\0\x40\0\xe0", 48};

struct Pack : Commanded {
  void write_assets() const {
    write_map(layer("1,2147483650") + R"(<objectgroup name="Things"><object type="Coin" x="3" y="4"><properties>
      <property name="worth" type="int" value="5"/></properties></object></objectgroup>)",
              R"(width="2" height="1" tilewidth="4" tileheight="4")", R"(<tileset firstgid="1" source="set.tsx"/>)");
    folder.write("set.tsx", R"(<tileset name="ground" tilewidth="4" tileheight="4" tilecount="2" columns="2">
      <image source="tiles.png" trans="00ff00" width="8" height="4"/></tileset>)");
    write_project();
    write_atlas();
    folder.write("sons/bip é.WAV", short_wave);
    folder.write("waves.json", R"({"levels": [1, 2]})");
    for (const char* unwanted : {".git/config", "hero.aseprite", "map.tmx~"}) folder.write(unwanted, "x");
  }

  [[nodiscard]] Bundle packed() const {
    const Finished finished = reprise({"pack", ".", "--out", out.path / "a.bundle"});
    EXPECT_EQ(finished.exit_code, 0) << finished.errors;
    return Bundle(read_file(out.path / "a.bundle", Bundle::size_limit));
  }

  static void expect_assets(const Bundle& bundle) {
    Loading tiled(bundle.reader(), "./sons/../map.tmx"), ldtk(bundle.reader(), "project.json");
    const auto map = load_cooked<TileMap>(tiled, "tiled");
    EXPECT_EQ(map.layer("Floor").cells.at({1, 0}).bits, 2 | Cell::flip_x);
    EXPECT_EQ(map.layer("Things").objects.at(0).properties.get<int>("worth"), 5);
    EXPECT_EQ(map.tilesets.at(0).picture.image->at(0, 0), blue);
    EXPECT_EQ(map.tilesets.at(0).picture.image->at(4, 0), transparent);
    EXPECT_EQ(load_cooked<TileMap>(ldtk, "ldtk").level("At100").world, "Night");

    Loading atlas(bundle.reader(), "atlas.json"), wave(bundle.reader(), "sons/bip é.WAV");
    const auto sheet = load_cooked<Sheet>(atlas, "atlas");
    EXPECT_TRUE(sheet.frames.at(0).rotated);
    EXPECT_THAT(sheet.clips.at(0).frames, ElementsAre(0, 1));
    EXPECT_EQ(sheet.pictures.at(0).image->at(4, 0), green);
    EXPECT_THAT(load_cooked<Sound>(wave, "sound").samples,
                ElementsAre(testing::FloatNear(0.5f, 1e-4f), testing::FloatNear(-0.25f, 1e-4f)));
  }

  ScratchFolder out;
};

TEST_F(Pack, EditorsFilesAreCookedAndTheRestKept) {
  write_assets();
  const Bundle bundle = packed();
  EXPECT_THAT(bundle.names(), ElementsAre("atlas.json:atlas", "map.tmx:tiled", "project.json:ldtk",
                                          "sons/bip é.WAV:sound", "tiles.png", "waves.json"));
  expect_assets(bundle);
}

TEST_F(Pack, ItShowsProgressOnlyOnATerminalAndEndsWithWhatItMade) {
  folder.write("waves.txt", std::string(2500, 'w'));
  folder.write("waves.txt~", "");
  const std::string bundle = out.path / "a.bundle", made = "Packed 2 assets (3 kB) into " + bundle + "\n";
  EXPECT_THAT(reprise({"pack", ".", "--out", bundle}), testing::FieldsAre(0, made, ""));

  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC);
  ASSERT_TRUE(terminal >= 0 && unlockpt(terminal) == 0);
  EXPECT_THAT(run_program({"sh", "-c", R"("$0" pack . --out "$1" 2>"$2")", REPRISE_COMMAND, bundle, ptsname(terminal)},
                          {.folder = folder.path}),
              testing::FieldsAre(0, made, ""));
  std::string shown;
  for (char letter = 0; read(terminal, &letter, 1) == 1;) shown += letter;
  close(terminal);
  EXPECT_EQ(shown, "\r\033[KPacking 1 of 2: tiles.png\r\033[KPacking 2 of 2: waves.txt\r\033[K");
}

TEST_F(Pack, ASoundIsKnownByItsStartAndAnOldBundleIsLeftOut) {
  folder.write("hit.wave", short_wave);
  folder.write("old.bundle", "x");
  EXPECT_THAT(packed().names(), ElementsAre("hit.wave:sound", "tiles.png"));
}

TEST_F(Pack, ABundleOfVersionOneStillOpens) { expect_assets(Bundle(read_file(FIRST_BUNDLE, Bundle::size_limit))); }

TEST_F(Pack, ACookedMapHasTheDigestOfItsFiles) {
  write_assets();
  Loading plain(folder_reader(folder.path), "map.tmx"), cooked(packed().reader(), "map.tmx");
  import_tiled(plain);
  load_cooked<TileMap>(cooked, "tiled");
  EXPECT_EQ(cooked.digest(), plain.digest());
}

TEST_F(Pack, EveryBadFileIsNamedAndNothingIsWritten) {
  folder.write("one.tmx", "<map");
  folder.write("two.ogg", "noise");
  folder.write("three.png", "noise");
  folder.write("four.json", R"({"frames": {"a")");
  const Finished finished = reprise({"pack", ".", "--out", out.path / "a.bundle"});
  EXPECT_THAT(finished, testing::AllOf(refuses_with("one.tmx"), refuses_with("two.ogg"), refuses_with("three.png"),
                                       refuses_with("four.json is packed as plain data")));
  EXPECT_FALSE(out.has("a.bundle"));
  EXPECT_THAT(reprise({"pack", "nowhere", "--out", "a"}), refuses_with("nowhere"));
  EXPECT_THAT(reprise({"pack", "."}), refuses_with("--out FILE or --site DIR"));
}

TEST_F(Pack, ADamagedOrNewerBundleSaysWhich) {
  const Bytes whole = Bundle::write({{"a", {1, 2, 3}}});
  const auto saying = [](const char* words) { return testing::ThrowsMessage<BadInput>(HasSubstr(words)); };
  for (std::size_t at = 0; at < whole.size(); ++at) {
    Bytes changed = whole;
    changed[at] ^= 2;
    EXPECT_THAT([&] { (void)Bundle(changed); }, saying(at == 8 ? "version 3" : "damaged")) << at;
    EXPECT_THAT([&] { (void)Bundle(Bytes(whole.begin(), whole.begin() + at)); }, saying("damaged")) << at;
  }
  EXPECT_THAT([&] { Bundle(whole).reader()("b"); }, saying("isn't in the game's bundle"));
}

TEST_F(Pack, ASitesFilesAreNamedByTheirContentsAndOldOnesGo) {
  const auto names_with = [&](std::string_view program) {
    folder.write("game.js", "script");
    folder.write("game.wasm", program);
    EXPECT_EQ(reprise({"pack", "--site", out.path, "--program", "game.js", "--title", "</title>&"}).exit_code, 0);
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(out.path)) names.insert(entry.path().filename());
    return names;
  };
  out.write("best.replay", "mine");
  const std::set<std::string> first = names_with("one"), second = names_with("two");
  std::vector<std::string> changed;
  std::ranges::set_difference(second, first, std::back_inserter(changed));
  ASSERT_THAT(changed, ElementsAre(testing::EndsWith(".wasm")));
  EXPECT_EQ(second.size(), 6);
  EXPECT_THAT(out.read("index.html"), testing::AllOf(HasSubstr(changed[0]), HasSubstr("<title>&lt;/title&gt;&amp;<")));
  EXPECT_EQ(out.read("best.replay"), "mine");
}

using DISABLED_LimitsOfPack = Pack;

TEST_F(DISABLED_LimitsOfPack, ItStopsAtTheFileThatOverfillsTheBundle) {
  const auto write_zeros = [&](const std::string& name, std::size_t bytes) {
    folder.write(name, "");
    std::filesystem::resize_file(folder.path / name, bytes);
  };
  write_zeros("a.bin", Bundle::size_limit - 1000);
  EXPECT_THAT(reprise({"pack", ".", "--out", out.path / "a.bundle"}).output, HasSubstr("Packed 2 assets"));
  EXPECT_GT(std::filesystem::file_size(out.path / "a.bundle"), Bundle::size_limit - 1000);

  write_zeros("b.bin", 1001);
  for (int more = 0; more < 20; ++more) write_zeros(fmt::format("c{}.bin", more), Bundle::size_limit);
  EXPECT_THAT(reprise({"pack", ".", "--out", out.path / "b.bundle"}),
              refuses_with("b.bin: With it, the assets come to over 1 GiB. Leave some out"));
}

}  // namespace
}  // namespace reprise::test
