#pragma once

// Reading and writing values whose type is known only as a Type.

#include <cstring>

#include <reprise/core/type.hpp>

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
std::string_view text_of(const Type& type, const void* value);

}  // namespace reprise::detail
