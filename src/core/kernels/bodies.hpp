#pragma once

// Included by one file for each vector width. All of it has internal linkage and uses no standard templates, or the
// linker could hand the wide copy of a function to code that must run on any processor.

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "core/kernels/kernels.hpp"

namespace reprise::detail {

static u64 hash_kernel(const void* data, std::size_t size) { return XXH3_64bits(data, size); }

static bool nan_kernel(const void* data, std::size_t words, const u32* mask, std::size_t period) {
  const auto* bytes = static_cast<const unsigned char*>(data);
  // A float's bits without the sign are above 0x7f800000 only for a NaN, and then this sum reaches the top bit.
  u32 carried = 0;
  for (std::size_t start = 0; start < words; start += period) {
    const std::size_t count = words - start < period ? words - start : period;
    for (std::size_t at = 0; at < count; ++at) {
      u32 word = 0;
      __builtin_memcpy(&word, bytes + 4 * (start + at), 4);
      carried |= (word & mask[at]) + 0x007fffff;
    }
  }
  return (carried >> 31) != 0;
}

}  // namespace reprise::detail
