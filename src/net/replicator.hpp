#pragma once

#include "net/memory.hpp"
#include "net/rows.hpp"
#include "net/rules.hpp"

namespace reprise::net {

/// The first byte of what one peer sends another.
enum class Message : u8 {
  /// The low byte of the frame's number, and changes.
  own_changes,
  hosted_changes,
  /// The epoch, the frame's number, and a whole ledger.
  own_whole,
  hosted_whole,
  want_own,
  want_hosted,
  /// The epoch, the kind, a claim's serial number, and cells.
  call,
  /// The serial number, and a ClaimResult.
  answer,
  raw,
  /// Of any of the others.
  piece,
};

/// Which of the three ledgers that a peer may write.
enum class Book : u8 { own, hosted, secrets };

enum class Refresh : u8 {
  changes,
  /// Also undoes what this peer has written over.
  everything,
  /// For a new host: also takes, at once, the components that it writes from now on.
  inherit,
  /// Also takes, at once, all that this peer would write itself.
  restore,
};

/// A command: what the link received.
struct RoomPacket {
  Payload notice;
};

/// An effect: what it should send.
struct RoomPost {
  Payload request;
};

/// The module's work on one world. It holds no state of its own. Each group of calls has a file.
class Replicator final : public Naming {
 public:
  explicit Replicator(World& world);

  /// Numbers the entity if it is new.
  u64 id_of(Entity entity) override;
  Entity entity_of(u64 id) override;

  // connection.cpp
  void receive(const Record& record);
  void ask(RoomRequest request);
  void flush();

  // sending.cpp
  void send();

  // hosting.cpp
  void begin_epoch();

  // calls.cpp
  void send_message(std::size_t kind, const void* value);

 private:
  // connection.cpp
  void advance_clock();
  void take_command(const Command& command);
  void hear(ByteSpan bytes);
  void hear(RoomNotice notice);
  void hear_link(bool up);
  void hear_view(RoomView view);
  void follow_players();
  void join();
  void give_up_seat();
  void post(const Bytes& request);
  void enqueue(const RoomRequest& request);
  /// In pieces, if it is long.
  void enqueue(const Bytes& message, u16 to);
  void refuse(Refusal reason) { net_.stats.refusals.add(reason); }
  Peer* peer(u16 number);
  [[nodiscard]] bool has_company() const;

  // receiving.cpp
  void hear_message(u16 from, ByteSpan message, double at_ms);
  void hear_piece(Peer& from, ByteSpan piece, double at_ms);
  void hear_ledger(Peer& from, Message message, ByteReader& reader, double at_ms);
  std::optional<std::vector<u64>> read_ledger(Ledger& ledger, Book book, u16 from, ByteReader& reader);
  [[nodiscard]] std::optional<Refusal> check(const Row& row, Book book, u16 from) const;
  void ask_for_ledgers();

  // replicas.cpp
  Replica* replica(u64 id);
  Replica& add_replica(u64 id, Entity entity);
  /// Brings the world up to date with the ledgers' rows for this id.
  void refresh(u64 id, Refresh how, double at_ms);
  void refresh_all(const Ledger& ledger, Refresh how, double at_ms);
  void refresh_resource(std::size_t kind, bool restoring);
  void refresh_parts(Replica& copy, const Row& source, Refresh how, bool is_new, double at_ms);
  void create(const Row& source, Refresh how, double at_ms);
  /// Despawns this owner's entities that the ledger doesn't list.
  void drop_unlisted(u16 owner, const Ledger& ledger);
  void drop_everything();
  void reassert();
  /// Notes the row for another try if it names an entity that isn't here yet.
  void write(u64 id, Entity entity, std::size_t kind, CellSpan cells, const Mix& mix = {});

  // motion.cpp
  void show_jump(Entity entity);
  void follow(Replica& copy, std::size_t kind, CellSpan cells, bool at_once, bool again, double at_ms);
  void correct(Replica& copy, Track& track, CellSpan cells);
  void glide();
  void glide(Replica& copy, Track& track, double shown_ms);

  // sending.cpp
  Ledger& ledger_of(Book book);
  void take_stock();
  void send_frame(Book book, std::span<const u8> due);
  Bytes commit(Book book, const Changes& changes);
  void send_whole(Book book, u16 to);

  // drafting.cpp
  /// `due` says, for each kind, whether to read the world or to repeat the ledger.
  void draft(Book book, std::span<const u8> due, Draft& rows);
  void draft_entity(Book book, const Replica& copy, const Row* old, std::span<const u8> due, Cells& cells);
  void draft_part(std::size_t kind, Entity entity, const Row* old, bool due, Cells& cells);
  void redraft_spawn_only(Book book);
  [[nodiscard]] bool awaits_entity(u64 id);

  // budget.cpp
  void ration(Ledger& ledger, Changes& changes);

  // hosting.cpp
  void follow_host();
  void take_over();
  void adopt(u32 epoch);
  void restore_own();
  void keep(Book book);
  /// What the room kept, with its epoch, if that is a ledger.
  std::optional<std::pair<Ledger, u32>> take_kept(Book book);
  void settle_hosting();

  // calls.cpp
  void hear_call(Peer* from, ByteReader& reader, double at_ms);
  void hear_answer(ByteReader& reader);
  bool within_rate(std::vector<Allowance>& rates, std::size_t kind, double burst_seconds);
  void write_call(std::size_t kind, u32 serial, CellSpan cells, u16 to);
  void deliver(const Heard& call);
  void hold(Heard call);
  void settle_claims();
  void answer(const Heard& claim, ClaimResult result);
  void end_claim(const Pending& pending, ClaimResult result);
  /// False when it names an entity that isn't here.
  bool read_message(std::size_t kind, CellSpan cells, void* value);

  World& world_;
  const NetRules& rules_;
  NetState& net_;
  NetMemory& memory_;
  Seating& seat_;
  /// Set when an id or an entity has no counterpart.
  bool unnamed_ = false;
};

constexpr std::size_t most_cells(Book book) {
  return book == Book::own ? net_limits::player_numbers : net_limits::host_numbers;
}
/// The host has rows for the players' entities too, and for the resources.
inline std::size_t most_rows(Book book, const NetRules& rules) {
  return book == Book::own ? net_limits::entities : 2 * net_limits::entities + rules.states.size();
}

}  // namespace reprise::net
