// What outlasts a host or a reload: taking over, epochs, and the ledgers that the room keeps.

#include <algorithm>

#include <reprise/net/detail/reseed.hpp>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

constexpr double takeover_ms = 1500;
/// A whole ledger comes by itself after a new host or epoch. It is asked for only after this long.
constexpr double patience_ms = 500;
constexpr double keep_again_ms = 500;
/// Of the room's budget, for each ledger.
constexpr double keeping_bytes_a_second = 0.1 * room_limits::bytes_a_second;

constexpr std::array<std::string_view, 3> keys{"net.own", "net.hosted", "net.secrets"};

}  // namespace

void Replicator::follow_host() {
  const bool was_synced = std::exchange(seat_.hosted.synced, false);
  seat_.want_hosted_at_ms = was_synced ? memory_.local_ms + patience_ms : 0;
  seat_.has_role = false;
  seat_.heard.clear();
  if (net_.room.host == net_.me) take_over();
  for (const Pending& claim : seat_.pending) write_call(claim.kind, claim.serial, claim.cells, RoomRequest::to_host);
}

/// From the newest of this peer's own world, its copy of the last host's ledger, and the room's.
void Replicator::take_over() {
  auto kept = take_kept(Book::hosted);
  auto secrets = take_kept(Book::secrets);
  const auto age = [](const Ledger& ledger) { return std::pair(ledger.term, ledger.frames); };
  if (kept && age(kept->first) > age(seat_.hosted)) {
    seat_.hosted = std::move(kept->first);
    seat_.wrote_last = false;
    adopt(kept->second);
  }
  if (!net_.synced) adopt(net_.room.term & 0xff);

  seat_.has_role = true;
  if (!std::exchange(seat_.wrote_last, true) && seat_.hosted.term != 0) {
    // Only the last host drew from its streams, so ours would repeat what it drew.
    detail::reseed_worlds(world_, hash_of(std::array<u64, 2>{net_.room.match.seed, net_.room.term}));
    seat_.secrets = secrets ? std::move(secrets->first) : Ledger();
    drop_unlisted(Networked::host, seat_.hosted);
    // The second time, every entity that a row names is there.
    for (int pass = 0; pass < 2; ++pass) {
      for (u64 kind = 0; kind < rules_.states.size(); ++kind) refresh(kind, Refresh::restore, memory_.now_ms);
      for (const Row& row : seat_.hosted.rows) {
        refresh(row.id, owner_in(row.id) == 0 ? Refresh::restore : Refresh::inherit, memory_.now_ms);
      }
    }
  }
  std::erase_if(seat_.hosted.rows, [](const Row& row) { return row.refused; });
  seat_.hosted.term = net_.room.term;
  seat_.hosted.synced = seat_.hosted_whole_due = true;
  seat_.takeover_ends_ms = memory_.local_ms + takeover_ms;
}

void Replicator::settle_hosting() {
  const auto is_missing = [&](const Peer& each) {
    return !each.ledger.synced && net_.room.find(each.number)->connected;
  };
  if (seat_.has_role && std::ranges::none_of(seat_.peers, is_missing)) seat_.takeover_ends_ms = 0;
  net_.hosting = seat_.has_role && memory_.local_ms >= seat_.takeover_ends_ms && !net_.paused();
}

/// The term in an epoch's low byte keeps two hosts from ever making the same one.
void Replicator::begin_epoch() {
  if (!seat_.has_role) fail("Only the host begins an epoch. Ask is_host(world) first, or use on_host.");
  adopt(((net_.epoch >> 8) + 1) << 8 | (net_.room.term & 0xff));
  seat_.hosted.rows.clear();
  seat_.hosted_whole_due = true;
}

void Replicator::adopt(u32 epoch) {
  const bool first = !std::exchange(net_.synced, true);
  if (std::exchange(net_.epoch, epoch) == epoch && !first) return;
  seat_.own_whole_due = true;
  if (first) return restore_own();
  drop_everything();
  seat_.own.rows.clear();
  seat_.heard.clear();
  for (Peer& each : seat_.peers) {
    each.ledger = {};
    each.want_at_ms = memory_.local_ms + patience_ms;
  }
  for (const Pending& claim : std::exchange(seat_.pending, {})) end_claim(claim, ClaimResult::lost);
}

/// A game that has spawned this player's entities again by itself doesn't get the old ones too.
void Replicator::restore_own() {
  auto kept = take_kept(Book::own);
  bool has_own = false;
  world_.each([&](const Networked& mark) { has_own |= mark.owner != Networked::host; });
  if (!kept || kept->second != net_.epoch || has_own) return;
  seat_.own = std::move(kept->first);
  for (int pass = 0; pass < 2; ++pass) refresh_all(seat_.own, Refresh::restore, memory_.now_ms);
  std::erase_if(seat_.own.rows, [](const Row& row) { return row.refused; });
}

void Replicator::keep(Book book) {
  Keeping& keeping = seat_.keepings[static_cast<std::size_t>(book)];
  // The public ledgers are with the other peers too, but only the room has the secrets.
  const double wait_ms = keeping.urgent || book == Book::secrets ? 0 : keep_again_ms;
  if (!keeping.stale || memory_.local_ms < std::max(keeping.paid_at_ms, keeping.kept_at_ms + wait_ms)) return;
  if (book != Book::secrets) redraft_spawn_only(book);
  const Ledger& ledger = ledger_of(book);
  Bytes bytes;
  ByteWriter writer(bytes);
  writer.whole(net_.epoch);
  writer.whole(ledger.term);
  writer.whole(ledger.frames);
  write_whole(ledger, writer, [](const Row& row) { return !has_flag(row, ephemeral_flag); });
  keeping = {memory_.local_ms, memory_.local_ms + 1000 * static_cast<double>(bytes.size()) / keeping_bytes_a_second};
  if (bytes.size() > net_limits::kept_bytes) {
    if (book == Book::secrets) {
      fail("The host's own state takes {} bytes, and the room keeps {}. Make it smaller, or rebuild it from a seed.",
           bytes.size(), net_limits::kept_bytes);
    }
    refuse(Refusal::too_large);
    bytes.clear();
  }
  enqueue(RoomRequest::set(book == Book::own ? ValueScope::own : ValueScope::host, keys[static_cast<std::size_t>(book)],
                           std::move(bytes)));
}

std::optional<std::pair<Ledger, u32>> Replicator::take_kept(Book book) {
  const ValueScope scope = book == Book::own ? ValueScope::own : ValueScope::host;
  const auto found = std::ranges::find_if(memory_.kept, [&](const RoomValue& value) {
    return value.scope == scope && value.key == keys[static_cast<std::size_t>(book)];
  });
  if (found == memory_.kept.end()) return {};
  const Bytes bytes = std::move(found->data.bytes);
  memory_.kept.erase(found);
  ByteReader reader(bytes);
  std::pair<Ledger, u32> kept;
  try {
    kept.second = static_cast<u32>(reader.whole());
    kept.first.term = static_cast<u32>(reader.whole());
    kept.first.frames = reader.whole();
  } catch (const Error&) {
    refuse(Refusal::malformed);
    return {};
  }
  if (!read_ledger(kept.first, book, net_.me, reader)) return {};
  return kept;
}

}  // namespace reprise::net
