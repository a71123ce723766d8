#include "physics2d/kernels/boxes.hpp"
#include "physics2d/kernels/contacts.hpp"

namespace reprise::physics {

const Kernels avx2_kernels{touch_boxes, prepare, push, relax, finish};

}  // namespace reprise::physics
