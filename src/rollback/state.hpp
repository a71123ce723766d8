#pragma once

// Peers agree on who plays without asking each other, because the room shows them all the same messages in the same
// order. A member's inputs are those that came before the view in which their connection had ended. The first member
// with a seat admits newcomers, at a tick that nobody can have confirmed, since its own input for it is yet to come.

#include <map>

#include <reprise/rollback.hpp>

#include "rollback/inputs.hpp"

namespace reprise {
namespace rollback {

/// The first byte of each message.
enum class Message : u8 {
  /// The sender's era and confirmed tick, the first tick, the sender's lead over each seat, and inputs to the end. A
  /// spectator's has none.
  inputs,
  /// A Member, and the tick that they play from.
  admit,
  /// A confirmed tick, and its hash.
  hash,
  /// These come in pieces.
  whole_game,
  desynced_game,
};

struct Member {
  bool operator==(const Member&) const = default;

  u16 number = 0;
  /// Of the connection that was admitted.
  u16 visit = 0;
  /// -1 watches.
  int seat = -1;
};

/// What one other player has sent.
struct Remote {
  std::array<Bytes, 2> pieces;
  /// A whole game, which counts once they admit this peer.
  Bytes offer;
  /// Input messages from before this peer was in the game.
  std::deque<Bytes> early;
  std::size_t early_bytes = 0;
  std::map<u64, u64> hashes;
  /// How far ahead of this peer's inputs they last said they were.
  double lead = 0;
  /// Since when they have been playing another game in this room, or 0.
  double rival_since_ms = 0;
  bool told_of_desync = false;
  bool reported = false;
};

struct Checkpoint {
  u64 hash;
  Snapshot snapshot;
};

/// Further than this past the confirmed tick, an input or an admission is refused.
inline constexpr u64 most_ticks_ahead = 2000;

}  // namespace rollback

class Rollback::State {
 public:
  State(Game& game, std::shared_ptr<RoomLink> link, RollbackOptions options);

  // playing.cpp
  void frame(double seconds, bool draw);

  // members.cpp
  [[nodiscard]] const rollback::Member* member(u16 number) const;
  [[nodiscard]] int seat() const { return member(me) ? member(me)->seat : -1; }

  Game confirmed;
  RollbackStats stats;
  u16 me = 0;

 private:
  // messages.cpp
  void join();
  void hear(ByteSpan bytes);
  void hear_message(u16 from, ByteSpan message);
  void hear_inputs(u16 from, ByteSpan message);
  void hear_piece(u16 from, rollback::Message kind, ByteReader& reader);
  void send(const Bytes& message, u16 to = 0);
  void send_in_pieces(rollback::Message kind, ByteSpan whole, u16 to);
  void send_inputs(bool at_once);
  void flush();

  // members.cpp
  void follow_view(RoomView view);
  void drop_out();
  void rejoin_in(double ms);
  void consider_beginning(const RoomPlayer& self);
  void begin(const RoomPlayer& self);
  void meet_rival(rollback::Remote& rival, u32 era, u64 tick);
  void lead();
  void seat_member(const rollback::Member& newcomer, u64 from_tick);
  void hear_admission(u16 from, ByteReader& reader);
  [[nodiscard]] Bytes whole_game() const;
  void take_game(ByteSpan bytes);
  [[nodiscard]] const rollback::Member* leader() const;
  void tell(const std::string& news) const;

  // playing.cpp
  [[nodiscard]] bool is_taken(int seat) const;
  /// The last tick for which every input is known.
  [[nodiscard]] u64 known_until() const;
  [[nodiscard]] Record record_for(u64 tick) const;
  void correct();
  void confirm();
  bool next(Record& record);
  [[nodiscard]] double lead_over(int seat) const;
  double pace();

  // desyncs.cpp
  void note_hash();
  void compare_hashes();
  void report_desync(u16 from, ByteSpan bytes);

  Game& game_;
  std::shared_ptr<RoomLink> link_;
  RollbackOptions options_;
  rollback::Layout layout_;

  RoomView view_;
  std::map<u16, rollback::Remote> remotes_;
  /// In the order they were admitted. It is empty while this peer is out of the game.
  std::vector<rollback::Member> members_;
  std::vector<rollback::SeatLog> logs_;
  /// For each seat: the last player to have had it, for whom it waits while the room holds their place.
  std::vector<PlayerId> holders_;
  /// Whose game this was at first, and whose it is that this peer may save. Each is a player's id, and a seed.
  u64 lineage_ = 0, own_lineage_ = 0;
  /// New whenever a peer begins to play on from its own state. Two in one room are rivals, and one gives way.
  u32 era_ = 0, yielded_to_ = 0;
  bool told_of_waiting_ = false;
  /// What the game ran with, in each tick after the confirmed one.
  std::deque<Record> guessed_;
  std::map<u64, rollback::Checkpoint> checkpoints_;
  Snapshot scratch_;

  std::deque<Bytes> queue_;
  Allowance budget_;
  u64 sent_until_ = 0;
  double now_ms_ = 0, sent_at_ms_ = 0, heard_at_ms_ = 0, rejoin_at_ms_ = 0;
  /// How many ticks this peer runs ahead of the others, smoothed.
  double ahead_ = 0;
  bool stopped_ = false;
};

}  // namespace reprise
