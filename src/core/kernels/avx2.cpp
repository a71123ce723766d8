#include "core/kernels/bodies.hpp"

namespace reprise::detail {

const Kernels avx2_kernels{hash_kernel, nan_kernel};

}  // namespace reprise::detail
