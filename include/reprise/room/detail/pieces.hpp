#pragma once

// A message that is too long for a room goes in pieces. Each is the sender's byte for that kind of message, a byte that
// is 1 for the first, 2 for the last or 3 for both, and its share of the whole.

#include <reprise/room/protocol.hpp>

namespace reprise::detail {

inline constexpr std::size_t piece_bytes = 16'000;

std::vector<Bytes> cut_into_pieces(u8 kind, ByteSpan whole);
/// Takes a piece without its first byte. Returns the whole after its last, and until then nothing. A piece that follows
/// none, or that takes the whole past `most_bytes`, is counted among the refusals, and `so_far` is dropped.
Bytes join_piece(Bytes& so_far, ByteSpan piece, std::size_t most_bytes, Refusals& refusals);

}  // namespace reprise::detail
