#pragma once

#include <nlohmann/json.hpp>

#include <span>

#include <reprise/content/loading.hpp>
#include <reprise/core/detail/json_depth.hpp>

namespace reprise::importing {

using Json = nlohmann::json;
using detail::deepest_json;

/// Throws BadInput, with the file and the line, for text that isn't JSON or is nested too deeply.
Json parse_json(const std::string& file, std::string_view text);
/// Bytes that aren't UTF-8 are replaced.
std::string json_text(const Json& value);

/// A JSON object, and where it stands. A member of the wrong kind is noted as a problem and read as if it were absent,
/// so that one pass finds them all. A null is absent too.
class Members {
 public:
  /// `place` is such as "cave.tmj: layer 'Walls'".
  Members(Loading& loading, const Json& object, std::string place);

  /// Null when it is absent.
  [[nodiscard]] const Json* find(std::string_view key) const;
  [[nodiscard]] bool has(std::string_view key) const { return find(key) != nullptr; }
  /// Notes a problem unless it is there.
  bool require(std::string_view key) const;

  [[nodiscard]] std::string text(std::string_view key, std::string fallback = {}) const;
  [[nodiscard]] bool flag(std::string_view key, bool fallback = false) const;
  [[nodiscard]] i64 whole(std::string_view key, i64 fallback, i64 least, i64 most) const;
  /// From -1e9 to 1e9.
  [[nodiscard]] float real(std::string_view key, float fallback = 0) const;
  [[nodiscard]] std::span<const Json> list(std::string_view key) const;
  /// An absent one has no members.
  [[nodiscard]] Members object(std::string_view key) const;
  /// Another object, whose place is this one's and then `name`.
  [[nodiscard]] Members within(const Json& other, std::string_view name) const;

  /// The place is put before the message.
  void problem(std::string_view message) const;
  void warn(std::string_view message) const;
  [[nodiscard]] const std::string& place() const { return place_; }
  [[nodiscard]] const Json& json() const { return *object_; }

 private:
  /// Null unless it is there and `fits`.
  template <class Fits>
  const Json* find_fitting(std::string_view key, std::string_view wanted, Fits fits) const;

  Loading* loading_;
  const Json* object_;
  std::string place_;
};

}  // namespace reprise::importing
