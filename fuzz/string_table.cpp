// A string table. Every text of one that loads can be looked up, counted and filled in.

#include <reprise/content.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::string_view valid = R"({"version":1,"language":"pl","name":"Polski","fonts":["f"],"strings":)"
                                     R"({"Hi {a}":"{a}!","{count} cats":{"one":"kot","other":"{count} {{}"}}})";
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  Game game;
  assets_of(game).set_reader([&](const std::string&) { return Bytes(data, data + size); });
  game.use(Translations{.files = {"table"}});
  const Strings& say = strings_of(game);
  for (const StringTable* table : say.tables()) {
    preferences_of(game).language = table->language;
    require(say.table() == table, "a table that loads can be chosen");
    for (const auto& [source, forms] : table->texts) {
      if (!forms.contains("other")) continue;
      require(say(source, {}) == forms.at("other"), "a text with nothing to fill in stays as it is");
      require(!say.counted(static_cast<int>(size), source, source).empty(), "each count has words");
    }
  }
  return 0;
}
