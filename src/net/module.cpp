#include <algorithm>

#include <reprise/core/detail/world_access.hpp>
#include <reprise/net/detail/reseed.hpp>

#include "net/local_platform.hpp"
#include "net/replicator.hpp"

namespace reprise {

using net::Replicator;

namespace {

struct Connection {
  std::shared_ptr<RoomLink> link;
};

/// A world that takes no step in this tick still has to answer its peers.
void send_while_frozen(World& world) {
  if (world.resource<net::NetMemory>().held_still) world.set_time_scale(0);
  if (world.time().scale < 1) Replicator(world).send();
}

void mark_teleport(World& world, Entity entity) {
  if (world.has<Networked>(entity) && owns(world, entity)) ++world.get<Networked>(entity).jumps;
}

}  // namespace

void Net::install(Game& game) const {
  if (!(rate > 0) || !(delay_seconds >= 0) || !(extrapolate_seconds >= 0) || !(precision >= 0)) {
    fail("Net's rate must be above 0, and its delay, extrapolation and precision 0 or more.");
  }
  if (!(budget_share > 0 && budget_share <= 0.7f))
    fail("Net's budget_share is {}. Give one above 0, up to 0.7.", budget_share);
  if (const auto problem = validate(room)) throw Error(*problem);
  net::NetRules rules{*this};
  if (precision == 0) rules.options.precision = game.world().space() == Space::pixels2d ? 0.25f : 0.01f;
  game.provide<const net::NetRules>(std::move(rules));
  replicate<Transform>(game, {.snap = snap});
  game.provide<const detail::TeleportSender>(detail::TeleportSender{mark_teleport});
  net::add_platform(game);

  game.system("net.receive", Stage::fixed,
              [](World& world, const Record& record) { Replicator(world).receive(record); })
      .every_tick()
      .first();
  game.system("net.frozen", Stage::fixed, send_while_frozen).every_tick().last().after("action.pace");
  game.system("net.send", Stage::fixed, [](World& world) { Replicator(world).send(); }).last();
}

void connect(Game& game, std::shared_ptr<RoomLink> link, const RoomKey& code) {
  if (!game.uses(Net::name)) fail("This game can't join a room without Net. Call game.use(Net{{}}) first.");
  if (!game.provides<Connection>()) {
    Connection& connection = game.provide<Connection>();
    game.on([&connection](const net::RoomPost& post) { connection.link->send(post.request.bytes); });
    // The Game may move, but its world stays.
    game.add_source([&connection, &world = game.world()](Record&) {
      for (Bytes& notice : connection.link->take()) detail::game_of(world).send(net::RoomPacket{{std::move(notice)}});
    });
  }
  game.service<Connection>().link = std::move(link);
  game.send(net::RoomPacket{{encode(RoomNotice{.tell = Tell::link_down, .key = code})}});
}

bool is_host(const World& world) { return world.resource<NetState>().hosting; }

u16 owner_of(const World& world, Entity entity) {
  const auto* mark = world.find<Networked>(entity);
  const auto& net = world.resource<NetState>();
  return !mark || mark->owner == Networked::me ? net.me : mark->owner == Networked::host ? net.room.host : mark->owner;
}

bool owns(const World& world, Entity entity) {
  const auto* mark = world.find<Networked>(entity);
  if (mark && mark->owner == Networked::host) return is_host(world);
  return world.alive(entity) && owner_of(world, entity) == world.resource<NetState>().me;
}

void ask_room(World& world, RoomRequest request) { Replicator(world).ask(std::move(request)); }
Random& secret_random(World& world) { return world.resource<net::NetMemory>().random; }
void new_epoch(World& world) { Replicator(world).begin_epoch(); }

void detail::reseed_worlds(World& world, u64 seed) {
  for (const World* each : game_of(world).worlds()) world.sibling(each->name()).reseed(seed);
}

bool detail::is_packet(const Command& command) { return command.type == type_of<net::RoomPacket>().key; }

void detail::send_message(World& world, MessageStyle style, const Type& type, const void* value) {
  const std::vector<MessageKind>& kinds = net::rules_of(world).messages;
  const auto kind = std::ranges::find(kinds, &type, &MessageKind::type);
  if (kind == kinds.end() || kind->style != style) {
    constexpr std::array adders{"add_call", "add_event", "add_claim"};
    fail("Net doesn't know {0} in that way. Call {1}<{0}>(game) at set-up.", type.name,
         adders[static_cast<std::size_t>(style)]);
  }
  Replicator(world).send_message(static_cast<std::size_t>(kind - kinds.begin()), value);
}

}  // namespace reprise
