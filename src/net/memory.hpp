#pragma once

// All that a peer remembers of the network. It is a resource, so snapshots, hashes and replays hold it.

#include <reprise/room/room.hpp>

#include "net/ledger.hpp"

namespace reprise::net {

/// Another player.
struct Peer {
  u16 number = 0;
  Ledger ledger;
  /// When a whole ledger may next be asked of them, and next be sent to them alone.
  double want_at_ms = 0;
  double answer_at_ms = 0;
  bool wants_own = false;
  bool wants_hosted = false;
  /// Of a long message.
  Payload pieces;
  /// For each kind of message.
  std::vector<Allowance> rates;
};

struct Sample {
  double at_ms = 0;
  Cells cells;
};

/// One component that someone else writes.
struct Track {
  u16 kind = 0;
  /// The newest is last. While there are more, the component is on its way to it.
  std::vector<Sample> samples;
  /// For a predicted one: the ticks left of its correction.
  int nudges = 0;
};

struct Replica {
  u64 id = 0;
  Entity entity;
  std::vector<Track> tracks;
};

/// A claim of this peer's that has no answer yet.
struct Pending {
  u16 kind = 0;
  u32 serial = 0;
  Cells cells;
  double until_ms = 0;
};

/// A call or a claim that waits for the host.
struct Heard {
  u16 kind = 0;
  u16 from = 0;
  u32 serial = 0;
  double at_ms = 0;
  Cells cells;
};

/// The pace of one value that the room keeps.
struct Keeping {
  double kept_at_ms = 0;
  /// When its share of the budget has paid for the last copy.
  double paid_at_ms = 0;
  bool stale = false;
  /// It has a new entity that lasts.
  bool urgent = false;
};

/// What is forgotten when the player gets a new seat.
struct Seating {
  u16 visit = 0;
  u32 last_id = 0;
  u32 term = 0;
  u32 match = 0;
  /// In the order of their ids.
  std::vector<Replica> replicas;
  std::vector<Peer> peers;
  /// Rows and resources that name an entity which hasn't arrived.
  std::vector<u64> unresolved;

  /// This player's entities; the host's, with its components on players' and the resources; and what only it has.
  Ledger own, hosted, secrets;
  bool own_whole_due = false;
  bool hosted_whole_due = false;
  double want_hosted_at_ms = 0;
  /// This peer writes `hosted` now.
  bool has_role = false;
  /// It was the last to, so its world is newer than the ledger.
  bool wrote_last = false;
  /// A new host waits until then at most for the players' entities.
  double takeover_ends_ms = 0;
  std::array<Keeping, 3> keepings;

  /// When each kind's changes are next sent.
  std::vector<double> due_ms;
  Allowance updates;
  /// Entities came or went, so a frame shouldn't wait for its turn.
  bool prompt = false;

  u32 last_serial = 0;
  std::vector<Pending> pending;
  std::vector<Heard> heard;
  std::vector<Allowance> rates;
  /// Calls and answers, which follow the next frame.
  std::vector<RoomRequest> letters;
};

struct NetMemory {
  bool started = false;
  bool held_still = false;
  bool link_up = false;
  /// Between a welcome and the view that follows it.
  u16 welcomed_as = 0;
  bool wants_room = false;
  JoinOptions joining;
  /// The code of the room to go back to, or of the one that the player was invited to.
  RoomKey last_room;
  bool invited = false;
  /// From this peer's own seed, which no other knows.
  Random random;
  Room solo;

  double local_ms = 0;
  /// The room's clock, less that.
  double offset_ms = 0;
  double now_ms = 0;

  /// Encoded requests that wait for the room's budget.
  std::vector<Payload> queue;
  Allowance bytes, messages;
  /// What the room kept of ledgers, until it is used.
  std::vector<RoomValue> kept;
  Seating seat;
};

}  // namespace reprise::net

namespace reprise {
extern template const Type& type_of<net::NetMemory>();
}
