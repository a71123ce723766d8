// From the world to rows.

#include "net/replicator.hpp"

namespace reprise::net {

/// No change to these rows is ever sent, so a newcomer can be given them as they are now.
void Replicator::redraft_spawn_only(Book book) {
  for (Row& row : ledger_of(book).rows) {
    const Replica* copy = has_flag(row, spawn_only_flag) ? replica(row.id) : nullptr;
    if (!copy || !world_.has<Networked>(copy->entity)) continue;
    row.cells.clear();
    draft_entity(book, *copy, nullptr, {}, row.cells);
  }
}

/// A new host may not have a player's entity yet. Its row waits for it.
bool Replicator::awaits_entity(u64 id) {
  const Peer* owner = is_resource(id) ? nullptr : peer(owner_in(id));
  return owner && (!owner->ledger.synced || owner->ledger.find(id));
}

void Replicator::draft(Book book, std::span<const u8> due, Draft& rows) {
  const Ledger& ledger = ledger_of(book);
  rows.cells.reserve(ledger.rows.size() * 24);
  bool has_parts = book != Book::secrets, has_parts_for_players = false;
  for (std::size_t kind = 0; kind < rules_.states.size() && book != Book::own; ++kind) {
    const StateKind& state = rules_.states[kind];
    if (state.options.host_only != (book == Book::secrets)) continue;
    has_parts |= !state.access.is_resource;
    has_parts_for_players |= !state.access.is_resource && (state.options.by_host || state.options.host_only);
    if (!state.access.is_resource) continue;
    rows.cells.insert(rows.cells.end(), row_head, 0);
    const Row* old = ledger.find(kind);
    draft_part(kind, {}, old, !old || due[kind] != 0, rows.cells);
    rows.end_row(kind);
  }

  auto old = ledger.rows.begin();
  const auto pass_rows_before = [&](u64 id) {
    for (; old != ledger.rows.end() && old->id < id; ++old) {
      if (book == Book::own || !awaits_entity(old->id)) continue;
      rows.cells.insert(rows.cells.end(), old->cells.begin(), old->cells.end());
      rows.end_row(old->id);
    }
  };
  // Each player has an equal share of the host's ledger, so that none can fill it. Their ids lie together.
  struct Share {
    u16 owner = 0;
    std::size_t rows = 0, cells = 0;
    bool refused = false;
  } share;
  const std::size_t players = seat_.peers.size() + 1;
  // Flattening may name an entity, but none is new since stock was taken, so the replicas stay as they are.
  for (const Replica& copy : seat_.replicas) {
    const u16 owner = owner_in(copy.id);
    const bool belongs = book == Book::own ? owner == net_.me : owner == 0 ? has_parts : has_parts_for_players;
    const Networked* mark = belongs ? std::as_const(world_).find<Networked>(copy.entity) : nullptr;
    if (!mark || (mark->spawn_only && book != (owner == 0 ? Book::hosted : Book::own))) continue;
    pass_rows_before(copy.id);
    const Row* row = old != ledger.rows.end() && old->id == copy.id ? &*old++ : nullptr;
    const std::size_t start = rows.cells.size();
    draft_entity(book, copy, row, due, rows.cells);
    if (owner != 0 && owner != share.owner) share = {owner};
    if (owner != 0) share.cells += rows.cells.size() - start;
    const bool is_over =
        book != Book::own && owner != 0 &&
        (++share.rows > net_limits::entities / players || share.cells > net_limits::host_numbers / 2 / players);
    if (is_over && !std::exchange(share.refused, true)) refuse(Refusal::too_large);
    const bool is_empty = book == Book::secrets && rows.cells.size() == start + row_head;
    is_over || is_empty ? rows.cells.resize(start) : rows.end_row(copy.id);
  }
  pass_rows_before(~u64{0});
}

void Replicator::draft_entity(Book book, const Replica& copy, const Row* old, std::span<const u8> due, Cells& cells) {
  const auto& mark = std::as_const(world_).get<Networked>(copy.entity);
  if (old && mark.spawn_only) {
    cells.insert(cells.end(), old->cells.begin(), old->cells.end());
    return;
  }
  const bool is_source = book == (mark.owner == Networked::host ? Book::hosted : Book::own);
  cells.push_back(!is_source ? 0 : (mark.spawn_only ? spawn_only_flag : 0) | (mark.ephemeral ? ephemeral_flag : 0));
  cells.push_back(is_source ? mark.jumps : 0);
  const bool jumped = old && (old->cells.size() < row_head || old->cells[1] != cells.back());
  for (std::size_t kind = 0; kind < rules_.states.size(); ++kind) {
    const Replication& options = rules_.states[kind].options;
    if (rules_.states[kind].access.is_resource || options.host_only != (book == Book::secrets)) continue;
    if (book == Book::hosted && !is_source && !options.by_host) continue;
    // In a player's own row, the host's components stay as they were spawned.
    const bool frozen = book == Book::own && options.by_host;
    draft_part(kind, copy.entity, old, !old || (!frozen && (jumped || due[kind] != 0)), cells);
  }
}

void Replicator::draft_part(std::size_t kind, Entity entity, const Row* old, bool due, Cells& cells) {
  const StateKind& state = rules_.states[kind];
  const void* value = due ? state.access.find(world_, entity) : nullptr;
  const std::optional<CellSpan> kept = due ? std::nullopt : part_of(old, kind);
  if (!value && !kept) return;
  cells.push_back(static_cast<i64>(kind));
  cells.push_back(0);
  const std::size_t start = cells.size();
  if (kept) cells.insert(cells.end(), kept->begin(), kept->end());
  if (value) flatten(state.format, value, *this, cells);
  cells[start - 1] = static_cast<i64>(cells.size() - start);
}

}  // namespace reprise::net
