#pragma once

// The standard screens of a game with a Flow.

#include <reprise/flow.hpp>
#include <reprise/screens.hpp>

namespace reprise {

/// List it last. It adds the views flow.title, flow.lobby, flow.countdown, flow.banner, flow.hud, flow.menu,
/// flow.scoreboard, flow.results, flow.spectating and flow.notice, which `Views::add` replaces and `Views::remove`
/// switches off. It calls `Devices::set_playing` whenever the player gains or loses a body to move.
struct FlowScreens {
  static constexpr auto name = "flow_screens";

  /// Used unless the game has its own. With no `can_pause`, only an offline match can be.
  Screens screens;
  /// Gives each seat's body a NameTag, this far above it. 0 gives none.
  float name_tag_lift = 0.75f;
  /// The game's own rows in the lobby, under the host's settings.
  ViewFunction lobby_rows;

  void install(Game& game) const;
};

/// A face made from the id, the same on every peer. It is there to draw once that player is in the room or the match.
[[nodiscard]] AssetId avatar_of(const PlayerId& id);

}  // namespace reprise
