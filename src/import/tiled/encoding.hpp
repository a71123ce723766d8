#pragma once

// Each throws BadInput, with the cause and the fix, for data that it can't read.

#include <functional>
#include <string_view>

#include <reprise/core/bytes.hpp>

namespace reprise::importing::tiled {

Bytes from_base64(std::string_view text);

/// Hands over what "zlib", "gzip" or "zstd" data holds, a block at a time, so that `take` can stop it by throwing.
/// With no method, the data is its own only block.
void expand(std::string_view method, ByteSpan data, const std::function<void(ByteSpan)>& take);

}  // namespace reprise::importing::tiled
