#pragma once

#include <string>

#include <reprise/content/image.hpp>

namespace reprise::test {

/// An empty picture unless the bytes are a PNG.
Image decode_png(const std::string& file);

}  // namespace reprise::test
