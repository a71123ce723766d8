#include "net/rules.hpp"

#include <algorithm>

#include <reprise/core/detail/world_access.hpp>

namespace reprise {
namespace net {
namespace {

/// Raise it when a message's bytes change.
constexpr u64 protocol_version = 1;

void add_steps(const Type& type, Hasher& hasher) {
  for (const Field& field : type.fields) {
    hasher.add(hash_of(field.step) + static_cast<u64>(field.replicated));
    add_steps(*field.type, hasher);
  }
  if (type.item) add_steps(*type.item, hasher);
}

NetRules& open_rules(Game& game, const Type& type) {
  if (!game.provides<NetRules>()) fail("{} can't travel without Net. Call game.use(Net{{}}) first.", type.name);
  if (game.ticks() > 0) fail("{} comes too late: the game is running. Tell Net of it at set-up.", type.name);
  return const_cast<NetRules&>(game.service<const NetRules>());
}

template <class Kinds>
auto state_kind(Kinds& kinds, const Type& type) {
  return std::ranges::find(kinds, &type, [](const StateKind& kind) { return kind.access.type; });
}

}  // namespace

u64 NetRules::fingerprint() const {
  Hasher hasher;
  hasher.add(protocol_version);
  for (const StateKind& kind : states) {
    hasher.add(kind.access.type->layout);
    hasher.add(
        hash_of(std::array{kind.format.precision, kind.options.by_host ? 1.f : 0, kind.options.host_only ? 1.f : 0}));
    add_steps(*kind.access.type, hasher);
  }
  for (const detail::MessageKind& kind : messages) {
    hasher.add(kind.type->layout + static_cast<u64>(kind.style));
    add_steps(*kind.type, hasher);
  }
  return hasher.value();
}

const NetRules& rules_of(const World& world) {
  const Game& game = detail::game_of(world);
  if (!game.provides<NetRules>()) fail("This game has no Net. Call game.use(Net{{}}).");
  if (&game.world() != &world) fail("Net replicates the main world, and this is '{}'.", world.name());
  return game.service<const NetRules>();
}

}  // namespace net

void detail::add_state(Game& game, const StateAccess& access, const Replication& options) {
  const Type& type = *access.type;
  net::NetRules& rules = net::open_rules(game, type);
  if (net::state_kind(rules.states, type) != rules.states.end()) {
    fail("{} is already replicated. Say so once. Net does it for Transform, and add_prefab for its argument.",
         type.name);
  }
  if (!(options.priority > 0)) fail("{} has a priority of {}. Give one above 0.", type.name, options.priority);
  net::StateKind kind{access, options, type, type.send_rate > 0 ? type.send_rate : rules.options.rate};
  kind.options.by_host |= type.owner == Owner::host;
  if (options.predict && !kind.options.by_host) {
    fail("{} is written by its entity's owner, so there is nothing to predict. Add .by_host = true.", type.name);
  }
  if (rules.states.empty()) kind.format.precision = rules.options.precision;
  rules.states.push_back(std::move(kind));
}

void detail::add_builder(Game& game, const Type& type, std::function<void(World&, Entity)> build) {
  net::state_kind(net::open_rules(game, type).states, type)->build = std::move(build);
}

void detail::build_prefab(World& world, const Type& type, Entity entity) {
  const auto& kinds = net::rules_of(world).states;
  const auto kind = net::state_kind(kinds, type);
  if (kind == kinds.end() || !kind->build) {
    fail("There is no prefab for {0}. Call add_prefab(game, [](const {0}&) {{ return Prefab(...); }}).", type.name);
  }
  kind->build(world, entity);
}

void detail::add_message(Game& game, MessageKind kind) {
  std::vector<MessageKind>& kinds = net::open_rules(game, *kind.type).messages;
  if (std::ranges::count(kinds, kind.type, &MessageKind::type) > 0) {
    fail("{} is already a call, an event or a claim. Give each a struct of its own.", kind.type->name);
  }
  if (!(kind.rate > 0)) fail("{} has a rate of {}. Give one above 0.", kind.type->name, kind.rate);
  kinds.push_back(std::move(kind));
}

void detail::set_joining(Game& game, const JoinOptions& options, bool at_once) {
  Net& net = net::open_rules(game, type_of<JoinOptions>()).options;
  net.room = options;
  net.auto_join = at_once;
}

}  // namespace reprise
