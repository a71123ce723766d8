#pragma once

#include <set>
#include <unordered_map>

#include <reprise/room/rooms.hpp>

#include "server/directory.hpp"
#include "server/log.hpp"
#include "server/worker.hpp"

namespace reprise::server {

/// The other end of one connection.
class Line {
 public:
  virtual ~Line() = default;
  virtual void write(ByteSpan bytes) = 0;
  [[nodiscard]] virtual std::size_t backlog() const = 0;
  /// With `at_once`, what is queued is lost. `Hall::closed` follows later.
  virtual void close(bool at_once) = 0;
};

struct HallLimits {
  int rooms = 5000;
  int players = 10'000;
  int per_address = 64;
};

struct HallParts {
  Store& store;
  /// Null for a server that is alone.
  Directory* directory;
  /// Each takes the jobs that use one of those.
  std::function<void(Job)> store_jobs, directory_jobs;
  Log log;
};

/// A server with no sockets, clock or thread: who is connected, what they may ask, and their rooms.
class Hall {
 public:
  Hall(HallParts parts, const HallLimits& limits) : parts_(std::move(parts)), limits_(limits) {}

  /// Call it before anything else that has happened since the last.
  void set_time(u64 now_ms) { now_ms_ = now_ms; }
  /// Ten times a second or so.
  void advance();

  /// Returns a number for the connection.
  u64 opened(std::unique_ptr<Line> line, const std::string& address);
  /// Any bytes at all.
  void received(u64 connection, ByteSpan bytes);
  void closed(u64 connection, Absence why);

  /// Sends away everyone who isn't playing, and from then on takes back only those whose match goes on.
  void drain();
  /// Sends away the rest.
  void close_all();
  [[nodiscard]] bool is_draining() const { return draining_; }
  [[nodiscard]] int connections() const { return static_cast<int>(clients_.size()); }
  /// In Prometheus's text format.
  [[nodiscard]] std::string metrics() const;

 private:
  struct Client;

  /// One game's rooms, and its players by id.
  struct Floor {
    explicit Floor(u64 seed) : rooms(seed) {}

    Rooms rooms;
    std::unordered_map<std::string_view, Client*> players;
  };

  struct Client {
    u64 number = 0;
    std::unique_ptr<Line> line;
    std::string address;
    online::Unframer unframer{online::limits::request_bytes};
    online::Hello hello;
    PlayerProfile profile;
    /// Null until they have been greeted, and once they have been sent away.
    Floor* floor = nullptr;
    bool said_hello = false;
    bool closing = false;
    bool locating = false;
    bool storing = false;
    u64 heard_at_ms = 0;
    Allowance messages, bytes, joins, stores;
  };

  /// What was last logged of a room.
  struct Seen {
    u32 term = 0;
    u32 match = 0;
    bool playing = false;
    /// Another server took its code while this one was out of touch.
    bool lost = false;
    u64 claimed_at_ms = 0;
    u64 seen_at_ms = 0;
  };

  struct Address {
    int connections = 0;
    Allowance arrivals;
  };

  // hall.cpp
  Client* find(u64 connection);
  void hear(Client& client, online::Post post, ByteSpan body);
  void hear_hello(Client& client, ByteSpan body);
  void greet(Client& client, const online::Token& token, std::vector<Entry> entries);
  void hear_store(Client& client, const online::StoreRequest& request);
  void hear_placings(Client& client, ByteSpan request);
  void write(Client& client, online::Post post, ByteSpan body);
  void send_away(Client& client, const char* reason, const online::Farewell& farewell);
  void unseat(Client& client, Absence why);
  void deliver(Floor& floor);

  // joining.cpp
  void hear_join(Client& client, JoinOptions options);
  void locate(Client& client, const JoinOptions& options, const RoomKey& code);
  void seat(Client& client, const JoinOptions& options, const RoomKey& code);
  [[nodiscard]] bool is_playing(Client& client);
  void watch_rooms();
  void watch_room(const std::string& game, Room& room);
  void empty_room(Floor& floor, Room& room);
  void send_report();

  HallParts parts_;
  HallLimits limits_;
  u64 now_ms_ = 0, watched_at_ms_ = 0;
  u64 last_connection_ = 0;
  std::unordered_map<u64, Client> clients_;
  std::map<std::string, Floor> floors_;
  std::map<std::string, Address> addresses_;
  /// By the room's key in the directory.
  std::map<std::string, Seen> seen_;
  Report report_;
  bool reporting_ = false;
  int arrivals_ = 0;
  List<String<255>, 16> others_;
  bool draining_ = false;
  Bytes scratch_;

  struct Counts {
    u64 messages_in = 0, messages_out = 0, bytes_in = 0, bytes_out = 0, stored = 0, backend_failures = 0;
    std::map<std::string_view, u64> sent_away;
    std::array<u64, 8> refusals{};
  } counts_;
};

}  // namespace reprise::server
