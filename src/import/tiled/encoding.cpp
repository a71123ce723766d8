#include "import/tiled/encoding.hpp"

#include <zlib.h>
#include <zstd.h>

#include <array>
#include <memory>

#include "import/tiled/node.hpp"

namespace reprise::importing::tiled {
namespace {

using Block = std::array<u8, 1 << 14>;

bool expand_deflated(ByteSpan data, const std::function<void(ByteSpan)>& take) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  z_stream stream{};
  stream.next_in = const_cast<u8*>(data.data());
  stream.avail_in = static_cast<uInt>(data.size());
  int status = inflateInit2(&stream, zlib_or_gzip);
  const std::unique_ptr<z_stream, int (*)(z_stream*)> closer(&stream, inflateEnd);
  Block block;
  while (status == Z_OK) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    if (status == Z_OK || status == Z_STREAM_END) take({block.data(), block.size() - stream.avail_out});
  }
  return status == Z_STREAM_END;
}

bool expand_zstd(ByteSpan data, const std::function<void(ByteSpan)>& take) {
  const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> stream(ZSTD_createDCtx(), ZSTD_freeDCtx);
  ZSTD_inBuffer input{data.data(), data.size(), 0};
  Block block;
  while (true) {
    ZSTD_outBuffer output{block.data(), block.size(), 0};
    const std::size_t awaited = ZSTD_decompressStream(stream.get(), &output, &input);
    if (ZSTD_isError(awaited) != 0) return false;
    take({block.data(), output.pos});
    if (input.pos == input.size && (awaited == 0 || output.pos < output.size)) return awaited == 0;
  }
}

}  // namespace

Bytes from_base64(std::string_view text) {
  constexpr u8 skipped = 64, foreign = 65;
  static constexpr auto values = [] {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    std::array<u8, 256> table{};
    table.fill(u8{foreign});
    for (const char blank : blanks) table[static_cast<u8>(blank)] = skipped;
    for (std::size_t at = 0; at < digits.size(); ++at) table[static_cast<u8>(digits[at])] = static_cast<u8>(at);
    return table;
  }();
  Bytes bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  u32 held = 0;
  int bits = 0;
  for (const char letter : text) {
    const u8 value = values[static_cast<u8>(letter)];
    if (value == foreign) throw BadInput("Its data isn't valid base64. Save it again from Tiled.");
    if (value == skipped) continue;
    held = held << 6 | value;
    bits += 6;
    if (bits < 8) continue;
    bits -= 8;
    bytes.push_back(static_cast<u8>(held >> bits));
  }
  return bytes;
}

void expand(std::string_view method, ByteSpan data, const std::function<void(ByteSpan)>& take) {
  if (method.empty()) return take(data);
  if (method != "zlib" && method != "gzip" && method != "zstd") {
    throw BadInput(fmt::format("Its compression is '{}'. Save it with zlib, gzip, zstd or none.", method));
  }
  if (method == "zstd" ? expand_zstd(data, take) : expand_deflated(data, take)) return;
  throw BadInput(fmt::format("Its {} data is damaged or cut short. Save it again from Tiled.", method));
}

}  // namespace reprise::importing::tiled
