#include "physics2d/kernels/boxes.hpp"
#include "physics2d/kernels/contacts.hpp"

namespace reprise::physics {

const Kernels baseline_kernels{touch_boxes, prepare, push, relax, finish};

const Kernels& widest_kernels() {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return avx2_kernels;
#endif
  return baseline_kernels;
}

}  // namespace reprise::physics
