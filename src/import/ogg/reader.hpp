#pragma once

#include <reprise/content/ogg_decoder.hpp>

namespace reprise::importing {

/// See `detail::OggDecoder::open`.
std::unique_ptr<detail::OggReader> open_ogg(ByteSpan file);

}  // namespace reprise::importing
