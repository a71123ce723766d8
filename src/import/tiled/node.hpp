#pragma once

#include <pugixml.hpp>

#include <memory>
#include <optional>

#include <reprise/core/color.hpp>

#include "import/json.hpp"

namespace reprise::importing::tiled {

/// A file, or something in it that a message can name.
struct Place {
  Loading* loading;
  /// The file's path, or such as "layer 'Walls'".
  std::string name;
  std::shared_ptr<const Place> outer;
};

/// An XML element or a JSON object. A value that doesn't fit is noted as a problem and read as if it were absent.
class Node {
 public:
  Node(std::shared_ptr<const Place> place, pugi::xml_node xml) : place_(std::move(place)), xml_(xml) {}
  Node(std::shared_ptr<const Place> place, const Json& json) : place_(std::move(place)), json_(&json) {}

  /// Null in a JSON file.
  [[nodiscard]] pugi::xml_node xml() const { return xml_; }
  /// Null in an XML file, or when it is absent.
  [[nodiscard]] const Json* member(const char* key) const;
  /// The element's name, or the object's "type".
  [[nodiscard]] std::string kind() const { return json_ ? text("type") : xml_.name(); }

  /// An empty attribute is absent.
  [[nodiscard]] bool has(const char* key) const;
  /// Notes a problem unless it is there.
  bool require(const char* key) const;
  /// An empty one gives the fallback too.
  [[nodiscard]] std::string text(const char* key, std::string_view fallback = {}) const;
  /// Notes nothing when it isn't one.
  [[nodiscard]] std::optional<double> number(const char* key) const;
  [[nodiscard]] i64 whole(const char* key, i64 fallback, i64 least, i64 most) const;
  [[nodiscard]] float real(const char* key, float fallback = 0) const;
  [[nodiscard]] bool flag(const char* key, bool fallback = false) const;
  /// Tiled writes the alpha first. One that can't be read is a warning.
  [[nodiscard]] std::optional<Color> color(const char* key) const;
  /// Its index among the names. An absent one is the first, and so is an unknown one, with a warning.
  [[nodiscard]] int choice(const char* key, std::initializer_list<std::string_view> names) const;

  [[nodiscard]] std::optional<Node> child(const char* key) const;
  /// The elements of that name (all of them for null), or the objects in that list.
  [[nodiscard]] std::vector<Node> children(const char* element, const char* list) const;
  [[nodiscard]] Node with(pugi::xml_node other) const { return {place_, other}; }
  [[nodiscard]] Node with(const Json& other) const { return {place_, other}; }

  /// The same node, for which messages also say "`what` '`name`'".
  [[nodiscard]] Node named(std::string_view what, std::string_view name) const;
  [[nodiscard]] const std::string& file() const;
  /// Within the file.
  [[nodiscard]] std::string place() const;
  /// The file and the place are put before the message.
  void problem(std::string_view message) const;
  void warn(std::string_view message) const;

 private:
  [[nodiscard]] std::string quote(const char* key) const;
  [[nodiscard]] std::string placed(std::string_view message) const;

  std::shared_ptr<const Place> place_;
  pugi::xml_node xml_;
  const Json* json_ = nullptr;
};

inline constexpr std::string_view blanks = " \t\n\r";
inline constexpr double largest_real = 1e9;

/// Nothing unless all of the text, apart from blanks around it, is a finite number.
std::optional<double> parse_number(std::string_view text);

}  // namespace reprise::importing::tiled
