#include <bit>
#include <cstring>

#include <reprise/core/bytes.hpp>
#include <reprise/core/error.hpp>

#include "core/kernels/kernels.hpp"

namespace reprise {

static_assert(std::endian::native == std::endian::little, "Hashes and stored data are little-endian.");

void ByteWriter::whole(u64 value) {
  for (; value >= 128; value >>= 7) byte(static_cast<u8>(value | 128));
  byte(static_cast<u8>(value));
}

void ByteWriter::signed_whole(i64 value) { whole((static_cast<u64>(value) << 1) ^ static_cast<u64>(value >> 63)); }

void ByteWriter::raw(const void* data, std::size_t size) {
  bytes_.insert(bytes_.end(), static_cast<const u8*>(data), static_cast<const u8*>(data) + size);
}

void ByteWriter::block(ByteSpan data) {
  whole(data.size());
  raw(data.data(), data.size());
}

void ByteWriter::text(std::string_view value) { block({reinterpret_cast<const u8*>(value.data()), value.size()}); }

u64 ByteReader::whole() {
  u64 value = 0;
  for (int shift = 0; shift < 64; shift += 7) {
    const u64 next = byte();
    if (shift == 63 && next > 1) break;
    value |= (next & 127) << shift;
    if (next < 128) return value;
  }
  fail("The data holds a number of more than 64 bits.");
}

i64 ByteReader::signed_whole() {
  const u64 value = whole();
  return static_cast<i64>((value >> 1) ^ (0 - (value & 1)));
}

u64 ByteReader::key() {
  u64 value = 0;
  raw(&value, sizeof value);
  return value;
}

std::size_t ByteReader::count() {
  const u64 value = whole();
  if (value > left()) fail("The data ends early: it announces {} items, with {} bytes left.", value, left());
  return static_cast<std::size_t>(value);
}

ByteSpan ByteReader::take(std::size_t size) {
  if (size > left()) fail("The data ends early.");
  const ByteSpan taken = rest_.first(size);
  rest_ = rest_.subspan(size);
  return taken;
}

void ByteReader::raw(void* data, std::size_t size) {
  if (size > 0) std::memcpy(data, take(size).data(), size);
}

std::string_view ByteReader::text() {
  const ByteSpan data = block();
  return {reinterpret_cast<const char*>(data.data()), data.size()};
}

void Hasher::add(const void* data, std::size_t size) { add(detail::kernels().hash(data, size)); }

}  // namespace reprise
