#pragma once

#include <reprise/content/preferences.hpp>
#include <reprise/content/storage.hpp>
#include <reprise/room/protocol.hpp>

namespace reprise {

struct BoardRow {
  PlayerProfile player;
  int score = 0;
};

/// What outlasts a room. It lies outside the simulation: rules reach it by posting Achieved.
class Platform {
 public:
  /// The leaderboard of ratings, which only a server writes.
  static constexpr std::string_view ratings_board = "net.ratings";

  virtual ~Platform() = default;

  [[nodiscard]] virtual PlayerProfile player() const = 0;
  /// Offline, where the module `save` keeps its files. Online, texts that the server keeps for this player, and with
  /// ServerSaves those files among them.
  virtual Storage& saves() = 0;
  virtual Preferences& settings() = 0;

  virtual void award(const RoomKey& badge) = 0;
  /// In the order they were first awarded.
  [[nodiscard]] virtual std::vector<RoomKey> badges() const = 0;
  /// A board keeps each player's highest.
  virtual void submit(const RoomKey& board, int score) = 0;
  /// The best first. Online, it gives what the server last said, and asks again.
  [[nodiscard]] virtual std::vector<BoardRow> leaderboard(const RoomKey& board) const = 0;
  /// Adds to one of the player's running totals, and returns it.
  virtual int add_to_total(const RoomKey& total, int amount) = 0;
  /// From ranked matches on a server. Nothing before the first, and offline.
  [[nodiscard]] virtual std::optional<int> rating() const { return {}; }
  /// False while a change has yet to be acknowledged by a server.
  [[nodiscard]] virtual bool is_stored() const { return true; }
};

/// The game's service. Net provides one that keeps everything among the player's own saves, and --server
/// replaces it. It is held as a `std::shared_ptr<Platform>`.
Platform& platform_of(const Game& game);

/// An effect for the Platform. Post it with `Delivery::confirmed`. Each name may be left out.
struct Achieved {
  int amount = 1;
  /// Adds `amount` to this total, which then stands for it below.
  RoomKey total;
  RoomKey board;
  /// Awarded when the amount is at least `needs`.
  RoomKey badge;
  int needs = 1;
};

}  // namespace reprise
