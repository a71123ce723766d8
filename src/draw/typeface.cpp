#include "draw/font.hpp"

namespace reprise::detail {

const u8* built_in_typeface(Weight weight) {
  static constexpr u8 regular[] =
#include "sora_regular.inc"
      ;
  static constexpr u8 bold[] =
#include "sora_bold.inc"
      ;
  return weight == Weight::bold ? bold : regular;
}

}  // namespace reprise::detail
