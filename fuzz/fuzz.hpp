#pragma once

// What the fuzz targets share. Bad data may be refused with an Error; a crash, or any other exception, is a fault.

#include <algorithm>
#include <cstdlib>

#include <reprise/core.hpp>

extern "C" std::size_t LLVMFuzzerMutate(reprise::u8* data, std::size_t size, std::size_t capacity);

namespace reprise::fuzz {

inline void require(bool holds, const char* claim) {
  if (holds) return;
  fmt::print(stderr, "It isn't true that {}.\n", claim);
  std::abort();
}

/// False if `attempt` throws an Error.
template <class Attempt>
bool accepts(Attempt attempt) {
  try {
    attempt();
    return true;
  } catch (const Error&) {
    return false;
  }
}

/// For LLVMFuzzerCustomMutator. Now and then it starts again from valid data, so no corpus needs keeping in step with
/// the formats.
inline std::size_t mutate_from(ByteSpan valid, u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  if ((size < 2 || seed % 8 == 0) && valid.size() <= capacity) size = std::ranges::copy(valid, data).out - data;
  return LLVMFuzzerMutate(data, size, capacity);
}

inline ByteSpan bytes_of(std::string_view text) { return {reinterpret_cast<const u8*>(text.data()), text.size()}; }

}  // namespace reprise::fuzz
