#include <algorithm>

#include "core/kernels/kernels.hpp"
#include "core/schema/access.hpp"

namespace reprise::detail {
namespace {

/// Hashes a copy in which the padding, whose bytes may be anything, is zero.
void hash_without_padding(const Type& type, const u8* bytes, std::size_t size, Hasher& hasher) {
  constexpr std::size_t piece_size = 8192;
  u8 piece[piece_size];
  const std::size_t period = type.value_mask.size();
  for (std::size_t start = 0; start < size;) {
    const std::size_t count = std::min({piece_size, size - start, period - start % period});
    const u8* mask = type.value_mask.data() + start % period;
    for (std::size_t at = 0; at < count; ++at) piece[at] = bytes[start + at] & mask[at];
    hasher.add(piece, count);
    start += count;
  }
}

/// False if it holds a NaN.
bool hash_parts(const Type& type, const void* value, Hasher& hasher) {
  if (type.hash) {
    type.hash(value, hasher);
    return true;
  }
  if (type.kind == Kind::structure) {
    return std::ranges::all_of(type.fields, [&](const Field& field) {
      return !hash_column(*field.type, shifted(value, field.offset), 1, hasher);
    });
  }
  const Items items = type.items(value);
  hasher.add(items.count);
  if (type.kind != Kind::text) return !hash_column(*type.item, items.data, items.count, hasher);
  hasher.add(items.data, items.count);
  return true;
}

}  // namespace

std::optional<std::size_t> hash_column(const Type& type, const void* values, std::size_t count, Hasher& hasher) {
  if (count == 0 || type.size == 0) return {};
  if (!type.plain) {
    for (std::size_t at = 0; at < count; ++at) {
      if (!hash_parts(type, shifted(values, at * type.size), hasher)) return at;
    }
    return {};
  }
  const std::size_t size = count * type.size;
  if (type.value_mask.empty()) {
    hasher.add(values, size);
  } else {
    hash_without_padding(type, static_cast<const u8*>(values), size, hasher);
  }
  const bool suspect =
      !type.float_mask.empty() && kernels().any_nan(values, size / 4, type.float_mask.data(), type.float_mask.size());
  for (std::size_t at = 0; suspect && at < count; ++at) {
    if (find_nan(type, shifted(values, at * type.size), Path::root(type))) return at;
  }
  return {};
}

void hash_values(const Type& type, const void* values, std::size_t count, Hasher& hasher) {
  if (const std::optional<std::size_t> at = hash_column(type, values, count, hasher)) {
    fail_nan(*find_nan(type, shifted(values, *at * type.size), Path::root(type)));
  }
}

}  // namespace reprise::detail
