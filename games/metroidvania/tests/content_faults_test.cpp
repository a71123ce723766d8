// Each .edit file under fixtures makes one mistake in the good files there. Its lines are:
//   expect CODE   once for each diagnostic, and there may be no others
//   says TEXT     which is in one of them
//   in FILE       followed by `remove`, or by pairs of `- OLD` and `+ NEW`

#include <sstream>

#include "content_files.hpp"
#include "rules/content/limits.hpp"

namespace metroidvania::authoring {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct Mistake {
  std::vector<std::string> codes;
  std::string says;
};

Mistake make_mistake(const std::string& edit, ContentFiles& files) {
  Mistake mistake;
  std::string file, old;
  std::istringstream lines(text_in(fixture_folder / edit));
  for (std::string line; std::getline(lines, line);) {
    const std::string word = line.substr(0, line.find(' '));
    const std::string rest = line.substr(std::min(word.size() + 1, line.size()));
    if (word == "expect") mistake.codes.push_back(rest);
    if (word == "says") mistake.says = rest;
    if (word == "in") file = rest;
    if (word == "remove") files.removed.insert(file);
    if (word == "-") old = rest;
    if (word == "+") files.replace(file, old, rest);
  }
  return mistake;
}

std::vector<std::string> all_edits() {
  std::vector<std::string> edits;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(fixture_folder)) {
    if (entry.path().extension() == ".edit") edits.push_back(entry.path().lexically_relative(fixture_folder));
  }
  std::ranges::sort(edits);
  return edits;
}

TEST(ContentFaults, EachMistakeGivesItsCodesAndNoOthers) {
  for (const std::string& edit : all_edits()) {
    ContentFiles files;
    const Mistake mistake = make_mistake(edit, files);
    const CheckedContent checked = files.load();
    SCOPED_TRACE(edit + '\n' + lines_in(checked));
    EXPECT_THAT(codes_in(checked), testing::UnorderedElementsAreArray(mistake.codes));
    EXPECT_THAT(lines_in(checked), HasSubstr(mistake.says));
    EXPECT_TRUE(checked.content.sections.empty());
    for (const Diagnostic& each : checked.diagnostics) {
      EXPECT_FALSE(each.file.empty() || each.place.empty() || each.problem.empty() || each.replacement.empty());
    }
  }
}

TEST(ContentFaults, EveryCodeHasAFixtureAndIsDocumented) {
  std::set<std::string> tested{"unreachable_section"};
  for (const std::string& edit : all_edits()) {
    ContentFiles files;
    for (const std::string& code : make_mistake(edit, files).codes) tested.insert(code);
  }
  const std::string manual = text_in(METROIDVANIA_FOLDER "/sections.md");
  for (const Enumerator& code : type_of<Fault>().enumerators) {
    EXPECT_TRUE(tested.contains(code.name)) << code.name;
    EXPECT_NE(manual.find('`' + code.name + '`'), std::string::npos) << code.name;
  }
}

TEST(ContentFaults, AMapOfMetadataAloneParsesButIsNotInTheWorld) {
  EXPECT_THAT(codes_in(ContentFiles().load({"alpha", "beta", "gamma"})), ElementsAre("unreachable_section"));
}

TEST(ContentFaults, ALineHasTheFileThePlaceTheProblemTheReplacementAndTheCode) {
  ContentFiles files;
  make_mistake("sections/invalid/variant_too_high.edit", files);
  EXPECT_EQ(lines_in(files.load()),
            "sections/alpha.tmj: layer 'contents', object 31 'crate', 'variant': It is 12. Make it from 0 to 11. "
            "[out_of_range]\n");
}

TEST(ContentFaults, OnePassFindsThemAll) {
  ContentFiles files;
  std::vector<std::string> codes{"unreadable_file"};
  for (const char* edit :
       {"sections/invalid/infinite", "sections/invalid/xml_tileset", "sections/invalid/group",
        "sections/invalid/no_class", "sections/invalid/off_grid", "sections/invalid/unknown_archetype",
        "sections/invalid/silent_region", "sections/graph/atlas_overlap", "catalogue/invalid/unknown_field",
        "catalogue/invalid/not_json", "catalogue/invalid/negative_price"}) {
    for (const std::string& code : make_mistake(edit + std::string(".edit"), files).codes) codes.push_back(code);
  }
  EXPECT_THAT(codes_in(files.load({"absent", "alpha", "beta"})), testing::UnorderedElementsAreArray(codes));
}

TEST(ContentFaults, WhatIsPastALimitIsRefused) {
  const auto repeated = [](std::string_view text, int times) {
    std::string all;
    for (int count = 0; count < times; ++count) all += text;
    return all;
  };
  ContentFiles crowded, listy, heavy;
  const std::string first = R"({"id":1,"name":"beta")";
  crowded.replace("sections/beta.tmj", first, repeated("{},", most_objects_in_map) + first);
  listy.replace("catalogue/messages.json", "[", "[" + repeated("{},", most_entries_in_list));
  heavy["sections/beta.tmj"].append(most_file_bytes, ' ');
  for (const ContentFiles* files : {&crowded, &listy, &heavy}) {
    EXPECT_THAT(codes_in(files->load()), ElementsAre("too_large"));
  }
}

TEST(ContentFaults, AFileCutShortAnywhereIsReported) {
  for (const char* file : {"sections/beta.tmj", "catalogue/quests.json"}) {
    ContentFiles files;
    const std::string whole = files[file];
    for (std::size_t length = 0; length + 1 < whole.size(); length += 37) {
      files[file] = whole.substr(0, length);
      EXPECT_THAT(codes_in(files.load()), ElementsAre("not_json")) << files[file];
    }
  }
}

TEST(ContentFaults, StartUpListsEveryFileInOneBadInput) {
  Game game;
  game.use(Import{});
  assets_of(game).set_reader(ContentFiles{.folder = fixture_folder / "tilesets"}.reader());
  EXPECT_THAT([&] { add_content(game); },
              testing::ThrowsMessage<BadInput>(testing::AllOf(HasSubstr("35 problems"), HasSubstr("sections/B8.tmj"),
                                                              HasSubstr("catalogue/messages.json"))));
}

}  // namespace
}  // namespace metroidvania::authoring
