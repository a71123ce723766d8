// Ids for new entities, and the frames of the ledgers that this peer writes.

#include <algorithm>
#include <utility>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

constexpr double answer_again_ms = 400;
/// While more requests than this wait for the room's budget, changes gather in the world and not in the queue.
constexpr std::size_t backlog = 8;

}  // namespace

Ledger& Replicator::ledger_of(Book book) {
  return book == Book::own ? seat_.own : book == Book::hosted ? seat_.hosted : seat_.secrets;
}

u64 Replicator::id_of(Entity entity) {
  const Networked* mark = std::as_const(world_).find<Networked>(entity);
  if (mark && mark->holder == entity) return mark->id;
  const bool hosted = mark && mark->owner == Networked::host;
  if (!mark || !net_.synced || (hosted && !seat_.wrote_last)) {
    unnamed_ |= world_.alive(entity);
    return 0;
  }
  if (!hosted && mark->owner != Networked::me && mark->owner != net_.me) {
    const u16 owner = mark->owner;
    world_.remove<Networked>(entity);
    fail("Player {}'s entities are spawned on their own peer. Here, give Networked::me or Networked::host.", owner);
  }
  Networked& made = world_.get<Networked>(entity);
  made.owner = hosted ? Networked::host : net_.me;
  made.id = make_id(net_.me, hosted, seat_.visit, ++seat_.last_id);
  made.holder = entity;
  add_replica(made.id, entity);
  seat_.prompt = true;
  return made.id;
}

/// Numbers the new entities, and forgets those that have gone.
void Replicator::take_stock() {
  world_.each([&](Entity entity, const Networked& mark) {
    if (mark.holder == entity || id_of(entity) != 0) return;
    world_.despawn(entity);
    refuse(Refusal::not_host);
  });
  std::erase_if(seat_.replicas, [&](const Replica& copy) {
    if (world_.has<Networked>(copy.entity)) return false;
    const u16 owner = owner_in(copy.id);
    const bool mine = owner == net_.me || (owner == 0 && seat_.wrote_last);
    seat_.prompt |= mine;
    const Peer* other = peer(owner);
    const Ledger* source = owner == 0 ? &seat_.hosted : other ? &other->ledger : nullptr;
    return mine || !source || !source->find(copy.id);
  });
}

void Replicator::send() {
  if (!net_.synced) return flush();
  take_stock();
  if (net_.link != LinkState::joined) return;
  const bool prompt = std::exchange(seat_.prompt, false) || !seat_.letters.empty();
  if (!net_.offline) {
    seat_.due_ms.resize(rules_.states.size());
    std::vector<u8> due(rules_.states.size());
    for (std::size_t kind = 0; kind < due.size(); ++kind) {
      const bool its_turn = memory_.local_ms >= seat_.due_ms[kind] && memory_.queue.size() <= backlog;
      // The half millisecond keeps a rate that divides the step's from slipping by a tick.
      if (its_turn) seat_.due_ms[kind] = memory_.local_ms + 1000 / rules_.states[kind].rate - 0.5;
      due[kind] = static_cast<u8>(its_turn || prompt || seat_.own_whole_due || seat_.hosted_whole_due);
    }
    for (const Book book : {Book::own, Book::secrets, Book::hosted}) {
      if ((book == Book::own || seat_.has_role) && std::ranges::count(due, 1) > 0) send_frame(book, due);
    }
    for (Peer& each : seat_.peers) {
      each.wants_hosted &= seat_.has_role;
      if (!(each.wants_own || each.wants_hosted) || memory_.local_ms < each.answer_at_ms ||
          memory_.queue.size() > backlog)
        continue;
      each.answer_at_ms = memory_.local_ms + answer_again_ms;
      if (each.wants_hosted) send_whole(Book::hosted, each.number);
      send_whole(Book::own, each.number);
      each.wants_own = each.wants_hosted = false;
    }
  }
  for (const RoomRequest& letter : std::exchange(seat_.letters, {})) enqueue(letter.data.bytes, letter.player);
  flush();
}

void Replicator::send_frame(Book book, std::span<const u8> due) {
  Ledger& ledger = ledger_of(book);
  Draft rows;
  draft(book, due, rows);
  Changes changes = compare(ledger, rows.wanted());
  const bool whole =
      book != Book::secrets && std::exchange(book == Book::own ? seat_.own_whole_due : seat_.hosted_whole_due, false);
  if (!whole && book != Book::secrets && has_company()) ration(ledger, changes);

  Keeping& keeping = seat_.keepings[static_cast<std::size_t>(book)];
  const auto lasts = [](const Wanted& row) { return row.cells[0] == 0; };
  keeping.urgent |= std::ranges::any_of(changes.added, lasts);
  keeping.stale |= !changes.empty();
  if (whole || (book == Book::secrets && !changes.added.empty())) keeping = {.stale = true, .urgent = true};
  const Bytes frame = changes.empty() ? Bytes() : commit(book, changes);
  // The room's copy goes first, so that it is never an epoch behind what peers have seen.
  keep(book);
  if (book == Book::secrets || !has_company()) return;
  net_.stats.updates_sent += changes.updates.size();
  if (whole) return send_whole(book, 0);
  if (!frame.empty()) enqueue(frame, 0);
}

/// Changes the ledger as its readers will, by reading the frame.
Bytes Replicator::commit(Book book, const Changes& changes) {
  Ledger& ledger = ledger_of(book);
  Bytes frame{static_cast<u8>(book == Book::own ? Message::own_changes : Message::hosted_changes),
              static_cast<u8>(++ledger.frames)};
  ByteWriter writer(frame);
  write_changes(ledger, changes, writer);
  ByteReader reader(ByteSpan(frame).subspan(2));
  try {
    read_changes(ledger, reader, most_cells(book), most_rows(book, rules_));
    // The rest of the host's rows are the players' share.
    const auto is_hosts = [](const Row& row) { return !is_resource(row.id) && owner_in(row.id) == 0; };
    if (!changes.added.empty() && std::cmp_greater(std::ranges::count_if(ledger.rows, is_hosts), net_limits::entities))
      fail("It holds too many entities.");
  } catch (const Error& error) {
    ledger.rows.clear();
    if (book != Book::secrets) (book == Book::own ? seat_.own_whole_due : seat_.hosted_whole_due) = true;
    fail(
        "This peer's world is too large to replicate. {} The limits are {} entities and {} numbers. Make some from a "
        "seed on every peer instead.",
        error.what(), net_limits::entities, most_cells(book));
  }
  return frame;
}

void Replicator::send_whole(Book book, u16 to) {
  redraft_spawn_only(book);
  Bytes message{static_cast<u8>(book == Book::own ? Message::own_whole : Message::hosted_whole)};
  ByteWriter writer(message);
  writer.whole(net_.epoch);
  writer.whole(ledger_of(book).frames);
  write_whole(ledger_of(book), writer);
  enqueue(message, to);
}

}  // namespace reprise::net
