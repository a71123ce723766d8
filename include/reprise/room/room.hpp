#pragma once

#include <optional>

#include <reprise/room/protocol.hpp>

namespace reprise {

/// Why a connection ended, which decides how long its seat is held.
enum class Absence : u8 { reload, drop };

/// An encoded RoomNotice, and who should get it.
struct RoomLetter {
  std::vector<PlayerId> to;
  Payload notice;
};

/// What the host of a ranked room reported.
struct Ranking {
  u32 match = 0;
  std::vector<RankedPlayer> players;
};

namespace detail {
/// What a room knows of a player and tells nobody.
struct Place {
  u64 held_until_ms = 0;
  Allowance bytes;
  Allowance messages;
  Allowance joins;
  /// Over the budget since they were last told so.
  bool overspent = false;
};
}  // namespace detail

/// One room's rules. It has no socket or clock: call `advance` with the time, tell it what happened, and carry away
/// `letters`. It is plain data, so an offline game keeps one in its world.
struct Room {
  static Room open(const JoinOptions& options, u64 seed);

  /// Milliseconds since it opened.
  void advance(u64 to_ms);
  /// Takes a seat, or the one held for them. Otherwise gives the reason, for the player to read.
  std::optional<std::string> join(const PlayerProfile& profile, u64 game);
  /// Any bytes at all. What is refused is counted, and changes nothing.
  void receive(const PlayerId& from, ByteSpan request);
  void disconnect(const PlayerId& player, Absence why);
  void leave(const PlayerId& player);
  /// As the host's own requests do. For whoever runs the room.
  void give_host(u16 number);
  void end_match();

  RoomView view;
  std::vector<RoomValue> values;
  std::vector<RoomLetter> letters;
  /// Of the latest ranked match.
  Ranking ranking;
  Refusals refusals;
  u64 now_ms = 0;

  /// In step with `view.players`.
  std::vector<detail::Place> places;
  /// In a ranked room: all who have taken part in this match.
  std::vector<PlayerProfile> entrants;
  Random random;
  u16 last_number = 0;
  u64 beat_at_ms = 0;
};

extern template const Type& type_of<Room>();

}  // namespace reprise
