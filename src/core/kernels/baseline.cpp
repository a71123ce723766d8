#include "core/kernels/bodies.hpp"

namespace reprise::detail {

const Kernels baseline_kernels{hash_kernel, nan_kernel};

const Kernels& kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return avx2_kernels;
#endif
  return baseline_kernels;
}

}  // namespace reprise::detail
