#pragma once

#include <deque>
#include <memory>

#include <reprise/room/rooms.hpp>

namespace reprise {

/// One way, in milliseconds. Each message takes a seeded time between the two, and none overtakes another.
struct Latency {
  constexpr Latency(double always = 0) : Latency(always, always) {}
  constexpr Latency(double least_ms, double most_ms) : least(least_ms), most(most_ms) {}

  double least;
  double most;
};

struct SimulatedRoomsOptions {
  u64 seed = 1;
  Latency latency;
  /// In place of the kind that the first player asks for.
  std::optional<RoomKind> kind;
  /// Sends everyone to the first player's room, as if they had its code.
  bool one_room = true;
};

class SimulatedRooms;

/// One player's connection to SimulatedRooms, which must outlive any use of it.
class SimulatedLink : public RoomLink {
 public:
  SimulatedLink(SimulatedRooms& hub, const PlayerProfile& profile);

  void send(ByteSpan request) override;
  std::vector<Bytes> take() override;

  /// Loses what is on its way, and connects again by itself after this long.
  void drop(double seconds);
  /// Ends it as reloading a page does. Start a new game, on a new link with the same name.
  void close();
  /// Ends it, and gives up the seat.
  void leave();

  [[nodiscard]] const PlayerProfile& profile() const { return profile_; }
  [[nodiscard]] bool is_up() const { return up_; }
  [[nodiscard]] u64 bytes_received() const { return bytes_received_; }

 private:
  friend class SimulatedRooms;

  struct Parcel {
    double due_ms;
    Bytes bytes;
  };

  void cut(Absence why);
  void tell(Tell what);

  SimulatedRooms& hub_;
  PlayerProfile profile_;
  std::deque<Parcel> requests_;
  std::deque<Parcel> notices_;
  bool up_ = true;
  bool closed_ = false;
  double back_at_ms_ = 0;
  u64 bytes_received_ = 0;
};

/// The real rooms' rules behind a made-up network. Time moves only in `advance`.
class SimulatedRooms {
 public:
  explicit SimulatedRooms(const SimulatedRoomsOptions& options = {});
  SimulatedRooms(const SimulatedRooms&) = delete;
  SimulatedRooms& operator=(const SimulatedRooms&) = delete;

  /// The name is the player's id too.
  std::shared_ptr<SimulatedLink> connect(std::string_view name);
  void advance(double seconds);

  [[nodiscard]] double now_ms() const { return now_ms_; }
  Rooms& rooms() { return rooms_; }
  /// The first player's. Null until someone has joined, and once all have left.
  [[nodiscard]] Room* room() { return rooms_.find(code_); }

 private:
  friend class SimulatedLink;

  void post(std::deque<SimulatedLink::Parcel>& queue, ByteSpan bytes);
  void hear(const PlayerProfile& from, ByteSpan request);
  void move_to(double time_ms);
  void post_letters();

  SimulatedRoomsOptions options_;
  Rooms rooms_;
  Random random_;
  std::vector<std::shared_ptr<SimulatedLink>> links_;
  RoomKey code_;
  double now_ms_ = 0;
};

}  // namespace reprise
