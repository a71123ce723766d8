// Reads a string table's file.

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

#include <reprise/content/strings.hpp>
#include <reprise/core/detail/json_depth.hpp>

#include "content/blanks.hpp"
#include "content/json_complaint.hpp"

namespace reprise {
namespace {

class StringTableReader {
 public:
  explicit StringTableReader(Loading& loading) : loading_(loading) {}

  StringTable read(const nlohmann::json& file) {
    if (!file.is_object() || !file.contains("version") || file["version"] != StringTable::version) {
      const bool newer =
          file.contains("version") && file["version"].is_number() && file["version"] > StringTable::version;
      refuse(newer ? "It is from a newer version of the engine. Update the game."
                   : R"(Its version is missing or wrong. Begin it with {"version": 1.)");
      return {};
    }
    for (const auto& [key, value] : file.items()) read_member(key, value);
    if (!is_plain_name(table_.language)) refuse(R"(It needs its language's code, as in "language": "de".)");
    if (table_.name.empty()) table_.name = table_.language;
    return std::move(table_);
  }

  void refuse(std::string_view why) { loading_.problem(fmt::format("{}: {}", loading_.path(), why)); }

 private:
  void read_member(const std::string& key, const nlohmann::json& value) {
    const auto is_text = [](const nlohmann::json& each) { return each.is_string(); };
    if ((key == "language" || key == "name") && value.is_string()) {
      (key == "name" ? table_.name : table_.language) = value.get<std::string>();
    } else if (key == "fonts" && value.is_array() && std::all_of(value.begin(), value.end(), is_text)) {
      table_.fonts = value.get<std::vector<std::string>>();
    } else if (key == "strings" && value.is_object()) {
      for (const auto& [source, forms] : value.items()) read_text(source, forms);
    } else if (key != "version") {
      refuse(fmt::format(R"("{:.60}" can't be read. A table has the texts "language" and "name", a list of texts )"
                         R"("fonts", and an object "strings".)",
                         key));
    }
  }

  void read_text(const std::string& source, const nlohmann::json& forms) {
    if (!forms.is_object()) return read_form(source, "other", forms);
    if (!forms.contains("other"))
      refuse(fmt::format(R"("{:.60}" has forms for counts. Add the form "other".)", source));
    for (const auto& [form, text] : forms.items()) read_form(source, form, text);
  }

  void read_form(const std::string& source, const std::string& form, const nlohmann::json& value) {
    constexpr std::array<std::string_view, 4> forms{"one", "few", "many", "other"};
    if (!value.is_string() || std::ranges::count(forms, form) == 0) {
      return refuse(fmt::format(R"("{:.60}" needs a text, or texts named one, few, many and other.)", source));
    }
    const auto& text = value.get_ref<const std::string&>();
    std::set<std::string_view> known;
    detail::fill_blanks(source, [&](std::string_view blank) { return *known.insert(blank).first; });
    detail::fill_blanks(text, [&](std::string_view blank) {
      if (known.insert(blank).second) {
        loading_.warn(fmt::format(R"({}: The translation of "{:.60}" has {}, which nothing fills. Keep the names in )"
                                  "braces as the original has them.",
                                  loading_.path(), source, blank));
      }
      return blank;
    });
    // Translators' tools leave what isn't done yet empty.
    if (!text.empty()) table_.texts[source][form] = text;
  }

  Loading& loading_;
  StringTable table_;
};

}  // namespace

StringTable StringTable::load(Loading& loading) {
  const std::string text = loading.read_text(loading.path());
  StringTableReader reader(loading);
  StringTable table;
  try {
    if (text.size() > size_limit) {
      reader.refuse(fmt::format("It is over {} MiB. Keep long texts in assets of their own.", size_limit >> 20));
    } else if (detail::nests_deeper_than(detail::deepest_json, text)) {
      reader.refuse(fmt::format("It is nested over {} deep. Flatten it.", detail::deepest_json));
    } else {
      table = reader.read(nlohmann::json::parse(text));
    }
  } catch (const nlohmann::json::exception& error) {
    reader.refuse(detail::json_complaint(error.what()));
  }
  loading.require_no_problems();
  return table;
}

}  // namespace reprise
