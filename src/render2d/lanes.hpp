#pragma once

// Four floats or ints at once. Every processor that the engine runs on has these, so there is no dispatch.

#include <bit>
#include <cstring>

#include <reprise/core/math.hpp>

namespace reprise::detail {

using Floats4 [[gnu::vector_size(16)]] = float;
using Ints4 [[gnu::vector_size(16)]] = int;
using Halves [[gnu::vector_size(16)]] = u64;

template <class Four>
Four four_at(const void* value, std::size_t offset = 0) {
  Four four;
  std::memcpy(&four, static_cast<const char*>(value) + offset, sizeof four);
  return four;
}

template <class Part>
void put_at(void* value, std::size_t offset, Part part) {
  std::memcpy(static_cast<char*>(value) + offset, &part, sizeof part);
}

template <int... Picked>
Floats4 pick(Floats4 four) {
  return __builtin_shufflevector(four, four, Picked...);
}

inline Floats4 twice(const Vec2& pair) { return std::bit_cast<Floats4>(Halves{} + std::bit_cast<u64>(pair)); }
inline Floats4 halves_added(Floats4 four) { return four + pick<2, 3, 0, 1>(four); }
inline Floats4 magnitudes(Floats4 four) { return std::bit_cast<Floats4>(std::bit_cast<Ints4>(four) & 0x7fffffff); }

inline bool all_true(Ints4 truths) {
#ifdef __SSE__
  return __builtin_ia32_movmskps(std::bit_cast<Floats4>(truths)) == 15;
#else
  return (std::bit_cast<Halves>(truths)[0] & std::bit_cast<Halves>(truths)[1]) == ~u64{0};
#endif
}

}  // namespace reprise::detail
