#include <nlohmann/json.hpp>

#include <algorithm>
#include <cmath>

#include <reprise/core/detail/json_depth.hpp>
#include <reprise/core/salvage.hpp>

#include "core/schema/access.hpp"

namespace reprise {
namespace detail {
namespace {

using Json = nlohmann::json;

constexpr std::size_t json_size_limit = std::size_t{64} << 20;

std::string json_string(std::string_view text) {
  return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::string real_text(const Type& type, const void* value) {
  const double number = load_real(type, value);
  // JSON has no way to write these as numbers, and reads "-0" as a whole number, without its sign.
  if (!std::isfinite(number)) return std::isnan(number) ? "\"nan\"" : (number > 0 ? "\"inf\"" : "\"-inf\"");
  if (number == 0 && std::signbit(number)) return "-0.0";
  return type.size == sizeof(float) ? fmt::format("{}", load<float>(value)) : fmt::format("{}", number);
}

std::string leaf_text(const Type& type, const void* value) {
  switch (type.kind) {
    case Kind::boolean:
      return load<bool>(value) ? "true" : "false";
    case Kind::real:
      return real_text(type, value);
    case Kind::text:
      return json_string(text_of(type, value));
    case Kind::color:
      return json_string(static_cast<const Color*>(value)->hex());
    case Kind::custom:
      return json_string(fmt::format("({})", type.name));
    default:
      const i64 number = load_whole(type, value);
      if (const Enumerator* named = find_enumerator(type, number)) return json_string(named->name);
      return type.is_signed ? std::to_string(number) : std::to_string(static_cast<u64>(number));
  }
}

void write_json(const Type& type, const void* value, Fields chosen, std::string& out) {
  if (type.kind == Kind::structure) {
    out += '{';
    for (const Field& field : type.fields) {
      if (!is_chosen(field, chosen)) continue;
      if (out.back() != '{') out += ',';
      out += json_string(field.name) + ':';
      write_json(*field.type, shifted(value, field.offset), Fields::all, out);
    }
    out += '}';
  } else if (type.item) {
    const Items items = type.items(value);
    out += '[';
    for (std::size_t at = 0; at < items.count; ++at) {
      if (at > 0) out += ',';
      write_json(*type.item, shifted(items.data, at * stride_of(*type.item)), Fields::all, out);
    }
    out += ']';
  } else {
    out += leaf_text(type, value);
  }
}

[[noreturn]] void fail_expected(const Json& json, const Path& path, std::string_view wanted) {
  std::string found = json.is_array() ? fmt::format("a list of {}", json.size()) : "an object";
  if (json.is_primitive()) found = json.dump(-1, ' ', true, Json::error_handler_t::replace).substr(0, 60);
  fail("{} is {}, but it must be {}.", path.text(), found, wanted);
}

void read_whole(const Type& type, void* value, const Json& json, const Path& path) {
  const u64 most = ~0ULL >> (64 - 8 * type.size + static_cast<u32>(type.is_signed));
  const i64 least = type.is_signed ? -static_cast<i64>(most) - 1 : 0;
  bool stored = false;
  if (json.is_number_unsigned()) {
    stored = json.get<u64>() <= most && store_whole(type, value, static_cast<i64>(json.get<u64>()));
  } else if (json.is_number()) {
    // Some programs write every number with a point.
    const auto real = json.get<double>();
    const bool is_whole = json.is_number_integer() || (std::floor(real) == real && std::abs(real) <= 0x1p53);
    stored = is_whole && json.get<i64>() >= least && store_whole(type, value, json.get<i64>());
  }
  if (!stored) fail_expected(json, path, fmt::format("a whole number from {} to {}", least, most));
}

void read_real(const Type& type, void* value, const Json& json, const Path& path) {
  if (json == "inf" || json == "-inf") return store_real(type, value, json == "inf" ? HUGE_VAL : -HUGE_VAL);
  if (!json.is_number()) fail_expected(json, path, "a number");
  store_real(type, value, json.get<double>());
  if (std::isinf(load_real(type, value))) fail_expected(json, path, "small enough for a float");
}

const Field& field_named(const Type& type, std::string_view name, const Path& path) {
  const auto field = std::ranges::find(type.fields, name, &Field::name);
  if (field == type.fields.end()) {
    fail("{} has no field '{}'. Its fields: {}.", path.text(), name.substr(0, 60), listed(type.fields, &Field::name));
  }
  return *field;
}

void read_json(const Type& type, void* value, const Json& json, const Path& path);

void read_items(const Type& type, void* value, const Json& json, const Path& path) {
  const bool is_list = type.kind == Kind::list;
  if (!json.is_array() || (is_list ? json.size() > type.capacity : json.size() != type.capacity)) {
    fail_expected(json, path, fmt::format("a list of {}{}", is_list ? "at most " : "", type.capacity));
  }
  if (is_list) type.resize(value, 0);
  void* items = is_list ? type.resize(value, json.size()) : value;
  for (std::size_t at = 0; at < json.size(); ++at) {
    read_json(*type.item, shifted(items, at * stride_of(*type.item)), json[at], path.item(at));
  }
}

void read_json(const Type& type, void* value, const Json& json, const Path& path) {
  const std::string* text = json.get_ptr<const std::string*>();
  switch (type.kind) {
    case Kind::boolean:
      if (!json.is_boolean()) fail_expected(json, path, "true or false");
      *static_cast<bool*>(value) = json.get<bool>();
      return;
    case Kind::real:
      return read_real(type, value, json, path);
    case Kind::enumeration:
      if (type.enumerators.empty()) break;
      for (const Enumerator& each : type.enumerators) {
        if (text && *text == each.name && store_whole(type, value, each.value)) return;
      }
      fail_expected(json, path, "one of " + listed(type.enumerators, &Enumerator::name));
    case Kind::color:
      try {
        *static_cast<Color*>(value) = Color::parse(text ? *text : "");
      } catch (const Error&) {
        fail_expected(json, path, "a colour: #rgb, #rrggbb or #rrggbbaa");
      }
      return;
    case Kind::asset:
      if (!text) break;
      *static_cast<AssetId*>(value) = *text;
      return;
    case Kind::text:
      if (!text || text->size() > type.capacity) {
        fail_expected(json, path, fmt::format("text of at most {} bytes", type.capacity));
      }
      return type.set_text(value, *text);
    case Kind::array:
    case Kind::list:
      return read_items(type, value, json, path);
    case Kind::structure:
      if (!json.is_object())
        fail_expected(json, path, "an object with fields among " + listed(type.fields, &Field::name));
      for (auto entry = json.begin(); entry != json.end(); ++entry) {
        const Field& field = field_named(type, entry.key(), path);
        read_json(*field.type, shifted(value, field.offset), entry.value(), path.field(field.name));
      }
      return;
    case Kind::custom:
      fail("{} has no JSON form. Leave it out.", path.text());
    case Kind::whole:
    case Kind::entity:
      break;
  }
  read_whole(type, value, json, path);
}

/// Changes `value` only if all of the JSON reads and the result is valid.
void assign_checked(const Type& type, void* value, const Json& json) {
  const Box draft(type);
  type.assign(draft.get(), value);
  read_json(type, draft.get(), json, Path::root(type));
  if (const auto problem = validate(type, draft.get())) throw Error(*problem);
  type.assign(value, draft.get());
}

Json parse_json(std::string_view text) {
  if (text.size() > json_size_limit) fail("This JSON is over 64 MiB. Split it, or store it with encode().");
  if (nests_deeper_than(deepest_json, text)) fail("This JSON is nested over 256 deep. Flatten it.");
  try {
    return Json::parse(text);
  } catch (const Json::exception& error) {
    // The library's text starts with its own code in brackets, and may quote a whole line.
    const std::string_view what = error.what();
    fail("This isn't valid JSON: {}", what.substr(what.find("] ") + 2, 200));
  }
}

struct Salvage {
  static constexpr std::size_t fault_limit = 1000;

  std::vector<std::string> faults;

  template <class Read>
  void attempt(Read read) {
    try {
      read();
    } catch (const Error& error) {
      faults.emplace_back(error.what());
      if (faults.size() > fault_limit) fail("Over {} of its values can't be used.", fault_limit);
    }
  }

  void items(const Type& type, void* value, const Json& json, const Field* field, const Path& path) {
    const bool is_list = type.kind == Kind::list;
    const std::size_t count = std::min(json.size(), type.capacity);
    if (count < (is_list ? json.size() : std::max(json.size(), type.capacity))) {
      faults.push_back(fmt::format("{} has {} items, but it holds {}.", path.text(), json.size(), type.capacity));
    }
    if (is_list) type.resize(value, 0);
    void* first = is_list ? type.resize(value, count) : value;
    for (std::size_t at = 0; at < count; ++at) {
      attempt([&] { any(*type.item, shifted(first, at * stride_of(*type.item)), json[at], field, path.item(at)); });
    }
  }

  /// Throws, changing nothing, when none of it can be used.
  void any(const Type& type, void* value, const Json& json, const Field* field, const Path& path) {
    if (type.kind == Kind::structure && json.is_object()) {
      for (auto entry = json.begin(); entry != json.end(); ++entry) {
        attempt([&] {
          const Field& inner = field_named(type, entry.key(), path);
          any(*inner.type, shifted(value, inner.offset), entry.value(), &inner, path.field(inner.name));
        });
      }
      return;
    }
    const Box draft(type);
    type.assign(draft.get(), value);
    type.item&& json.is_array() ? items(type, draft.get(), json, field, path)
                                : read_json(type, draft.get(), json, path);
    if (const auto problem = find_invalid(type, draft.get(), field, path)) throw Error(*problem);
    type.assign(value, draft.get());
  }
};

}  // namespace

bool nests_deeper_than(int levels, std::string_view json) {
  int depth = 0;
  bool quoted = false;
  for (std::size_t at = 0; at < json.size() && depth <= levels; ++at) {
    const char letter = json[at];
    if (letter == '\\') ++at;
    if (letter == '"') quoted = !quoted;
    if (quoted) continue;
    depth += static_cast<int>(letter == '[' || letter == '{') - static_cast<int>(letter == ']' || letter == '}');
  }
  return depth > levels;
}

}  // namespace detail

std::vector<std::string> salvage_json(const Type& type, void* value, std::string_view json) {
  const detail::Json parsed = detail::parse_json(json);
  detail::Salvage salvage;
  salvage.attempt([&] { salvage.any(type, value, parsed, nullptr, detail::Path::root(type)); });
  return std::move(salvage.faults);
}

std::string to_json(const Type& type, const void* value, Fields fields) {
  std::string text;
  detail::write_json(type, value, fields, text);
  return text;
}

void assign_json(const Type& type, void* value, std::string_view json) {
  detail::assign_checked(type, value, detail::parse_json(json));
}

void assign_field(const Type& type, void* value, std::string_view field, std::string_view text) {
  using detail::Json;
  const Kind kind = detail::field_named(type, field, detail::Path::root(type)).type->kind;
  Json parsed = Json::parse(text, nullptr, false);
  if (parsed.is_discarded() || kind == Kind::text) parsed = text;
  Json object;
  object[std::string(field)] = std::move(parsed);
  detail::assign_checked(type, value, object);
}

}  // namespace reprise
