#pragma once

// What a game has told Net about its types, with the types erased.

#include <reprise/core/game.hpp>
#include <reprise/room/protocol.hpp>

namespace reprise {

struct Replication;
enum class Audience : u8;
enum class ClaimResult : u8;

namespace detail {

/// For a resource, these take no notice of the entity.
struct StateAccess {
  const Type* type;
  bool is_resource;
  /// Null when the entity lacks it.
  const void* (*find)(const World&, Entity);
  /// Adds it where it is missing.
  void* (*edit)(World&, Entity);
  void (*remove)(World&, Entity);
};

enum class MessageStyle : u8 { call, event, claim };

struct MessageKind {
  const Type* type;
  MessageStyle style;
  Audience to;
  float rate;
  bool host_only;
  std::function<bool(const World&, u16 from, const void*)> check;
  void (*deliver)(World&, u16 from, const void*);
  float window_seconds = 0;
  std::function<u64(const void*)> key;
  void (*settle)(World&, const void*, ClaimResult) = nullptr;
};

void add_state(Game& game, const StateAccess& access, const Replication& options);
void add_builder(Game& game, const Type& type, std::function<void(World&, Entity)> build);
void build_prefab(World& world, const Type& type, Entity entity);
void add_message(Game& game, MessageKind kind);
void send_message(World& world, MessageStyle style, const Type& type, const void* value);
/// For Flow, which decides how its games join.
void set_joining(Game& game, const JoinOptions& options, bool at_once);
/// Whether it came from the room, and not from the player.
bool is_packet(const Command& command);

}  // namespace detail
}  // namespace reprise
