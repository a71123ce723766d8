#pragma once

// Included by one file for each vector width. All of it has internal linkage and uses no standard templates, or the
// linker could hand the wide copy of a function to code that must run on any processor.

#include "physics2d/kernels/kernels.hpp"

namespace reprise::physics {
namespace {

#ifdef __AVX2__
constexpr u32 width = 8;
#else
constexpr u32 width = 4;
#endif

using Lanes [[gnu::vector_size(4 * width)]] = float;
using Mask [[gnu::vector_size(4 * width)]] = int;

/// One Quad a lane, turned so that each of its four numbers has a register.
struct Columns {
  Lanes x, y, z, w;
};

inline Lanes all(float value) { return value - Lanes{}; }
inline Lanes least(Lanes a, Lanes b) { return a < b ? a : b; }
inline Lanes most(Lanes a, Lanes b) { return a > b ? a : b; }
inline Lanes size_of(Lanes a) { return reinterpret_cast<Lanes>(reinterpret_cast<Mask>(a) & 0x7fffffff); }
inline Lanes only(Mask where, Lanes a) { return reinterpret_cast<Lanes>(reinterpret_cast<Mask>(a) & where); }
/// 0 for 0.
inline Lanes inverse(Lanes a) { return only(a > 0, 1 / most(a, all(1e-30f))); }

inline bool any(Mask mask) {
#ifdef __AVX2__
  return __builtin_ia32_movmskps256(reinterpret_cast<Lanes>(mask)) != 0;
#else
  return (mask[0] | mask[1] | mask[2] | mask[3]) != 0;
#endif
}

#ifdef __AVX2__
#define REPRISE_SHUFFLE(a, b, i, j, k, l) \
  __builtin_shufflevector(a, b, (i), (j), (k) + 4, (l) + 4, (i) + 4, (j) + 4, (k) + 8, (l) + 8)
#else
#define REPRISE_SHUFFLE(a, b, i, j, k, l) __builtin_shufflevector(a, b, i, j, k, l)
#endif

/// Swaps rows for columns within each 128 bits.
[[gnu::always_inline]] inline Columns transposed(const Columns& in) {
  const Lanes front_low = REPRISE_SHUFFLE(in.x, in.y, 0, 1, 4, 5), front_high = REPRISE_SHUFFLE(in.x, in.y, 2, 3, 6, 7);
  const Lanes back_low = REPRISE_SHUFFLE(in.z, in.w, 0, 1, 4, 5), back_high = REPRISE_SHUFFLE(in.z, in.w, 2, 3, 6, 7);
  return {REPRISE_SHUFFLE(front_low, back_low, 0, 2, 4, 6), REPRISE_SHUFFLE(front_low, back_low, 1, 3, 5, 7),
          REPRISE_SHUFFLE(front_high, back_high, 0, 2, 4, 6), REPRISE_SHUFFLE(front_high, back_high, 1, 3, 5, 7)};
}

#undef REPRISE_SHUFFLE

/// `place(lane)` is where each lane's Quad is.
template <class Place>
[[gnu::always_inline]] inline Columns gather(Place place) {
  const auto row = [&](u32 lane) -> Lanes {
#ifdef __AVX2__
    const Quad low = *place(lane);
    return __builtin_ia32_vinsertf128_ps256(__builtin_shufflevector(low, low, 0, 1, 2, 3, -1, -1, -1, -1),
                                            *place(lane + 4), 1);
#else
    return *place(lane);
#endif
  };
  return transposed({row(0), row(1), row(2), row(3)});
}

template <class Place>
[[gnu::always_inline]] inline void scatter(const Columns& columns, Place place) {
  const auto put = [&](u32 lane, Lanes row) {
    *place(lane) = __builtin_shufflevector(row, row, 0, 1, 2, 3);
#ifdef __AVX2__
    *place(lane + 4) = __builtin_shufflevector(row, row, 4, 5, 6, 7);
#endif
  };
  const Columns rows = transposed(columns);
  put(0, rows.x);
  put(1, rows.y);
  put(2, rows.z);
  put(3, rows.w);
}

}  // namespace
}  // namespace reprise::physics
