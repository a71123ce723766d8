#pragma once

// The two loops that a Playthrough runs in. Each returns the last picture, if --screenshot asks for one.

#include <reprise/content/image.hpp>
#include <reprise/desktop/window.hpp>

#include "app/playthrough.hpp"

namespace reprise::detail {

std::optional<Image> play_headless(Playthrough& playthrough, const Flags& flags);
std::optional<Image> play_in_window(Playthrough& playthrough, const Flags& flags, Window& window);

}  // namespace reprise::detail
