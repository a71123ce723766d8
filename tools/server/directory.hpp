#pragma once

#include "server/store.hpp"

namespace reprise::server {

/// A name that one server at most may hold: a room's code, or the right to gather a game's strangers.
struct Claim {
  std::string key;
  int milliseconds = 0;
};

/// What a server tells the others, twice a second.
struct Report {
  /// False while it drains.
  bool takes_players = true;
  std::vector<Claim> claims;
  std::vector<std::string> released;
  /// A player's key, and that of the room in which they have a seat.
  std::vector<std::pair<std::string, std::string>> seats;
};

struct Standing {
  /// The directory had given this server up, or lost its data, so every claim must be made again.
  bool was_forgotten = false;
  std::vector<std::string> others;
  /// The claims that another server holds.
  std::vector<std::string> lost;
};

/// What servers share so as to act as one. A dead server's claims are free after `lifetime_ms`. Calls throw an Error
/// when it can't be reached.
class Directory {
 public:
  static constexpr int lifetime_ms = 4000;
  static constexpr int room_claim_ms = 3'600'000;

  virtual ~Directory() = default;

  /// The URL of another living server that holds it. Otherwise nothing, and with a time above 0 it is now this one's.
  virtual std::string claim(const Claim& claim) = 0;
  /// The same, for the room in which the player last had a seat.
  virtual std::string find_seat(const std::string& player_key) = 0;
  virtual Standing report(const Report& report) = 0;
  /// Frees all of this server's claims at once.
  virtual void retire() = 0;
};

struct RedisAddress {
  std::string host;
  int port = 6379;
  std::string password;
};

/// Each has a connection of its own. They throw BadInput when Redis can't be reached.
std::unique_ptr<Store> open_redis_store(const RedisAddress& address);
std::unique_ptr<Directory> open_redis_directory(const RedisAddress& address, const std::string& server_id,
                                                const std::string& url);

/// Joins names so that no name can pass for two.
std::string joined_key(std::initializer_list<std::string_view> names);

}  // namespace reprise::server
