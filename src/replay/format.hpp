#pragma once

// The replay file, which docs/replays.md describes.

#include <optional>

#include <reprise/replay/recorder.hpp>

namespace reprise::detail {

inline constexpr std::string_view replay_signature = "REPRISE-PLAY";

/// At Recorder::seal_offset.
struct Seal {
  u32 body_size;
  u32 checksum;
};
inline constexpr std::size_t replay_body_offset = Recorder::seal_offset + sizeof(Seal);

/// FNV-1a, which can be carried on a byte at a time and notices any one changed byte.
inline constexpr u32 empty_checksum = 0x811c9dc5;
inline u32 extend_checksum(u32 checksum, ByteSpan bytes) {
  for (const u8 byte : bytes) checksum = (checksum ^ byte) * 0x01000193;
  return checksum;
}

ReplayInfo info_of(const GameIdentity& identity, const Game& game);
void write_info(const ReplayInfo& info, ByteWriter& writer);
ReplayInfo read_info(ByteReader& reader);

void write_hash_entry(u64 hash, ByteWriter& writer);
void write_changes(const Record& record, std::vector<i32>& values, ByteWriter& writer);
/// `values` holds the last tick's, and is brought up to date.
inline void write_tick_entry(const Record& record, std::vector<i32>& values, ByteWriter& writer) {
  // Most ticks change nothing.
  record.commands.empty() && record.values == values ? writer.byte(1) : write_changes(record, values, writer);
}
/// Reads nothing unless the next entry is a hash.
std::optional<u64> read_hash_entry(ByteReader& reader);
void read_tick_entry(ByteReader& reader, std::vector<i32>& values, std::vector<Command>& commands);

}  // namespace reprise::detail
