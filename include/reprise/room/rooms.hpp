#pragma once

#include <functional>
#include <map>

#include <reprise/room/room.hpp>

namespace reprise {

/// The JoinOptions of a request to join. Nothing for any other bytes.
std::optional<JoinOptions> options_to_join(ByteSpan request);
/// Six letters and digits that spell no word, and that can't be misread.
RoomKey make_room_code(Random& random);

/// What a server says of a room that a join would open.
struct NewRoom {
  /// For one that has no name. Left out, it is drawn from the directory's seed.
  RoomKey code;
  /// Unless it is empty, the player is turned away with these words.
  std::string refusal;
};

/// Every room in one place: it finds or makes a room for each player, and closes those that empty.
class Rooms {
 public:
  explicit Rooms(u64 seed) : random_(seed) {}

  void advance(u64 now_ms);
  /// Cheaper: each room is brought up to this time only when it is next used.
  void set_time(u64 now_ms) { now_ms_ = std::max(now_ms_, now_ms); }
  /// The connection vouches for `from`. The request may be any bytes at all.
  void receive(const PlayerProfile& from, ByteSpan request);
  /// A player whose seat is held gets it back, unless they ask for another room by its code.
  void join(const PlayerProfile& player, JoinOptions options, const NewRoom& fresh = {});
  void disconnect(const PlayerId& player, Absence why);
  /// What is to be sent, in order.
  std::vector<RoomLetter> take_letters();

  /// Null when they have no seat.
  [[nodiscard]] Room* room_of(const PlayerId& player);
  [[nodiscard]] Room* find(std::string_view code);
  [[nodiscard]] int size() const { return static_cast<int>(rooms_.size()); }
  void each(const std::function<void(Room&)>& visit);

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
