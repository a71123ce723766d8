#pragma once

#include <map>

#include <reprise/room/room.hpp>

namespace reprise {

/// Every room in one place: it finds or makes a room for each player, and closes those that empty.
class Rooms {
 public:
  explicit Rooms(u64 seed) : random_(seed) {}

  void advance(u64 now_ms);
  /// The connection vouches for `from`. The request may be any bytes at all.
  void receive(const PlayerProfile& from, ByteSpan request);
  /// A player whose seat is held gets it back, unless they ask for another room by its code.
  void join(const PlayerProfile& player, JoinOptions options);
  void disconnect(const PlayerId& player, Absence why);
  /// What is to be sent, in order.
  std::vector<RoomLetter> take_letters();

  /// Null when they have no seat.
  [[nodiscard]] Room* room_of(const PlayerId& player);
  [[nodiscard]] Room* find(std::string_view code);
  [[nodiscard]] int size() const { return static_cast<int>(rooms_.size()); }

 private:
  struct Opened {
    Room room;
    u64 at_ms;
  };

  Room* choose(const JoinOptions& options);
  Room& open(JoinOptions options);
  void collect(Room& room);
  void turn_away(const PlayerId& player, std::string_view why);

  std::map<std::string, Opened, std::less<>> rooms_;
  /// By player. One may outlast its seat until the next `advance`.
  std::map<std::string, std::string, std::less<>> codes_;
  std::vector<RoomLetter> letters_;
  Random random_;
  u64 now_ms_ = 0;
};

}  // namespace reprise
