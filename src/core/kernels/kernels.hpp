#pragma once

#include <cstddef>

#include <reprise/core/numbers.hpp>

namespace reprise::detail {

/// The loops that are compiled once for each vector width. Every width gives the same results.
struct Kernels {
  u64 (*hash)(const void* data, std::size_t size);
  /// Whether any 32-bit word is a NaN once masked. The mask repeats every `period` words.
  bool (*any_nan)(const void* data, std::size_t words, const u32* mask, std::size_t period);
};

extern const Kernels baseline_kernels;
extern const Kernels avx2_kernels;

/// The widest that this processor runs.
const Kernels& kernels();

}  // namespace reprise::detail
