#include "save/format.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include <reprise/core/salvage.hpp>

namespace reprise::detail {
namespace {

using Json = nlohmann::json;

constexpr u32 save_format_version = 1;
constexpr int nesting_limit = 64;

/// The library copies and prints by recursion, so depth is checked first.
void check_nesting(std::string_view text) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    depth += static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
    if (depth > nesting_limit) throw BadInput(fmt::format("It nests over {} levels deep.", nesting_limit));
  }
}

Json parsed(std::string_view text) {
  check_nesting(text);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    if (error.byte > text.size()) throw BadInput("It is cut short.");
    throw BadInput(
        fmt::format("Line {} isn't JSON in UTF-8.", 1 + std::ranges::count(text.substr(0, error.byte), '\n')));
  } catch (const Json::out_of_range&) {
    throw BadInput("It holds a number that is too large.");
  }
}

void drop_unkept(const Type& type, Json& json) {
  if (type.item && json.is_array()) {
    for (Json& item : json) drop_unkept(*type.item, item);
  }
  if (!json.is_object()) return;
  for (const Field& field : type.fields) {
    const auto found = json.find(field.name);
    if (found == json.end()) continue;
    is_kept(type, field) ? drop_unkept(*field.type, *found) : void(json.erase(found));
  }
}

void bring_into_range(const Type& type, const Field* field, Json& json) {
  if (type.item && json.is_array()) {
    for (Json& item : json) bring_into_range(*type.item, field, item);
  } else if (json.is_object()) {
    for (const Field& each : type.fields) {
      if (json.contains(each.name)) bring_into_range(*each.type, &each, json[each.name]);
    }
  } else if (field != nullptr && json.is_number()) {
    const bool whole = type.kind == Kind::whole;
    if (json.get<double>() < field->min) json = whole ? std::ceil(field->min) : field->min;
    if (json.get<double>() > field->max) json = whole ? std::floor(field->max) : field->max;
  }
}

Json json_of(const Type& type, const void* value) {
  const bool marks_any = std::ranges::any_of(type.fields, &Field::saved);
  Json json = Json::parse(to_json(type, value, marks_any ? Fields::saved : Fields::all));
  drop_unkept(type, json);
  return json;
}

/// After a version with no step, a field that the struct lacks is one that the game has dropped.
Box value_of(const Type& type, Json json, bool fields_may_be_gone, std::vector<std::string>& faults) {
  if (!json.is_object()) throw BadInput(fmt::format("{} isn't an object.", type.name));
  drop_unkept(type, json);
  Box value(type);
  try {
    for (std::string& fault : salvage_json(type, value.get(), json.dump())) {
      if (!fields_may_be_gone || fault.find(" has no field '") == std::string::npos) faults.push_back(std::move(fault));
    }
  } catch (const Error& error) {
    throw BadInput(error.what());
  }
  return value;
}

Box migrated(const SaveKind& kind, u32 version, Json json, std::vector<std::string>& faults) {
  if (version > kind.version) fail("It is from a newer version of the game. Update the game to use it.");
  for (const Migration& step : kind.migrations) {
    if (step.from_version < version) continue;
    const Box old = value_of(*step.from, std::move(json), step.from_version > version, faults), made(*step.to);
    try {
      step.apply(old.get(), made.get());
    } catch (const std::exception& error) {
      fail("It couldn't be brought up from version {}: {}", step.from_version, error.what());
    }
    json = json_of(*step.to, made.get());
    version = step.from_version + 1;
  }
  return value_of(*kind.type, std::move(json), kind.version > version, faults);
}

/// Of the values, so that spacing, line ends and the order of keys don't count.
std::string checksum_of(const Json& file) {
  const std::string text = file.dump();
  Hasher hasher;
  hasher.add(text.data(), text.size());
  return fmt::format("{:016x}", hasher.value());
}

const Json& member(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  if (found == object.end()) throw BadInput(fmt::format("It has no \"{}\".", key));
  return *found;
}

u32 version_in(const Json& object, const std::string& key) {
  const Json& number = member(object, key);
  if (!number.is_number() || number < 1) throw BadInput(fmt::format("Its \"{}\" isn't a number from 1 up.", key));
  return static_cast<u32>(std::min<double>(number.get<double>(), std::numeric_limits<u32>::max()));
}

std::string shown_faults(const std::vector<std::string>& faults) {
  constexpr std::size_t most_shown = 3;
  std::string text = "Part of it couldn't be used.";
  for (std::size_t at = 0; at < std::min(faults.size(), most_shown); ++at) text += ' ' + faults[at];
  if (faults.size() > most_shown) text += fmt::format(" And {} more.", faults.size() - most_shown);
  std::ranges::replace_if(text, [](char letter) { return static_cast<u8>(letter) < 32; }, '?');
  return text;
}

void read_contents(const SaveKinds& kinds, Json file, SaveReading& reading) {
  if (version_in(file, "format") > save_format_version) {
    fail("It is from a newer version of the game. Update the game to use it.");
  }
  const Json checksum = file["checksum"];
  file.erase("checksum");
  const bool edited = checksum != checksum_of(file);

  const Json& parts = member(file, "saves");
  std::vector<std::string> faults;
  std::size_t found = 0;
  for (const SaveKind& kind : kinds) {
    // A slot may be older than one of its resources.
    if (!parts.contains(kind.type->name)) {
      reading.contents.values.emplace_back(*kind.type);
      continue;
    }
    const Json& part = parts[kind.type->name];
    const u32 version = version_in(part, "version");
    const auto data = part.find("data");
    reading.contents.values.push_back(migrated(kind, version, data == part.end() ? Json() : *data, faults));
    ++found;
  }
  if (found == 0) throw BadInput("It holds none of this game's data.");
  if (found < parts.size()) faults.emplace_back("It holds data that this game doesn't know.");

  if (file["summary"].is_string()) reading.contents.summary = file["summary"];
  if (file["saved_at"].is_number_unsigned()) reading.contents.saved_at_milliseconds = file["saved_at"];
  reading.state = edited || !faults.empty() ? SaveState::altered : SaveState::sound;
  if (edited) reading.trouble = "It was changed outside the game, and has been loaded as it is.";
  if (!faults.empty()) reading.trouble = shown_faults(faults);
}

}  // namespace

bool is_kept(const Type& type, const Field& field) {
  return field.saved || std::ranges::none_of(type.fields, &Field::saved);
}

std::string kept_json(const Type& type, const void* value) { return json_of(type, value).dump(); }

Box read_value(const SaveKind& kind, u32 version, std::string_view json, std::vector<std::string>& faults) {
  return migrated(kind, version, parsed(json), faults);
}

std::string write_save(const SaveKinds& kinds, const SaveContents& contents, PastRange past) {
  Json file;
  file["format"] = save_format_version;
  file["saved_at"] = contents.saved_at_milliseconds;
  // By way of the schema, which mends text that isn't UTF-8.
  if (!contents.summary.empty()) file["summary"] = Json::parse(to_json(contents.summary));
  for (std::size_t at = 0; at < kinds.size(); ++at) {
    Json& part = file["saves"][kinds[at].type->name];
    part["version"] = kinds[at].version;
    part["data"] = json_of(*kinds[at].type, contents.values[at].get());
    if (past == PastRange::nearest_end) bring_into_range(*kinds[at].type, nullptr, part["data"]);
  }
  file["checksum"] = checksum_of(file);
  return file.dump(2) + '\n';
}

SaveReading read_save(const SaveKinds& kinds, std::string_view text) {
  try {
    SaveReading reading;
    read_contents(kinds, parsed(text), reading);
    return reading;
  } catch (const BadInput& error) {
    return {.state = SaveState::damaged, .trouble = error.what()};
  } catch (const Error& error) {
    return {.state = SaveState::untouchable, .trouble = error.what()};
  }
}

}  // namespace reprise::detail
