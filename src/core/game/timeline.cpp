// The whole simulation as a value: saved, restored, forked, hashed, encoded and compared.

#include <algorithm>
#include <map>

#include <reprise/core/fork.hpp>

#include "core/game/state.hpp"
#include "core/schema/access.hpp"
#include "core/schema/catalog.hpp"

namespace reprise {

using detail::Box;
using detail::WorldAccess;

struct Snapshot::Contents {
  struct SavedWorld {
    std::string name;
    detail::StoreSnapshot store;
    std::vector<Box> resources;
  };

  u64 tick = 0;
  std::vector<SavedWorld> worlds;
};

Snapshot::Snapshot() = default;
Snapshot::Snapshot(const Snapshot& other)
    : contents_(other.contents_ ? std::make_unique<Contents>(*other.contents_) : nullptr) {}
Snapshot::Snapshot(Snapshot&& other) noexcept = default;
Snapshot::~Snapshot() = default;

Snapshot& Snapshot::operator=(Snapshot other) noexcept {
  contents_ = std::move(other.contents_);
  return *this;
}

u64 Snapshot::tick() const { return contents_ ? contents_->tick : 0; }

namespace {

constexpr std::string_view state_signature = "Reprise state";
constexpr u64 state_version = 1;

// A resource that has its defaults is the same as one that was never made. So asking for one changes nothing, and a
// restore need never free one that somebody holds.
void copy_resources(const std::vector<Box>& from, std::vector<Box>& to) {
  if (to.size() < from.size()) to.resize(from.size());
  for (std::size_t at = 0; at < to.size(); ++at) {
    if (at < from.size() && from[at].get()) {
      to[at] = from[at];
    } else if (to[at].get()) {
      to[at].type().assign(to[at].get(), to[at].type().initial);
    }
  }
}

/// Nothing, for one that is absent or has its defaults.
std::optional<u64> hash_if_set(const Box& resource) {
  if (!resource.get()) return {};
  Hasher hasher;
  detail::hash_values(resource.type(), resource.get(), 1, hasher);
  if (hasher.value() == resource.type().initial_hash) return {};
  hasher.add(resource.type().key);
  return hasher.value();
}

std::vector<const Box*> set_resources(const World& world) {
  std::vector<const Box*> found;
  for (const Box& resource : WorldAccess::resources(world)) {
    if (hash_if_set(resource)) found.push_back(&resource);
  }
  std::ranges::sort(found, {}, [](const Box* resource) { return std::string_view(resource->type().name); });
  return found;
}

u64 checksum(ByteSpan bytes) {
  Hasher hasher;
  hasher.add(bytes.data(), bytes.size());
  return hasher.value();
}

void decode_world(World& world, const World& like, ByteReader& reader) {
  if (reader.text() != world.name()) fail("Its worlds are not this game's.");
  WorldAccess::store(world).decode(reader, WorldAccess::store(like));
  WorldAccess::check_hierarchy(world);

  const std::vector<Box>& known = WorldAccess::resources(like);
  std::vector<Box>& resources = WorldAccess::resources(world);
  resources.clear();
  resources.resize(catalog_size(detail::Catalog::resources));
  for (std::size_t left = reader.count(); left > 0; --left) {
    const u32 index =
        read_identity(detail::Catalog::resources, reader, [&](u32 at) { return at < known.size() && known[at].get(); });
    const Box& resource = resources[index] = Box(catalog_type(detail::Catalog::resources, index));
    decode_exactly(resource.type(), resource.get(), reader);
  }
  const auto& clock = world.resource<detail::WorldClock>();
  if (clock.speed > 64 * detail::normal_speed || clock.progress >= detail::normal_speed)
    fail("Its clock is out of range.");
}

void compare_resources(const World& left, const World& right, std::vector<Difference>& found, std::size_t limit) {
  std::map<std::string_view, std::pair<const Type*, std::array<const void*, 2>>> by_name;
  for (const int side : {0, 1}) {
    for (const Box& resource : WorldAccess::resources(side == 0 ? left : right)) {
      if (!resource.get() || resource.type().look) continue;
      const Type& type = resource.type();
      auto& [known, values] =
          by_name.try_emplace(type.name, &type, std::array{type.initial, type.initial}).first->second;
      detail::check_name(type, known == &type ? nullptr : known);
      values[side] = resource.get();
    }
  }
  for (const auto& [name, both] : by_name) find_differences(*both.first, both.second[0], both.second[1], found, limit);
}

/// What the lists and texts inside a value hold.
std::size_t heap_bytes(const Type& type, const void* value) {
  std::size_t bytes = 0;
  if (type.plain || type.hash) return bytes;
  for (const Field& field : type.fields) bytes += heap_bytes(*field.type, detail::shifted(value, field.offset));
  if (type.kind == Kind::structure) return bytes;
  const Items items = type.items(value);
  if (!type.item) return items.count;
  for (std::size_t at = 0; at < items.count && !type.item->plain; ++at) {
    bytes += heap_bytes(*type.item, detail::shifted(items.data, at * type.item->size));
  }
  return bytes + items.count * type.item->size;
}

template <class T>
std::size_t capacity_bytes(const std::vector<T>& list) {
  return list.capacity() * sizeof(T);
}

}  // namespace

std::size_t Snapshot::bytes() const {
  if (!contents_) return 0;
  // What an allocator keeps beside each block.
  constexpr std::size_t block_overhead = 24;
  std::size_t total = sizeof(Contents) + capacity_bytes(contents_->worlds);
  for (const Contents::SavedWorld& world : contents_->worlds) {
    const detail::StoreSnapshot& store = world.store;
    total += capacity_bytes(store.lines) + capacity_bytes(store.free) + capacity_bytes(store.tables) +
             capacity_bytes(store.types) + capacity_bytes(store.watches) + capacity_bytes(world.resources);
    for (const Box& resource : world.resources) {
      if (resource.get()) total += block_overhead + resource.type().size + heap_bytes(resource.type(), resource.get());
    }
  }
  return total;
}

Snapshot Game::snapshot() const {
  Snapshot made;
  snapshot(made);
  return made;
}

void Game::snapshot(Snapshot& into) const {
  state_->require_whole("snapshot");
  if (!into.contents_) into.contents_ = std::make_unique<Snapshot::Contents>();
  into.contents_->tick = state_->ticks;
  into.contents_->worlds.resize(state_->worlds.size());
  auto saved = into.contents_->worlds.begin();
  for (const auto& each : state_->worlds) {
    saved->name = each->name();
    WorldAccess::store(*each).save(saved->store);
    copy_resources(WorldAccess::resources(*each), saved->resources);
    ++saved;
  }
}

void Game::restore(const Snapshot& snapshot) {
  state_->require_outside("restore");
  if (!snapshot.contents_) fail("This snapshot is empty. Fill it with game.snapshot() first.");
  const auto is_same = [](const auto& own, const auto& saved) { return own->name() == saved.name; };
  if (!std::ranges::equal(state_->worlds, snapshot.contents_->worlds, is_same)) {
    fail("This snapshot has other worlds than the game. Add every world before taking snapshots.");
  }
  start();
  auto saved = snapshot.contents_->worlds.begin();
  for (const auto& each : state_->worlds) {
    WorldAccess::store(*each).restore(saved->store);
    copy_resources(saved->resources, WorldAccess::resources(*each));
    ++saved;
  }
  state_->ticks = snapshot.tick();
  ++state_->restores;
  state_->outbox.rewind(state_->ticks);
}

Game Game::blank_fork() const {
  GameOptions options = state_->options;
  // The handler belongs to this game's host, and the fork may be on another thread.
  if (options.on_error) options.on_error = [](const std::string&) {};
  Game copy(std::make_unique<detail::GameState>(std::move(options)), nullptr);
  detail::GameState& state = *copy.state_;
  state.modules = state_->modules;
  state.tunables = state_->tunables;
  state.channels = state_->channels;
  state.started = true;
  std::ranges::copy_if(state_->services, std::back_inserter(state.services), &detail::ProvidedService::constant);
  for (const auto& each : state_->worlds) {
    WorldAccess::copy_systems(*each, state.make_world(each->name(), {each->space(), each->order()}));
  }
  return copy;
}

Game Game::fork() const {
  const Snapshot now = snapshot();
  Game copy = blank_fork();
  copy.restore(now);
  return copy;
}

Game fork_game(const World& world) { return WorldAccess::game(world).game->fork(); }

u64 Game::hash() const {
  state_->require_whole("hash");
  Hasher hasher;
  hasher.add(state_->ticks);
  for (const auto& each : state_->worlds) {
    WorldAccess::store(*each).hash(hasher);
    // A sum, because resources lie in the order of numbers that differ between builds.
    u64 resources = 0;
    for (const Box& resource : WorldAccess::resources(*each)) {
      if (resource.get() && !resource.type().look) resources += hash_if_set(resource).value_or(0);
    }
    hasher.add(resources);
  }
  return hasher.value();
}

Bytes Game::encode() const {
  state_->require_whole("encode");
  Bytes bytes;
  ByteWriter writer(bytes);
  writer.text(state_signature);
  writer.whole(state_version);
  writer.whole(state_->ticks);
  writer.whole(state_->worlds.size());
  for (const auto& each : state_->worlds) {
    writer.text(each->name());
    WorldAccess::store(*each).encode(writer);
    const std::vector<const Box*> resources = set_resources(*each);
    writer.whole(resources.size());
    for (const Box* resource : resources) {
      detail::write_identity(resource->type(), writer);
      encode_exactly(resource->type(), resource->get(), writer);
    }
  }
  writer.key(checksum(bytes));
  return bytes;
}

void Game::decode(ByteSpan bytes) {
  state_->require_outside("decode");
  start();
  // Reading into a fork leaves this game untouched if the bytes turn out bad.
  const Game draft = blank_fork();
  try {
    ByteReader reader(bytes);
    if (bytes.size() <= state_signature.size() || reader.byte() != state_signature.size() ||
        !std::ranges::equal(reader.take(state_signature.size()), state_signature)) {
      fail("It isn't one that Game::encode made.");
    }
    if (const u64 version = reader.whole(); version != state_version) {
      fail("It has format version {}, and this engine reads version {}. Update the game.", version, state_version);
    }
    if (ByteReader(bytes.last(sizeof(u64))).key() != checksum(bytes.first(bytes.size() - sizeof(u64)))) {
      fail("It is damaged or cut short: its checksum doesn't match.");
    }
    draft.state_->ticks = reader.whole();
    if (reader.whole() != state_->worlds.size()) fail("Its worlds are not this game's.");
    for (const auto& each : draft.state_->worlds) decode_world(*each, world(each->name()), reader);
    if (reader.left() != sizeof(u64)) fail("It doesn't end where it should.");
  } catch (const Error& error) {
    fail("This game state can't be read. {}", error.what());
  }
  restore(draft.snapshot());
}

std::vector<Difference> Game::differences(const Game& other, std::size_t limit) const {
  state_->require_whole("differences");
  other.state_->require_whole("differences");
  std::vector<Difference> found;
  if (ticks() != other.ticks())
    found.push_back({{}, {}, "(tick)", std::to_string(ticks()), std::to_string(other.ticks())});
  if (worlds().size() != other.worlds().size()) fail("These games have different worlds, so they can't be compared.");
  for (const auto& each : state_->worlds) {
    const World& twin = other.world(each->name());
    const std::size_t first = found.size();
    WorldAccess::store(*each).find_differences(WorldAccess::store(twin), found, limit);
    compare_resources(*each, twin, found, limit);
    for (std::size_t at = first; at < found.size(); ++at) found[at].world = each->name();
  }
  found.resize(std::min(found.size(), limit));
  return found;
}

}  // namespace reprise
