#include <gmock/gmock.h>

#include <reprise/content.hpp>

namespace reprise::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Translated : testing::Test {
  void start(const std::string& language) {
    Assets& assets = assets_of(game);
    assets.set_reader([this](const std::string& path) { return Bytes(files.at(path).begin(), files.at(path).end()); });
    assets.on_warning([this](const std::string& warning) { warnings += warning; });
    game.use(Translations{.files = {"ru.json", "pt.json"}, .fonts = {"symbols"}});
    preferences_of(game).language = language;
  }

  std::map<std::string, std::string> files{
      {"ru.json", R"({"version": 1, "language": "ru", "name": "Русский", "fonts": ["cyrillic"], "strings": {
        "Play": "Играть", "Quit": "", "{who} found {what}": "{what}: {who}",
        "{count} coins": {"one": "{count} монета", "few": "{count} монеты", "other": "{count} монет"}}})"},
      {"pt.json",
       "\xef\xbb\xbf{\"version\": 1,\r\n\"language\": \"pt-BR\", \"fonts\": [\"latin\"],"
       "\"strings\": {\"Play\": \"Jogar\"}}\r\n"}};
  std::string warnings;
  Game game;
  const Strings& say = strings_of(game);
};

TEST_F(Translated, FollowsThePreferenceAndKeepsWhatHasNoTranslation) {
  start("ru");
  EXPECT_EQ(say("Play"), "Играть");
  EXPECT_EQ(say("Quit"), "Quit");
  EXPECT_EQ(say("Other"), "Other");
  preferences_of(game).language = "pt_PT";
  EXPECT_EQ(say("Play"), "Jogar");
  preferences_of(game).language = "";
  EXPECT_EQ(say("Play"), "Play");
  EXPECT_EQ(say.tables().at(1)->name, "pt-BR");
  EXPECT_EQ(warnings, "");
}

TEST_F(Translated, AFillingStaysText) {
  start("ru");
  EXPECT_EQ(say("{who} found {what}", {{"who", "{what} {} %s"}, {"what", 7}}), "7: {what} {} %s");
  EXPECT_EQ(say("} {{a}} { a} {b} {", {{"a", "x"}}), "} {x} { a} {b} {");
}

TEST_F(Translated, CountsByTheLanguagesRule) {
  start("ru");
  const auto coins = [&](int count) { return say.counted(count, "One coin", "{count} coins"); };
  EXPECT_EQ(coins(21), "21 монета");
  EXPECT_EQ(coins(3), "3 монеты");
  EXPECT_EQ(coins(11), "11 монет");
  EXPECT_EQ(coins(112), "112 монет");
  preferences_of(game).language = "pt";
  EXPECT_EQ(coins(1), "One coin");
  EXPECT_EQ(coins(0), "0 coins");
}

TEST_F(Translated, TheChosenLanguagesFontsComeFirst) {
  start("pt");
  game.step();
  EXPECT_THAT(assets_of(game).get<FallbackFonts>(FallbackFonts::asset).fonts,
              ElementsAre("latin", "symbols", "cyrillic", "latin"));
  const u64 revision = assets_of(game).revision();
  game.step();
  EXPECT_EQ(assets_of(game).revision(), revision);
}

TEST_F(Translated, ABadTableNamesEveryFaultAndTheOthersStillWork) {
  files["ru.json"] = R"({"version": 1, "langage": "ru", "strings": {"A": 1, "B": {"one": "b"}}})";
  start("pt");
  for (const char* part :
       {"ru.json", "\"langage\"", "\"A\" needs a text", "Add the form \"other\"", "language's code"}) {
    EXPECT_THAT(warnings, HasSubstr(part));
  }
  EXPECT_EQ(say("Play"), "Jogar");
}

TEST_F(Translated, SaysWhenATableIsNewerOrABlankIsMisspelled) {
  files["ru.json"] = R"({"version": 2})";
  files["pt.json"] = R"({"version": 1, "language": "pt", "strings": {"Hi {name}": "Oi {nome}"}})";
  start("pt");
  EXPECT_THAT(warnings, HasSubstr("newer version"));
  EXPECT_THAT(warnings, HasSubstr("has {nome}, which nothing fills"));
}

}  // namespace
}  // namespace reprise::test
