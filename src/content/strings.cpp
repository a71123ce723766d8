#include <algorithm>

#include <reprise/content/strings.hpp>
#include <reprise/content/typeface.hpp>

#include "content/blanks.hpp"

namespace reprise {
namespace {

std::string_view without_region(std::string_view language) { return language.substr(0, language.find_first_of("-_")); }

/// Unicode's plural categories, for whole numbers.
std::string_view form_for(std::string_view language, int count) {
  const auto among = [&](std::initializer_list<std::string_view> codes) {
    return std::ranges::count(codes, without_region(language)) > 0;
  };
  const i64 size = std::abs(i64{count}), units = size % 10, hundred = size % 100;
  const bool ends_in_one = units == 1 && hundred != 11, few = units >= 2 && units <= 4 && hundred / 10 != 1;
  if (among({"ja", "ko", "zh", "th", "vi", "id", "ms"})) return "other";
  if (among({"ru", "uk", "be"})) return ends_in_one ? "one" : (few ? "few" : "many");
  if (among({"hr", "sr", "bs"})) return ends_in_one ? "one" : (few ? "few" : "other");
  if (size == 1 || (size == 0 && among({"fr", "pt", "hi"}) && language != "pt-PT")) return "one";
  if (among({"pl"})) return few ? "few" : "many";
  if (among({"cs", "sk"}) && size >= 2 && size <= 4) return "few";
  if (among({"ro"}) && (size == 0 || (hundred >= 1 && hundred <= 19))) return "few";
  return "other";
}

std::string_view text_in(const StringTable* table, std::string_view source, std::string_view form,
                         std::string_view otherwise) {
  if (table == nullptr) return otherwise;
  const auto forms = table->texts.find(source);
  if (forms == table->texts.end()) return otherwise;
  for (const std::string_view each : {form, std::string_view("other")}) {
    if (const auto found = forms->second.find(each); found != forms->second.end()) return found->second;
  }
  return otherwise;
}

std::string filled_in(std::string_view text, std::initializer_list<Filling> fillings) {
  return detail::fill_blanks(text, [&](std::string_view blank) {
    const auto* found = std::ranges::find(fillings, blank.substr(1, blank.size() - 2), &Filling::name);
    return found == fillings.end() ? blank : std::string_view(found->text);
  });
}

}  // namespace

std::string_view Strings::operator()(std::string_view text) const { return text_in(table(), text, "other", text); }

std::string Strings::operator()(std::string_view text, std::initializer_list<Filling> fillings) const {
  return filled_in((*this)(text), fillings);
}

std::string Strings::counted(int count, std::string_view one, std::string_view several) const {
  const StringTable* chosen = table();
  const std::string_view form = form_for(chosen ? chosen->language : "", count);
  return filled_in(text_in(chosen, several, form, count == 1 ? one : several), {{"count", count}});
}

std::vector<const StringTable*> Strings::tables() const {
  std::vector<const StringTable*> loaded;
  for (const AssetId id : tables_) {
    if (const auto each = assets_.find<StringTable>(id)) loaded.push_back(each.get());
  }
  return loaded;
}

const StringTable* Strings::table() const {
  const StringTable* kin = nullptr;
  for (const AssetId id : tables_) {
    const StringTable* each = assets_.find<StringTable>(id).get();
    if (each == nullptr) continue;
    if (each->language == preferences_.language) return each;
    if (kin == nullptr && without_region(each->language) == without_region(preferences_.language)) kin = each;
  }
  return kin;
}

// The chosen language's come first, since Chinese and Japanese draw some of the same letters differently.
void Strings::offer_fonts(std::vector<std::string> fonts) {
  if (const StringTable* chosen = table()) fonts.insert(fonts.begin(), chosen->fonts.begin(), chosen->fonts.end());
  for (const StringTable* each : tables()) fonts.insert(fonts.end(), each->fonts.begin(), each->fonts.end());
  FallbackFonts wanted{{fonts.begin(), fonts.end()}};
  const auto offered = assets_.find<FallbackFonts>(FallbackFonts::asset);
  if (!offered || offered->fonts != wanted.fonts) assets_.provide(FallbackFonts::asset, std::move(wanted));
}

Strings& strings_of(Game& game) {
  if (game.provides<Strings>()) return game.service<Strings>();
  Assets& assets = assets_of(game);
  return game.provide<Strings>(assets, preferences_of(game));
}

void Translations::install(Game& game) const {
  Strings& strings = strings_of(game);
  strings.own_language_ = own_language;
  strings.assets_.add_loader("strings", StringTable::load);
  for (const std::string& file : files) {
    strings.assets_.add(file, {.type = "strings", .path = file});
    strings.assets_.request(strings.tables_.emplace_back(file));
  }
  strings.offer_fonts(fonts);
  game.system("translations", Stage::input, [always = fonts](Service<Strings> own) { own->offer_fonts(always); });
}

}  // namespace reprise
