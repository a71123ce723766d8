#pragma once

#include <reprise/core/game.hpp>
#include <reprise/net/state.hpp>

namespace reprise {

namespace net_limits {
/// Of one player's entities, or of the host's.
inline constexpr std::size_t entities = 10'000;
/// How many numbers those may hold in all. A letter of text counts as one, and an entity or a component adds two.
inline constexpr std::size_t player_numbers = 100'000;
inline constexpr std::size_t host_numbers = 500'000;
/// Of what the room keeps for a reload, and of the host's own state.
inline constexpr std::size_t kept_bytes = 60'000;
}  // namespace net_limits

/// Replicates the main world, starting with Transform. It adds the resource NetState, the service Platform, and the
/// fixed systems "net.receive", "net.send" and "net.frozen".
struct Net {
  static constexpr auto name = "net";

  JoinOptions room;
  /// False waits for `ask_room(world, RoomRequest::join(options))`.
  bool auto_join = true;
  /// Updates a second, for types whose schema has no `send_rate`.
  float rate = 20;
  /// How far behind the room's clock remote entities are shown.
  float delay_seconds = 0.1f;
  /// How long one keeps going when its next update is late.
  float extrapolate_seconds = 0;
  /// What updates may take of the room's budget.
  float budget_share = 0.6f;
  /// When that is short, entities near here go first. Left out, those near the players' own do.
  std::function<Vec3(const World&)> focus;
  /// Positions travel as whole counts of this. 0 is a centimetre, or in a world of pixels a quarter of one.
  float precision = 0;
  /// A Transform that moves further than this in one update is shown there at once. 0 is never.
  float snap = 0;

  void install(Game& game) const;
};

/// For hosts and tests: plays in the room at the other end, in place of an offline one. What arrives goes into the
/// record, so the game's replay needs no room. With a `code`, it joins that room, or makes one of that name.
void connect(Game& game, std::shared_ptr<RoomLink> link, const RoomKey& code = {});

/// A command: freezes the world for good while replication goes on, so that peers can be compared.
struct HoldStill {};

/// Where two peers' replicated fields differ, at the precision they are sent with. Spawn-only entities are left out.
std::vector<Difference> disagreements(const World& left, const World& right);

}  // namespace reprise
