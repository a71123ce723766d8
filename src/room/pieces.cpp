#include <algorithm>
#include <utility>

#include <reprise/room/detail/pieces.hpp>

namespace reprise::detail {
namespace {

constexpr u8 first_piece = 1, last_piece = 2;

}  // namespace

std::vector<Bytes> cut_into_pieces(u8 kind, ByteSpan whole) {
  std::vector<Bytes> pieces;
  for (ByteSpan rest = whole; !rest.empty();) {
    const std::size_t size = std::min(rest.size(), piece_bytes);
    const auto place = static_cast<u8>((pieces.empty() ? first_piece : 0) | (size == rest.size() ? last_piece : 0));
    ByteWriter(pieces.emplace_back(Bytes{kind, place})).raw(rest.data(), size);
    rest = rest.subspan(size);
  }
  return pieces;
}

Bytes join_piece(Bytes& so_far, ByteSpan piece, std::size_t most_bytes, Refusals& refusals) {
  const auto refuse = [&](Refusal reason) {
    refusals.add(reason);
    return so_far = Bytes();
  };
  if (piece.size() < 2) return refuse(Refusal::malformed);
  const bool is_first = (piece[0] & first_piece) != 0;
  if (is_first) so_far.clear();
  if (!is_first && so_far.empty()) return refuse(Refusal::stale);
  if (so_far.size() + piece.size() - 1 > most_bytes) return refuse(Refusal::too_large);
  so_far.insert(so_far.end(), piece.begin() + 1, piece.end());
  return (piece[0] & last_piece) != 0 ? std::exchange(so_far, {}) : Bytes();
}

}  // namespace reprise::detail
