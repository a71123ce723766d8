#pragma once

#include <map>

#include <reprise/content/assets.hpp>
#include <reprise/content/preferences.hpp>

namespace reprise {

/// One language's texts, as the loader "strings" gives them. Each is found by the words that the game's code has.
struct StringTable {
  static constexpr int version = 1;
  static constexpr std::size_t size_limit = std::size_t{16} << 20;

  /// Throws BadInput, listing every problem.
  static StringTable load(Loading& loading);

  /// A code such as "de" or "pt-BR", and what the language calls itself.
  std::string language;
  std::string name;
  /// "font" assets for the letters that the game's typeface lacks.
  std::vector<std::string> fonts;
  /// Each text's forms: "other" for a plain one, and also "one", "few" or "many" for a count.
  std::map<std::string, std::map<std::string, std::string, std::less<>>, std::less<>> texts;
};

/// What takes the place of `{name}` in a text. It goes in as it is, whatever braces it holds.
struct Filling {
  Filling(std::string_view blank, std::string_view words) : name(blank), text(words) {}
  Filling(std::string_view blank, int number) : name(blank), text(std::to_string(number)) {}

  std::string_view name;
  std::string text;
};

/// A service that puts the game's words in the player's language. Words with no translation stay as they are.
class Strings {
 public:
  Strings(Assets& assets, const Preferences& preferences) : assets_(assets), preferences_(preferences) {}

  /// The result lasts as long as `text`, and to the end of the frame at most.
  std::string_view operator()(std::string_view text) const;
  std::string operator()(std::string_view text, std::initializer_list<Filling> fillings) const;
  /// The form that suits the count, with `{count}` filled in. A table knows it by `several`.
  [[nodiscard]] std::string counted(int count, std::string_view one, std::string_view several) const;

  /// In the order they were listed. The game's own language isn't among them.
  [[nodiscard]] std::vector<const StringTable*> tables() const;
  /// The table for Preferences::language: that very code, or else the same language of another region. Or null.
  [[nodiscard]] const StringTable* table() const;
  /// What a menu calls the language that the code is written in.
  [[nodiscard]] const std::string& own_language() const { return own_language_; }

 private:
  friend struct Translations;

  void offer_fonts(std::vector<std::string> fonts);

  Assets& assets_;
  const Preferences& preferences_;
  std::vector<AssetId> tables_;
  std::string own_language_ = "English";
};

/// The game's service, made on first use. A system takes `Service<Strings>`.
Strings& strings_of(Game& game);

/// The module that loads string tables, and has their fonts stand behind every other.
struct Translations {
  static constexpr auto name = "translations";

  /// JSON files, one a language.
  std::vector<std::string> files;
  /// "font" assets to fall back on in any language, such as for players' names.
  std::vector<std::string> fonts;
  std::string own_language = "English";

  void install(Game& game) const;
};

}  // namespace reprise
