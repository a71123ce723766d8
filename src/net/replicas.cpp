// From ledgers to the world: which entities there are, and whose row decides each component.

#include <algorithm>

#include "net/replicator.hpp"

namespace reprise::net {
namespace {

/// How often each row is written again, over whatever this peer's own rules did to it.
constexpr u64 reassert_ticks = 30;

const Row* usable(const Ledger& ledger, u64 id) {
  const Row* row = ledger.find(id);
  return row && !row->refused ? row : nullptr;
}

}  // namespace

Replica* Replicator::replica(u64 id) {
  const auto found = std::ranges::lower_bound(seat_.replicas, id, {}, &Replica::id);
  return found != seat_.replicas.end() && found->id == id ? &*found : nullptr;
}

Replica& Replicator::add_replica(u64 id, Entity entity) {
  Replica* old = replica(id);
  if (old) return *old = {id, entity};
  return *seat_.replicas.insert(std::ranges::lower_bound(seat_.replicas, id, {}, &Replica::id), {id, entity});
}

Entity Replicator::entity_of(u64 id) {
  const Replica* copy = replica(id);
  if (copy && world_.alive(copy->entity)) return copy->entity;
  unnamed_ |= id != 0;
  return {};
}

void Replicator::write(u64 id, Entity entity, std::size_t kind, CellSpan cells, const Mix& mix) {
  unnamed_ = false;
  const StateKind& state = rules_.states[kind];
  unflatten(state.format, state.access.edit(world_, entity), cells, *this, mix);
  if (unnamed_) seat_.unresolved.push_back(id);
}

void Replicator::refresh_all(const Ledger& ledger, Refresh how, double at_ms) {
  for (const Row& row : ledger.rows) {
    if (!row.refused) refresh(row.id, how, at_ms);
  }
}

void Replicator::refresh_resource(std::size_t kind, bool restoring) {
  if (kind >= rules_.states.size() || !rules_.states[kind].access.is_resource) return;
  if (!restoring && (seat_.has_role || seat_.wrote_last)) return;
  const bool secret = rules_.states[kind].options.host_only;
  if (const auto cells = part_of(usable(secret ? seat_.secrets : seat_.hosted, kind), kind)) {
    write(kind, {}, kind, *cells);
  } else if (secret) {
    rules_.states[kind].access.remove(world_, {});
  }
}

void Replicator::refresh(u64 id, Refresh how, double at_ms) {
  if (is_resource(id))
    return refresh_resource(static_cast<std::size_t>(std::min<u64>(id, 0xffff)), how == Refresh::restore);
  const u16 owner = owner_in(id);
  const Peer* other = peer(owner);
  if (owner != 0 && owner != net_.me && !other) return;
  if (owner == 0 && seat_.wrote_last && how != Refresh::restore) return;
  const Row* source = (owner == 0 ? seat_.hosted : other ? other->ledger : seat_.own).find(id);
  Replica* copy = replica(id);
  const bool here = copy && world_.has<Networked>(copy->entity);
  if (!source) {
    // Its replica goes when stock is next taken.
    if (here && owner != net_.me) world_.despawn(copy->entity);
    return;
  }
  if (source->refused || (copy && has_flag(*source, spawn_only_flag))) return;
  if (here) {
    refresh_parts(*copy, *source, how, false, at_ms);
  } else if (owner != net_.me || how == Refresh::restore) {
    create(*source, how, at_ms);
  }
}

void Replicator::create(const Row& source, Refresh how, double at_ms) {
  const Entity entity = world_.spawn(
      Networked{owner_in(source.id), has_flag(source, spawn_only_flag), has_flag(source, ephemeral_flag), source.id});
  world_.get<Networked>(entity).holder = entity;
  refresh_parts(add_replica(source.id, entity), source, how, true, at_ms);
  bool built = false;
  for (const StateKind& kind : rules_.states) {
    if (kind.access.is_resource || !kind.access.find(world_, entity)) continue;
    if (kind.access.type->on_add) kind.access.type->on_add(world_, entity);
    if (kind.build) kind.build(world_, entity);
    built |= kind.build || kind.access.type->on_add;
  }
  if (built && world_.has<Networked>(entity)) refresh_parts(*replica(source.id), source, how, true, at_ms);
}

void Replicator::refresh_parts(Replica& copy, const Row& source, Refresh how, bool is_new, double at_ms) {
  const u16 owner = owner_in(copy.id);
  const bool anew = is_new || how == Refresh::restore;
  const bool inherits = anew || how == Refresh::inherit;
  const bool reads_owner = anew || owner != net_.me;
  const Row* decided = owner == 0 ? &source : usable(seat_.hosted, copy.id);
  const Row* secret = usable(seat_.secrets, copy.id);

  const auto jumps = static_cast<u8>(source.cells[1]);
  const bool jumped = reads_owner && std::exchange(world_.get<Networked>(copy.entity).jumps, jumps) != jumps;
  if (jumped && !is_new) show_jump(copy.entity);

  for (std::size_t index = 0; index < rules_.states.size(); ++index) {
    const StateKind& kind = rules_.states[index];
    if (kind.access.is_resource) continue;
    // Whose row has the say. With none, the component stays as it is.
    const Row* row = reads_owner ? &source : nullptr;
    if (kind.options.host_only) {
      // No player's row, nor the host's public one, has such a part: those take the component away.
      row = !seat_.wrote_last ? &source : inherits ? secret : nullptr;
    } else if (kind.options.by_host) {
      row = seat_.wrote_last && !inherits ? nullptr : decided ? decided : is_new ? &source : nullptr;
    }
    if (!row) continue;
    if (const auto cells = part_of(row, index)) {
      const bool had = kind.access.find(world_, copy.entity) != nullptr;
      const bool hosts = kind.options.by_host || kind.options.host_only;
      follow(copy, index, *cells, anew || jumped || !had || (inherits && hosts), how != Refresh::changes, at_ms);
      if (!had && !is_new && kind.access.type->on_add) kind.access.type->on_add(world_, copy.entity);
    } else {
      if (kind.access.find(world_, copy.entity)) kind.access.remove(world_, copy.entity);
      std::erase_if(copy.tracks, [&](const Track& track) { return track.kind == index; });
    }
  }
}

void Replicator::drop_unlisted(u16 owner, const Ledger& ledger) {
  world_.each([&](Entity entity, const Networked& mark) {
    if (mark.owner == owner && (mark.holder != entity || !ledger.find(mark.id))) world_.despawn(entity);
  });
}

void Replicator::drop_everything() {
  world_.each<With<Networked>>([&](Entity entity) { world_.despawn(entity); });
  seat_.replicas.clear();
  seat_.unresolved.clear();
}

void Replicator::reassert() {
  if (!net_.synced || net_.offline) return;
  std::vector<u64> due = std::exchange(seat_.unresolved, {});
  std::ranges::sort(due);
  due.erase(std::unique(due.begin(), due.end()), due.end());
  const u64 turn = world_.time().tick % reassert_ticks;
  for (u64 kind = turn; kind < rules_.states.size(); kind += reassert_ticks) due.push_back(kind);
  for (std::size_t at = turn; at < seat_.replicas.size(); at += reassert_ticks) due.push_back(seat_.replicas[at].id);
  for (const u64 id : due) refresh(id, Refresh::everything, memory_.now_ms);
}

}  // namespace reprise::net
