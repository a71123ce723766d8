#pragma once

// Reading and writing values whose type is known only as a Type.

#include <cstring>
#include <string>

#include <reprise/core/values.hpp>
#include <reprise/core/words.hpp>

namespace reprise::detail {

template <class T>
T load(const void* from) {
  T value;
  std::memcpy(&value, from, sizeof value);
  return value;
}

inline const void* shifted(const void* base, std::size_t bytes) { return static_cast<const std::byte*>(base) + bytes; }
inline void* shifted(void* base, std::size_t bytes) { return static_cast<std::byte*>(base) + bytes; }

/// An empty struct takes no column, but takes a byte in an array.
inline std::size_t stride_of(const Type& type) { return type.size == 0 ? 1 : type.size; }

/// For whole numbers and enums. An unsigned 64-bit value keeps its bits.
i64 load_whole(const Type& type, const void* value);
/// False, storing nothing, when the type can't hold it.
bool store_whole(const Type& type, void* value, i64 number);
double load_real(const Type& type, const void* value);
void store_real(const Type& type, void* value, double number);
/// For arrays, lists and text.
Items items_of(const Type& type, const void* value);
std::string_view text_of(const Type& type, const void* value);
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
