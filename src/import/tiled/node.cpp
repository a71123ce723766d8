#include "import/tiled/node.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include <reprise/core/detail/cut_text.hpp>

namespace reprise::importing::tiled {
namespace {

std::string_view shortened(std::string_view text) { return detail::cut_text(text, 80); }

}  // namespace

std::optional<double> parse_number(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(blanks) + 1);
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  if (text.starts_with('+')) text.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
  if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return {};
  return value;
}

const Json* Node::member(const char* key) const {
  if (!json_) return nullptr;
  const auto found = json_->find(std::string_view(key));
  return found == json_->end() || found->is_null() ? nullptr : &*found;
}

bool Node::has(const char* key) const { return json_ ? member(key) != nullptr : *xml_.attribute(key).value() != 0; }

bool Node::require(const char* key) const {
  if (!has(key)) problem(fmt::format("It has no \"{}\". Save it again from Tiled.", key));
  return has(key);
}

std::string Node::text(const char* key, std::string_view fallback) const {
  std::string value = xml_.attribute(key).value();
  if (const Json* found = member(key)) {
    if (found->is_primitive()) {
      value = found->is_string() ? found->get<std::string>() : json_text(*found);
    } else {
      problem(quote(key) + " Make it text.");
    }
  }
  if (value.empty()) value = fallback;
  return value;
}

std::optional<double> Node::number(const char* key) const {
  const Json* found = member(key);
  if (!found) return parse_number(xml_.attribute(key).value());
  if (found->is_number()) return found->get<double>();
  return found->is_string() ? parse_number(found->get_ref<const std::string&>()) : std::nullopt;
}

i64 Node::whole(const char* key, i64 fallback, i64 least, i64 most) const {
  if (!has(key)) return fallback;
  const double value = number(key).value_or(NAN);
  if (value >= static_cast<double>(least) && value <= static_cast<double>(most) && std::floor(value) == value) {
    return static_cast<i64>(value);
  }
  problem(fmt::format("{} Make it a whole number from {} to {}.", quote(key), least, most));
  return fallback;
}

float Node::real(const char* key, float fallback) const {
  if (!has(key)) return fallback;
  const double value = number(key).value_or(NAN);
  if (std::abs(value) <= largest_real) return static_cast<float>(value);
  problem(quote(key) + " Make it a number from -1e9 to 1e9, such as 1.5.");
  return fallback;
}

bool Node::flag(const char* key, bool fallback) const {
  const std::string value = text(key);
  if (value == "true" || value == "1") return true;
  if (value == "false" || value == "0") return false;
  if (!value.empty()) problem(quote(key) + " Make it true or false, or 1 or 0.");
  return fallback;
}

std::optional<Color> Node::color(const char* key) const {
  std::string digits = text(key);
  if (digits.empty()) return {};
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 8) std::rotate(digits.begin(), digits.begin() + 2, digits.end());
  try {
    return Color::parse("#" + digits);
  } catch (const Error&) {
    warn(quote(key) + " It is ignored. Write it as #rrggbb or #aarrggbb.");
    return {};
  }
}

int Node::choice(const char* key, std::initializer_list<std::string_view> names) const {
  const auto* found = std::ranges::find(names, text(key, *names.begin()));
  if (found != names.end()) return static_cast<int>(found - names.begin());
  warn(fmt::format("{} It is ignored. Make it one of: {}.", quote(key), fmt::join(names, ", ")));
  return 0;
}

std::optional<Node> Node::child(const char* key) const {
  if (const pugi::xml_node element = xml_.child(key)) return with(element);
  const Json* found = member(key);
  if (found && found->is_object()) return with(*found);
  if (found) problem(quote(key) + " Make it an object, in braces.");
  return {};
}

std::vector<Node> Node::children(const char* element, const char* list) const {
  std::vector<Node> all;
  for (const pugi::xml_node each : xml_.children()) {
    const bool wanted = !element || std::string_view(each.name()) == element;
    if (wanted && each.type() == pugi::node_element) all.push_back(with(each));
  }
  const Json* found = member(list);
  if (!found) return all;
  if (!found->is_array() || !std::all_of(found->begin(), found->end(), std::mem_fn(&Json::is_object))) {
    problem(quote(list) + " Make it a list of objects, each in braces.");
    return all;
  }
  for (const Json& each : *found) all.push_back(with(each));
  return all;
}

Node Node::named(std::string_view what, std::string_view name) const {
  Node node = *this;
  node.place_ = std::make_shared<Place>(Place{place_->loading, fmt::format("{} '{}'", what, shortened(name)), place_});
  return node;
}

const std::string& Node::file() const {
  const Place* place = place_.get();
  while (place->outer) place = place->outer.get();
  return place->name;
}

std::string Node::place() const {
  std::string words;
  for (const Place* place = place_.get(); place->outer; place = place->outer.get()) {
    words.insert(0, words.empty() ? place->name : place->name + ": ");
  }
  return words;
}

std::string Node::quote(const char* key) const {
  const Json* found = member(key);
  if (found && !found->is_primitive()) return fmt::format("\"{}\" is an {}.", key, found->type_name());
  return fmt::format("\"{}\" is '{}'.", key, shortened(text(key)));
}

std::string Node::placed(std::string_view message) const {
  return fmt::format("{}: {}{}{}", file(), place(), place_->outer ? ": " : "", message);
}

void Node::problem(std::string_view message) const {
  if (place_->loading->problems().size() < Loading::most_notes) place_->loading->problem(placed(message));
}

void Node::warn(std::string_view message) const {
  if (place_->loading->warnings().size() < Loading::most_notes) place_->loading->warn(placed(message));
}

}  // namespace reprise::importing::tiled
