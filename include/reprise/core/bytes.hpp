#pragma once

// The portable byte format under encoded values, games and replays: little-endian, with whole numbers as varints.

#include <span>
#include <string_view>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise {

using Bytes = std::vector<u8>;
using ByteSpan = std::span<const u8>;

/// Appends to `bytes`.
class ByteWriter {
 public:
  explicit ByteWriter(Bytes& bytes) : bytes_(bytes) {}

  void byte(u8 value) { bytes_.push_back(value); }
  void whole(u64 value);
  void signed_whole(i64 value);
  /// Always eight bytes: for keys and hashes.
  void key(u64 value) { raw(&value, sizeof value); }
  void raw(const void* data, std::size_t size);
  /// The size, then the bytes.
  void block(ByteSpan data);
  void text(std::string_view value);

 private:
  Bytes& bytes_;
};

/// Reads what a ByteWriter wrote. Throws when the data ends early or can't be what was written.
class ByteReader {
 public:
  explicit ByteReader(ByteSpan bytes) : rest_(bytes) {}

  u8 byte() { return take(1)[0]; }
  u64 whole();
  i64 signed_whole();
  u64 key();
  /// A number of items that each take a byte or more, checked against what is left before anyone allocates for it.
  std::size_t count();
  ByteSpan take(std::size_t size);
  void raw(void* data, std::size_t size);
  ByteSpan block() { return take(count()); }
  std::string_view text();

  [[nodiscard]] bool done() const { return rest_.empty(); }
  [[nodiscard]] std::size_t left() const { return rest_.size(); }

 private:
  ByteSpan rest_;
};

/// Folds numbers and runs of bytes, in order, into one hash that is the same in every build.
class Hasher {
 public:
  void add(u64 number) {
    state_ = (state_ ^ number) * 0x9e3779b97f4a7c15;
    state_ = (state_ ^ (state_ >> 32)) * 0xd6e8feb86659fd93;
    state_ ^= state_ >> 29;
  }
  void add(const void* data, std::size_t size);
  [[nodiscard]] u64 value() const { return state_; }

 private:
  u64 state_ = 0x5245505249534521;
};

}  // namespace reprise
