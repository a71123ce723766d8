#pragma once

#include <type_traits>

#include <reprise/core/numbers.hpp>

namespace reprise {

inline constexpr u32 every_layer = ~0U;

/// The bits of layers that an enum names, from 0 to 31: `layers(Layer::world, Layer::enemy)`.
template <class... Names>
  requires(std::is_enum_v<Names> && ...)
constexpr u32 layers(Names... names) {
  return (0U | ... | (1U << static_cast<u32>(names)));
}

}  // namespace reprise
