// Each limit of a picture, a sound, an atlas and a map: at it, and just past it.

#include "atlas_files.hpp"
#include "import/references.hpp"
#include "ldtk_files.hpp"
#include "tiled_maps.hpp"

namespace reprise::test {
namespace {

std::string little_endian(u64 number, std::size_t bytes) { return {reinterpret_cast<const char*>(&number), bytes}; }

std::string comma_separated(const std::string& item, int count) {
  return item + TiledMaps::repeated("," + item, count - 1);
}

std::string nested_lists(int depth) { return std::string(depth, '[') + std::string(depth, ']'); }

/// White all over, in runs of 128.
std::string grey_tga(int width, int height) {
  return little_endian(11 << 16, 8) + little_endian(0, 4) + little_endian(width, 2) + little_endian(height, 2) +
         little_endian(8, 2) + std::string((std::size_t{1} * width * height + 127) / 128 * 2, '\xff');
}

struct PictureLimits : Imported {
  /// Whether each has its image, as the pictures of one asset.
  std::vector<bool> load_together(const std::vector<std::string>& paths) {
    const auto importer = [&](Loading& loading) {
      importing::Pictures pictures(loading);
      std::vector<bool> loaded;
      loaded.reserve(paths.size());
      for (const std::string& path : paths) loaded.push_back(pictures.load("a.tmx", "tileset", path).image != nullptr);
      return loaded;
    };
    return load(importer, "a.tmx");
  }
};
using DISABLED_LimitsOfPictures = PictureLimits;

TEST_F(PictureLimits, OnEachSide) {
  for (const IVec2 size : {IVec2(16'384, 1), IVec2(1, 16'384)}) {
    files = {{"fits", grey_tga(size.x, size.y)}, {"over", grey_tga(size.x + 1, size.y + 1)}};
    EXPECT_EQ(load(import_image, "fits").at(size.x - 1, size.y - 1), Color(255, 255, 255));
    EXPECT_THAT([&] { load(import_image, "over"); }, refuses_with<BadInput>("16385", "Keep each side from 1 to 16384"));
  }
}

TEST_F(PictureLimits, ADamagedOneCountsTowardsItsAssetsPixels) {
  files = {{"cut", png_of(Image(8, 8)).substr(0, 50)}, {"dot", grey_tga(1, 1)}};
  EXPECT_THAT(load_together({"cut", "dot"}), testing::ElementsAre(false, true));
  files["cut"].replace(16, 8, std::string("\0\0\x40\0\0\0\x40\0", 8));
  EXPECT_THAT(load_together({"cut", "dot"}), testing::ElementsAre(false, false));
}

TEST_F(DISABLED_LimitsOfPictures, OnAnAssetsPixels) {
  files = {{"vast", grey_tga(16'384, 16'384)}, {"dot", grey_tga(1, 1)}};
  EXPECT_THAT(load_together({"vast", "vast", "dot"}), testing::ElementsAre(true, true, false));
  EXPECT_THAT(warnings, testing::ElementsAre(mentions("a.tmx", "'dot'", "268435456 pixels")));
}

struct SoundLimits : Imported {
  Sound load_wav(u64 rate, u64 channels, u64 frames) {
    const u64 size = frames * channels;
    files["a.wav"] = "RIFF" + little_endian(36 + size, 4) + "WAVEfmt " + little_endian(16, 4) + little_endian(1, 2) +
                     little_endian(channels, 2) + little_endian(rate, 4) + little_endian(rate * channels, 4) +
                     little_endian(channels, 2) + little_endian(8, 2) + "data" + little_endian(size, 4) +
                     std::string(size, '\xc0');
    return load(import_sound, "a.wav");
  }
};
using DISABLED_LimitsOfSounds = SoundLimits;

TEST_F(SoundLimits, OnRateAndChannels) {
  EXPECT_EQ(load_wav(1000, 2, 10).samples, std::vector(20, 0.5f));
  EXPECT_EQ(load_wav(384'000, 1, 10).frames_per_second, 384'000);
  const auto refused = refuses_with<BadInput>("mono or stereo, at 1000 to 384000 Hz");
  EXPECT_THAT([&] { load_wav(999, 1, 10); }, refused);
  EXPECT_THAT([&] { load_wav(384'001, 1, 10); }, refused);
  EXPECT_THAT([&] { load_wav(48'000, 3, 10); }, refused);
}

TEST_F(DISABLED_LimitsOfSounds, OnLength) {
  EXPECT_EQ(load_wav(1000, 1, 3'600'000).samples.size(), 3'600'000U);
  EXPECT_THAT([&] { load_wav(1000, 1, 3'600'001); }, refuses_with<BadInput>("over an hour", "Cut it"));
}

TEST_F(DISABLED_LimitsOfSounds, OnOneThatCannotBeStreamed) {
  EXPECT_EQ(load_wav(384'000, 2, 1 << 26).samples.size(), 1U << 27);
  EXPECT_THAT([&] { load_wav(384'000, 2, (1 << 26) + 1); }, refuses_with<BadInput>("over 512 MiB", "48000 Hz"));
}

using AtlasLimits = Atlases;
using DISABLED_LimitsOfAtlases = Atlases;

TEST_F(AtlasLimits, OnRepeatsAndNesting) {
  const auto repeating = [&](const std::string& repeat) {
    return open(hash("a"), R"("frameTags": [{"name": "run", "from": 0, "to": 0, "repeat": )" + repeat + "}]");
  };
  for (const std::string quote : {"", "\""}) {
    EXPECT_EQ(repeating(fmt::format("{0}65535{0}", quote)).clips.at(0).frames.size(), 65'535U);
    EXPECT_THAT([&] { repeating(fmt::format("{0}65536{0}", quote)); },
                refuses_with<BadInput>("tag 'run'", "0 to 65535"));
  }
  EXPECT_EQ(open(hash("a"), R"("more": )" + nested_lists(254)).frames.size(), 1U);
  EXPECT_THAT([&] { open(hash("a"), R"("more": )" + nested_lists(255)); },
              refuses_with<BadInput>("art/hero.json", "nested over 256"));
}

TEST_F(DISABLED_LimitsOfAtlases, OnFramesAndPictures) {
  const auto pages = [&](int count, int frames, const char* more = "") {
    const std::string page =
        R"({"image": "hero.png", "frames": [)" + comma_separated(R"({"frame": {"w": 1, "h": 1}})", frames) + "]}";
    return open(R"({"textures": [)" + comma_separated(page, count) + more + "]}");
  };
  const Sheet sheet = pages(1024, 256);
  EXPECT_EQ(sheet.frames.size(), 262'144U);
  EXPECT_EQ(sheet.pictures.size(), 1024U);
  EXPECT_THAT([&] { pages(1025, 1); }, refuses_with<BadInput>("art/hero.json", "over 1024 pictures", "Split it"));
  EXPECT_THAT([&] { pages(512, 512, R"(, {"frames": [{}]})"); },
              refuses_with<BadInput>("texture 512", "over 262144 frames", "Split it"));
}

TEST_F(DISABLED_LimitsOfAtlases, OnFramesInClips) {
  const std::string frames = hash(std::string(128, 'a'));
  const std::string tags = R"("frameTags": [{"name": "long", "from": 0, "to": 127, "repeat": 32768})";
  EXPECT_EQ(open(frames, tags + "]").clips.at(0).frames.size(), 4'194'304U);
  EXPECT_THAT([&] { open(frames, tags + R"(, {"name": "last", "from": 0, "to": 0}])"); },
              refuses_with<BadInput>("tag 'last'", "over 4194304", "Use fewer"));
}

using TiledLimits = TiledMaps;
using DISABLED_LimitsOfTiled = TiledMaps;

TEST_F(TiledLimits, OnDistancesAndLengths) {
  const auto cell_at = [&](int x) {
    const std::string chunk = fmt::format("<chunk x='{}' y='0' width='1' height='1'>1</chunk>", x);
    return xml("<layer name='Far'><data encoding='csv'>" + chunk + "</data></layer>").layer("Far").cells.at({x, 0});
  };
  EXPECT_EQ(cell_at(1'048'575).id(), 1U);
  EXPECT_EQ(cell_at(-1'048'576).id(), 1U);
  EXPECT_THAT(refusal([&] { cell_at(-1'048'577); }), mentions("layer 'Far'", "from -1048576"));

  for (const char* key : {"tilewidth", "margin", "spacing"}) {
    const auto with = [&](int length) {
      files["maps/four.tsx"] =
          fmt::format(R"({{"image": "four.png", "tilewidth": 1, "tileheight": 1, "{}": {}}})", key, length);
      return refusal([&] { xml(""); });
    };
    EXPECT_EQ(with(65'536), "");
    EXPECT_THAT(with(65'537), mentions("maps/four.tsx", key, "to 65536"));
  }
}

TEST_F(TiledLimits, OnNestingInBothFormats) {
  const auto in_xml = [&](int depth) {
    const std::string classes = repeated("<properties><property name='p' type='class'>", depth);
    return refusal([&] { xml(classes + repeated("</property></properties>", depth)); });
  };
  const auto in_json = [&](int depth) {
    const std::string value = repeated(R"({"p": )", depth - 1) + "{}" + repeated("}", depth - 1);
    return refusal([&] { json("", R"("properties": [{"name": "p", "type": "class", "value": )" + value + "}], "); });
  };
  EXPECT_EQ(in_xml(64) + in_json(64), "");
  EXPECT_THAT((std::array{in_xml(65), in_json(65)}), testing::Each(mentions("property 'p'", "over 64 deep")));

  EXPECT_EQ(refusal([&] { json("", R"("more": )" + nested_lists(255) + ","); }), "");
  EXPECT_THAT(refusal([&] { json("", R"("more": )" + nested_lists(256) + ","); }),
              mentions("cave.tmx", "over 256 deep"));
}

TEST_F(DISABLED_LimitsOfTiled, TheMostCellsLoadWhole) {
  // In base64: zstd's header, then 8,192 blocks that each repeat the byte 1 for 128 KiB.
  const std::string header = "KLUv/QA4", three_blocks = "AgAQAQIAEAECABAB", last_two = "AgAQAQMAEAE=";
  const TileMap map =
      xml("<layer name='Vast' width='16384' height='16384'><data encoding='base64' compression='zstd'>" + header +
          repeated(three_blocks, 2730) + last_two + "</data></layer>");
  EXPECT_EQ(map.layer("Vast").cells.capacity(), TileMap::most_cells);
  EXPECT_EQ(map.layer("Vast").cells.at({16'383, 16'383}).id(), 0x01010101U);
}

TEST_F(DISABLED_LimitsOfTiled, OnCopies) {
  files["maps/heavy.tx"] = "<template><object name='" + std::string(1 << 20, 'x') + "'/></template>";
  const std::string object = "<object template='heavy.tx'/>";
  EXPECT_EQ(xml_objects(repeated(object, 256)).back().name.size(), 1U << 20);
  EXPECT_THAT(refusal([&] { xml_objects(repeated(object, 257)); }), mentions("layer 'Things'", "over 256 MiB"));
}

using LdtkLimits = Ldtk;
using DISABLED_LimitsOfLdtk = Ldtk;

TEST_F(LdtkLimits, OnCellsTilesAndPixels) {
  const auto sized = [&](int width, int height) {
    open_layer(fmt::format(R"("__cWid": {}, "__cHei": {})", width, height));
  };
  EXPECT_NO_THROW(sized(1'048'576, 256));
  EXPECT_THAT([&] { sized(1'048'577, 1); }, refuses_with<BadInput>("layer 'Ground'", "to 1048576"));
  EXPECT_THAT([&] { sized(1'048'576, 257); }, refuses_with<BadInput>("layer 'Ground'", "limit is 268435456"));

  const auto spread = [&](int side, int place) {
    const std::string entity = fmt::format(R"({{"__identifier": "Bat", "px": [{}, 0]}})", place);
    return open_level(level(layer(R"("__type": "Entities", "entityInstances": [)" + entity + "]"),
                            fmt::format(R"("pxWid": {})", side)));
  };
  EXPECT_EQ(spread(1 << 24, -(1 << 24)).layer("Ground").objects.at(0).position.x, -16'777'216.f);
  EXPECT_THAT([&] { spread((1 << 24) + 1, 0); }, refuses_with<BadInput>("level 'Cave'", "to 16777216"));
  EXPECT_THAT([&] { spread(8, (1 << 24) + 1); }, refuses_with<BadInput>("entity 0 'Bat'", "to 16777216"));

  tilesets = tileset(R"("__cWid": 1022, "__cHei": 262657)");
  EXPECT_EQ(open_layer("").tilesets.at(0).count, 268'435'454U);
  tilesets = tileset(R"("__cWid": 16383, "__cHei": 16385)");
  EXPECT_THAT([&] { open_layer(""); }, refuses_with<BadInput>("tileset 'Stone'", "over 268435454 tiles"));
}

TEST_F(DISABLED_LimitsOfLdtk, OnTheChunksThatTilesAreScatteredOver) {
  // The layer's own cells are within the limit either way.
  const auto scattered = [&](int chunks) {
    std::string tiles;
    for (int chunk = 0; chunk < chunks; ++chunk) {
      tiles += fmt::format(R"(,{{"px":[{},{}],"t":0}})", chunk % 257 * 256, chunk / 257 * 256);
    }
    return open_layer(R"("__cWid": 8193, "__cHei": 32737, "gridTiles": [)" + tiles.substr(1) + "]");
  };
  EXPECT_EQ(scattered(262'144).layer("Ground").cells.capacity(), TileMap::most_cells);
  EXPECT_THAT([&] { scattered(262'145); }, refuses_with<BadInput>("layer 'Ground'", "over 268435456 cells in all"));
}

TEST_F(DISABLED_LimitsOfLdtk, OnCopies) {
  definitions = R"("entities": [{"uid": 9, "tags": [")" + std::string((1 << 20) - sizeof(std::string), 'x') + "\"]}]";
  const auto bats = [&](int count) {
    return open_layer(R"("__type": "Entities", "entityInstances": [)" +
                      comma_separated(R"({"__identifier": "Bat", "defUid": 9, "px": [0, 0]})", count) + "]");
  };
  EXPECT_EQ(bats(256).layer("Ground").objects.at(255).tags.size(), 1U);
  EXPECT_THAT([&] { bats(257); }, refuses_with<BadInput>("entity 256 'Bat'", "Split the project"));
}

}  // namespace
}  // namespace reprise::test
