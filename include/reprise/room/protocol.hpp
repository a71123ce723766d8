#pragma once

// What a player and a room say to each other. Each message is one of these structs, through `encode`.

#include <reprise/core/values.hpp>

namespace reprise {

/// Bytes that a room carries without reading.
struct Payload {
  void hash(Hasher& hasher) const;
  void encode(ByteWriter& writer) const { writer.block(bytes); }
  void decode(ByteReader& reader);
  void differences(const Payload& other, std::vector<Difference>& found) const;
  bool operator==(const Payload&) const = default;

  Bytes bytes;
};

namespace room_limits {
inline constexpr int players = 64;
inline constexpr std::size_t message_bytes = 64'000;
/// A player's budget. One who has been quiet may spend `burst_seconds` of it at once.
inline constexpr int bytes_a_second = 64'000;
inline constexpr int messages_a_second = 240;
inline constexpr int burst_seconds = 2;
/// What a request costs on top of its bytes, if it makes the room send everyone a view.
inline constexpr int change_bytes = 1000;
/// Of the values in one scope, or for one player's.
inline constexpr std::size_t keys = 64;
inline constexpr std::size_t stored_bytes = 256'000;
inline constexpr std::size_t presence_bytes = 16'000;
inline constexpr u64 reload_hold_ms = 15'000;
inline constexpr u64 drop_hold_ms = 30'000;
/// A match that stays paused for this long ends.
inline constexpr u64 pause_ms = 120'000;
}  // namespace room_limits

enum class RoomKind : u8 {
  open,     ///< Public: strangers are matched, and it starts once everybody is ready
  friends,  ///< Private: found only by its code, and the host starts it
  named,    ///< As `friends`, but the first to ask for a name makes it
  solo,
};

using RoomKey = String<31>;

/// The first to join decides these for the room.
struct JoinOptions {
  RoomKind kind = RoomKind::open;
  /// A room's code, or a named room's name. Empty finds an open room, or makes one.
  RoomKey code;
  int min_players = 1;
  int max_players = 8;
  float countdown_seconds = 3;
  /// A match runs whenever enough have entered, and whoever enters plays at once.
  bool drop_in = false;
  /// The room keeps the placings that its host reports, and a server rates its players by them.
  bool ranked = false;
  /// Players count only once they have sent `Ask::enter`.
  bool has_title = false;
  /// Only players with the same number meet. The module Net makes it from the types that it replicates.
  u64 game = 0;
};
void describe(Schema<JoinOptions>& schema);

struct PlayerProfile {
  PlayerId id;
  String<31> name;
  bool guest = true;
};

struct RoomPlayer {
  PlayerProfile profile;
  /// From 1. It stays the same while the seat is held.
  u16 number = 0;
  /// Counts the connections that the seat has had.
  u16 visit = 0;
  bool connected = true;
  /// Past the title.
  bool entered = true;
  bool ready = false;
  bool idle = false;
  /// In the match. While one runs, the others are spectators.
  bool participant = false;
};

enum class MatchPhase : u8 { lobby, countdown, playing };
enum class MatchPause : u8 { none, by_host, too_few };

struct RoomMatch {
  /// From 1, and never used again.
  u32 id = 0;
  MatchPhase phase = MatchPhase::lobby;
  MatchPause pause = MatchPause::none;
  u64 seed = 0;
  /// On the room's clock. A pause moves it on by the pause's length.
  u64 starts_at_ms = 0;
  u64 paused_at_ms = 0;
};

struct RoomSetting {
  RoomKey key;
  int value = 0;
};

/// What everyone in a room is told.
struct RoomView {
  /// Null when nobody has that number, or that id.
  [[nodiscard]] const RoomPlayer* find(u16 number) const;
  [[nodiscard]] const RoomPlayer* find(const PlayerId& id) const;
  /// Whether the start waits for this player to be ready.
  [[nodiscard]] bool waits_for(const RoomPlayer& player) const;
  [[nodiscard]] bool can_start() const;
  /// Negative during the countdown, still during a pause, and 0 in the lobby.
  [[nodiscard]] double match_seconds(double now_ms) const;

  JoinOptions options;
  /// In the order they came.
  std::vector<RoomPlayer> players;
  u16 host = 0;
  /// Goes up whenever someone takes the host's role, or comes back to it.
  u32 term = 0;
  RoomMatch match;
  std::vector<RoomSetting> settings;
};

enum class ValueScope : u8 {
  state,     ///< The room's: anyone writes, and everyone reads
  presence,  ///< A player's, which everyone reads
  own,       ///< A player's, which only they get back, after a reload
  host,      ///< Written by the host, and given only to the next one
};

struct RoomValue {
  ValueScope scope = ValueScope::state;
  /// 0 for the room's and the host's.
  u16 player = 0;
  RoomKey key;
  Payload data;
};

/// Null when there is none.
const RoomValue* find_value(const std::vector<RoomValue>& values, ValueScope scope, u16 player, std::string_view key);
/// One with no data is erased.
void put_value(std::vector<RoomValue>& values, RoomValue value);

enum class Ask : u8 {
  join,
  leave,
  enter,
  ready,
  unready,
  idle,
  active,
  send,
  set_value,
  // Only the host may ask for the rest.
  start,
  end,
  pause,
  resume,
  admit,
  give_host,
  set_setting,
  rank,
};

struct Placing {
  PlayerId player;
  /// From 1. Team mates, and those who drew, share one.
  int place = 1;
};
void describe(Schema<Placing>& schema);

/// A placing that the room has checked.
struct RankedPlayer {
  PlayerProfile profile;
  int place = 1;
};

struct RoomRequest {
  /// As `player` of a message: whoever is the host when it arrives.
  static constexpr u16 to_host = 0xffff;

  static RoomRequest join(const JoinOptions& options);
  /// To one player's number, or with 0 to all the others who are connected.
  static RoomRequest send(Bytes message, u16 to = 0);
  static RoomRequest set(ValueScope scope, std::string_view key, Bytes data);
  static RoomRequest setting(std::string_view key, int value);
  /// Once a match, while it runs. Each must have taken part in it, and may since have left.
  static RoomRequest rank(const std::vector<Placing>& placings);

  Ask ask = Ask::enter;
  u16 player = 0;
  ValueScope scope = ValueScope::state;
  RoomKey key;
  Payload data;
};

/// Why a room, or a peer, took no notice of a message.
enum class Refusal : u8 { malformed, too_large, too_fast, not_host, not_owner, not_now, failed_check, stale };

/// How many were refused, for each reason.
struct Refusals {
  [[nodiscard]] u32 of(Refusal reason) const { return counts[static_cast<std::size_t>(reason)]; }
  void add(Refusal reason) { ++counts[static_cast<std::size_t>(reason)]; }

  std::array<u32, 8> counts{};
};

enum class Tell : u8 {
  /// These two come from the connection itself.
  link_up,
  link_down,
  /// `player` is your number. The values that you may read follow, and then a view.
  welcome,
  /// `data` says why, in words. With the `key` "for good", only the player should decide to try again.
  turned_away,
  view,
  value,
  message,
  /// `data` is a Refusal.
  refused,
  clock,
};

struct RoomNotice {
  Tell tell = Tell::clock;
  /// The room's clock, which no player can forge.
  u64 at_ms = 0;
  u16 player = 0;
  ValueScope scope = ValueScope::state;
  RoomKey key;
  Payload data;
};

/// A player's connection. What it carries arrives whole and in order, or not at all, with `Tell::link_down` next.
class RoomLink {
 public:
  virtual ~RoomLink() = default;
  virtual void send(ByteSpan request) = 0;
  /// The notices that have come since the last call.
  virtual std::vector<Bytes> take() = 0;
};

/// So much a second, of which a quiet while saves up `most`.
struct Allowance {
  /// What may be spent now.
  double left(double now_ms, double a_second, double most);
  /// False, spending nothing, when there is too little.
  bool spend(double amount, double now_ms, double a_second, double most);

  double owed = 0;
  double at_ms = 0;
};

extern template const Type& type_of<Payload>();
extern template const Type& type_of<JoinOptions>();
extern template const Type& type_of<RoomView>();
extern template const Type& type_of<RoomValue>();
extern template const Type& type_of<RoomRequest>();
extern template const Type& type_of<RoomNotice>();

}  // namespace reprise
