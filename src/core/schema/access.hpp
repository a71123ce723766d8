#pragma once

// What the walks through a value share.

#include <string>

#include <reprise/core/detail/raw_values.hpp>
#include <reprise/core/values.hpp>
#include <reprise/core/words.hpp>

namespace reprise::detail {

const Enumerator* find_enumerator(const Type& type, i64 value);
bool is_chosen(const Field& field, Fields fields);

/// Where a walk through a value stands. It becomes text only for a message.
struct Path {
  const Path* outer = nullptr;
  std::string_view name;
  std::size_t index = 0;

  static Path root(const Type& type) { return {nullptr, type.name.empty() ? "value" : std::string_view(type.name)}; }
  [[nodiscard]] Path field(std::string_view field_name) const { return {this, field_name}; }
  [[nodiscard]] Path item(std::size_t at) const { return {this, {}, at}; }
  [[nodiscard]] std::string text() const;
};

/// As `validate`, for a value inside `field`, which may be null.
std::optional<std::string> find_invalid(const Type& type, const void* value, const Field* field, const Path& path);
/// The path of the first NaN in a value.
std::optional<std::string> find_nan(const Type& type, const void* value, const Path& path);
[[noreturn]] void fail_nan(const std::string& place);
/// Hashes like `hash_values`, but returns the index of a value that holds a NaN in place of throwing.
std::optional<std::size_t> hash_column(const Type& type, const void* values, std::size_t count, Hasher& hasher);

}  // namespace reprise::detail
