#pragma once

#include <cstring>

namespace reprise::detail {

/// Each lane is plain float arithmetic, so the bits are the same with or without vector instructions.
using FourFloats [[gnu::vector_size(16)]] = float;

inline FourFloats load_four(const float* from) {
  FourFloats four;
  std::memcpy(&four, from, sizeof four);
  return four;
}
inline void store_four(float* to, FourFloats four) { std::memcpy(to, &four, sizeof four); }

inline float dot_four(FourFloats a, FourFloats b) {
  const FourFloats products = a * b;
  const FourFloats pairs = products + __builtin_shufflevector(products, products, 2, 3, 2, 3);
  return pairs[0] + pairs[1];
}

}  // namespace reprise::detail
