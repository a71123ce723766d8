#include <fmt/format.h>

#include <reprise/core/color.hpp>

namespace reprise {

std::string Color::hex() const { return fmt::format("#{:02x}{:02x}{:02x}{:02x}", r, g, b, a); }

}  // namespace reprise
