#include <reprise/content/bundle.hpp>

#include "prefab_parts.hpp"
#include "support/processor_time.hpp"

namespace reprise::test {
namespace {

/// Every path holds the same text.
template <class Asset>
Asset loaded_from(Asset (*load)(Loading&), const std::string& text, std::size_t padded_to = 0) {
  Bytes file(text.begin(), text.end());
  file.resize(std::max(file.size(), padded_to), ' ');
  Loading loading([&](const std::string&) { return file; }, "it.json");
  return load(loading);
}

TEST(DISABLED_LimitsOfPrefabs, OnTextAndParts) {
  const auto too_big = refuses_with<BadInput>("it.json", "Split it");
  const std::string parent = R"({"version": 1, "children": [{}]})";
  EXPECT_EQ(loaded_from(JsonPrefabs::load, parent, JsonPrefabs::size_limit).children.size(), 1U);
  EXPECT_THAT([&] { loaded_from(JsonPrefabs::load, parent, JsonPrefabs::size_limit + 1); }, too_big);

  std::string family = R"({"version": 1, "children": [{})";
  for (int part = 2; part < JsonPrefabs::most_parts; ++part) family += ", {}";
  Game game;
  loaded_from(JsonPrefabs::load, family + "]}").spawn(game.world());
  EXPECT_EQ(game.world().entity_count(), JsonPrefabs::most_parts);
  EXPECT_THAT([&] { loaded_from(JsonPrefabs::load, family + ", {}]}"); }, too_big);
}

std::string table_of(const std::string& strings) {
  return R"({"version": 1, "language": "de", "strings": {)" + strings + "}}";
}

TEST(StringTables, NestingIsRefusedBeforeParsing) {
  const auto nested = [](int depth) {
    return [=] {
      loaded_from(StringTable::load, table_of("\"a\": " + std::string(depth - 2, '[') + std::string(depth - 2, ']')));
    };
  };
  EXPECT_THAT(nested(256), refuses_with<BadInput>("needs a text"));
  EXPECT_THAT(nested(257), refuses_with<BadInput>("it.json", "nested over 256", "Flatten"));
}

TEST(DISABLED_LimitsOfStringTables, OnSize) {
  std::string strings = R"("Play": "Spielen")";
  std::size_t count = 1;
  for (; strings.size() < StringTable::size_limit - 100; ++count) strings += fmt::format(R"(,"{0}":"{0}")", count);
  EXPECT_EQ(loaded_from(StringTable::load, table_of(strings), StringTable::size_limit).texts.size(), count);
  EXPECT_THAT([&] { loaded_from(StringTable::load, table_of(strings), StringTable::size_limit + 1); },
              refuses_with<BadInput>("it.json", "over 16 MiB", "Keep long texts"));
}

TEST(DISABLED_LimitsOfStringTables, ManyBlanksInOneTextTakeOnePass) {
  std::string text;
  for (int blank = 0; blank < 500'000; ++blank) text += fmt::format("{{{}}}", blank);
  StringTable table;
  const std::string file = table_of(fmt::format(R"("{0}": "{0}")", text));
  EXPECT_LT(processor_seconds([&] { table = loaded_from(StringTable::load, file); }), 5);
  EXPECT_TRUE(table.texts.at(text).at("other") == text);
}

TEST(DISABLED_LimitsOfBundles, OnSize) {
  std::map<std::string, Bytes> entries{{"a", {}}};
  // Its length takes five bytes, where an empty entry's takes one.
  const std::size_t room = Bundle::size_limit - Bundle::write(entries).size() - 4;
  entries["a"].resize(room + 1, 7);
  EXPECT_THAT([&] { Bundle::write(entries); }, refuses_with<BadInput>("over 1 GiB", "Leave some out"));
  entries["a"].pop_back();
  Bytes file = Bundle::write(entries);
  EXPECT_EQ(file.size(), Bundle::size_limit);
  EXPECT_TRUE(Bundle(std::move(file)).reader()("a") == entries["a"]);
}

}  // namespace
}  // namespace reprise::test
