#pragma once

// What a game and reprise-server say to each other. Each way, the WebSocket's binary frames make one stream of
// messages, each a length of four bytes, a Post, and the encoded struct that the Post names.

#include <reprise/net/platform.hpp>

namespace reprise::online {

inline constexpr u8 protocol_version = 1;

/// `hello` with its first byte, and `farewell` with its first field, stay as they are in every version.
enum class Post : u8 {
  /// To the server: `protocol_version`, then a Hello. From it: a Greeting.
  hello,
  farewell,
  /// A RoomRequest, or a RoomNotice.
  room,
  /// It is answered in kind.
  ping,
  /// A StoreRequest, or a StoreReply.
  store,
  /// From the server: an Entry that it has changed by itself.
  entry,
};

using Token = String<32>;
using StoreKey = String<127>;

namespace limits {
inline constexpr std::size_t request_bytes = 260'000;
inline constexpr std::size_t reply_bytes = 2'000'000;
inline constexpr std::size_t value_bytes = 256'000;
/// For each player of each game.
inline constexpr std::size_t stored_bytes = 1'000'000;
inline constexpr std::size_t stored_keys = 256;
inline constexpr std::size_t board_rows = 100;
inline constexpr double ping_seconds = 1.5;
/// Either end gives up on a connection that is silent for this long.
inline constexpr double silence_seconds = 8;
}  // namespace limits

/// Only the server writes the keys that begin so.
inline constexpr std::string_view board_prefix = "board/";
inline constexpr std::string_view rating_key = "board/net.ratings";
static_assert(rating_key.substr(board_prefix.size()) == Platform::ratings_board);

/// Whether a player has room for one thing. A game asks it of its copy, and the server of the real ones.
class Quota {
 public:
  Quota(std::string_view key, std::size_t value_bytes)
      : key_(key), value_bytes_(value_bytes), bytes_(key.size() + value_bytes) {}

  /// Call it for each thing that they have. The one that is being replaced doesn't count, nor does their rating.
  void count(std::string_view key, std::size_t value_bytes);
  /// Empty when there is room.
  [[nodiscard]] std::string refusal() const;

 private:
  std::string_view key_;
  std::size_t value_bytes_;
  std::size_t bytes_;
  std::size_t keys_ = 1;
};

/// The code that a client closes with when it means to come back, as a hidden page does. Its seat is held as for a
/// drop.
inline constexpr u16 stepping_away = 4000;

struct Hello {
  String<63> game;
  String<63> version;
  /// Empty asks for a new one.
  Token token;
  String<31> name;
  /// How many servers have sent the player on, since they were last in a room.
  u8 hops = 0;
};

struct Entry {
  StoreKey key;
  Payload value;
};

struct Greeting {
  Token token;
  PlayerProfile profile;
  /// All that is stored for the player.
  std::vector<Entry> entries;
  /// Other servers to try, should this one go.
  List<String<255>, 16> others;
};

/// The server closes the connection after it.
struct Farewell {
  std::string why;
  /// Trying again won't help.
  bool for_good = false;
  /// The server to go to, if there is one.
  std::string go_to;
};

enum class StoreVerb : u8 { put, submit, board };

/// Each can safely be made twice.
struct StoreRequest {
  StoreVerb verb = StoreVerb::put;
  /// Or a board's name.
  StoreKey key;
  /// None erases it.
  Payload value;
  int score = 0;
};

/// They come in the order of their requests. One with no error says that the change is on the disk, or in Redis.
struct StoreReply {
  std::string error;
  bool try_again = false;
  std::vector<BoardRow> rows;
};

/// Appends one message to a stream.
void append_message(Bytes& stream, Post post, ByteSpan body);

/// Finds the messages in a stream, however it was cut.
class Unframer {
 public:
  explicit Unframer(std::size_t most_bytes) : most_bytes_(most_bytes) {}

  /// Calls `hear` with each that is now whole, while it returns true. False for one that is empty or too long.
  bool add(ByteSpan bytes, const std::function<bool(Post, ByteSpan)>& hear);
  void clear() { rest_.clear(); }

 private:
  std::size_t most_bytes_;
  Bytes rest_;
};

/// Where a server is.
struct Address {
  /// Takes ws, wss, http and https, and with none of those, ws. Throws BadInput for anything else.
  static Address parse(std::string_view url);

  /// With ws or wss, and no query.
  [[nodiscard]] std::string text() const;
  /// Of the site that it serves.
  [[nodiscard]] std::string page() const { return "http" + text().substr(2); }

  bool tls = false;
  std::string host;
  int port = 80;
  std::string path = "/";
  /// From an invite link.
  std::string room;
};

}  // namespace reprise::online

namespace reprise {
extern template const Type& type_of<online::Hello>();
extern template const Type& type_of<online::Greeting>();
extern template const Type& type_of<online::Farewell>();
extern template const Type& type_of<online::StoreRequest>();
extern template const Type& type_of<online::StoreReply>();
}  // namespace reprise
