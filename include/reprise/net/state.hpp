#pragma once

#include <reprise/content/teleport.hpp>
#include <reprise/core/system.hpp>
#include <reprise/room/protocol.hpp>

namespace reprise {

/// Makes an entity appear on every peer, with its replicated components. Give it to entities that have no parent.
struct Networked {
  static constexpr u16 host = 0;
  static constexpr u16 me = 0xffff;

  /// Whose peer simulates it: `host`, or `me`, which becomes this player's number.
  u16 owner = host;
  /// Sent once, as a shell might be. Every peer then moves its own copy, and may end it before the owner does.
  bool spawn_only = false;
  /// Not brought back after a reload.
  bool ephemeral = false;

  /// The same on every peer. The engine sets this and the rest.
  u64 id = 0;
  Entity holder;
  u8 jumps = 0;
};

enum class LinkState : u8 { connecting, joined, reconnecting, turned_away, left };

struct NetStats {
  u64 bytes_sent = 0;
  u64 bytes_received = 0;
  u64 messages_sent = 0;
  u64 messages_received = 0;
  /// How many times a change to an entity or a resource has been sent.
  u64 updates_sent = 0;
  /// What this peer took no notice of, and what the room refused it.
  Refusals refusals;
};

/// A resource of the main world, for reading.
struct NetState {
  [[nodiscard]] bool paused() const { return room.match.pause != MatchPause::none; }

  LinkState link = LinkState::connecting;
  /// Why the room turned this player away.
  std::string error;
  /// With no connection, the game is in a solo room of its own.
  bool offline = false;
  /// This player's number, or 0 before joining.
  u16 me = 0;
  RoomView room;
  std::vector<RoomValue> values;
  /// The room's clock, and `RoomView::match_seconds` by it.
  double seconds = 0;
  double match_seconds = 0;
  /// The host's world has arrived.
  bool synced = false;
  /// This peer runs the host's rules: it has the role, has taken over, and the match isn't paused.
  bool hosting = false;
  /// Changes with each `new_epoch`.
  u32 epoch = 0;
  NetStats stats;
};

/// An event: a remote entity was moved at once, by its owner's `teleport` or further than `snap`.
struct Teleported {
  Entity entity;
};

/// An event: what another player gave to `RoomRequest::send`. Nothing has checked it.
struct RawMessage {
  u16 from = 0;
  Payload data;
};

[[nodiscard]] bool is_host(const World& world);
/// Whether this peer simulates it. It does any entity that isn't Networked.
[[nodiscard]] bool owns(const World& world, Entity entity);
/// The number of the player whose peer simulates it, or 0.
[[nodiscard]] u16 owner_of(const World& world, Entity entity);

/// Makes a system that runs only while this peer is hosting: `game.system("judge", Stage::fixed, on_host(judge))`.
template <class Function>
auto on_host(Function function) {
  return [&]<class... Parameters>(detail::Types<Parameters...>) {
    return [function](const NetState& net, Parameters... arguments) {
      if (net.hosting) function(std::forward<Parameters>(arguments)...);
    };
  }(detail::ParametersOf<Function>());
}

/// Sends it once the room is joined and the budget allows. From a menu, send the request as a command. A bare
/// `Ask::join` tries the last room again.
void ask_room(World& world, RoomRequest request);
/// A stream that other peers can't work out. They can the world's own, which start from the match's seed.
Random& secret_random(World& world);
/// For the host: despawns every networked entity on every peer, and drops the calls that are on their way.
void new_epoch(World& world);

extern template const Type& type_of<Networked>();
extern template const Type& type_of<NetState>();

}  // namespace reprise
