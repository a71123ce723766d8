// The server's rules with no sockets, on a clock that the test moves.

#include <gmock/gmock.h>

#include "server/hall.hpp"
#include "support/refusal.hpp"

namespace reprise::test {
namespace {

using namespace online;
using testing::HasSubstr;

class Limits : public testing::Test {
 public:
  struct Caller {
    u64 number = 0;
    std::string farewell;
    std::vector<RoomNotice> notices;
    std::vector<StoreReply> replies;
    Token token;
    std::size_t unread = 0;
    bool closed = false;
  };
  struct TestLine : server::Line {
    explicit TestLine(Caller& other_end) : caller(other_end) {}
    void write(ByteSpan bytes) override {
      unframer.add(bytes, [this](Post post, ByteSpan body) {
        if (post == Post::hello) caller.token = decode<Greeting>(body).token;
        if (post == Post::farewell) caller.farewell = decode<Farewell>(body).why;
        if (post == Post::room) caller.notices.push_back(decode<RoomNotice>(body));
        if (post == Post::store) caller.replies.push_back(decode<StoreReply>(body));
        return true;
      });
    }
    [[nodiscard]] std::size_t backlog() const override { return caller.unread; }
    void close(bool) override { caller.closed = true; }

    Caller& caller;
    Unframer unframer{limits::reply_bytes};
  };

  Caller& call(const std::string& address = "here", u8 protocol = protocol_version) {
    Caller& caller = callers.emplace_back();
    caller.number = hall.opened(std::make_unique<TestLine>(caller), address);
    Bytes hello = encode(Hello{"game", "1"});
    hello.insert(hello.begin(), protocol);
    post(caller, Post::hello, hello);
    return caller;
  }
  /// In two pieces, as a network may cut it.
  void post(const Caller& caller, Post what, const Bytes& body = {}) {
    Bytes message;
    append_message(message, what, body);
    hall.received(caller.number, ByteSpan(message).first(3));
    hall.received(caller.number, ByteSpan(message).subspan(3));
  }
  Caller& join(const JoinOptions& options) {
    Caller& caller = call(std::to_string(callers.size()));
    post(caller, Post::room, encode(RoomRequest::join(options)));
    return caller;
  }
  void wait(u64 ms) {
    hall.set_time(now_ms += ms);
    hall.advance();
  }
  static void at_once(const server::Job& job) { job()(); }

  std::deque<Caller> callers;
  std::unique_ptr<server::Store> store = server::open_sqlite(":memory:");
  server::Hall hall{{*store, nullptr, at_once, at_once, [](auto, auto) {}},
                    {.rooms = 2, .players = 5, .per_address = 2}};
  u64 now_ms = 0;
};

TEST_F(Limits, AnotherProtocolGetsAPlainRefusal) {
  EXPECT_EQ(call("a", protocol_version + 1).farewell, "This game is newer than the server. Update the server.");
  EXPECT_EQ(call("b", 0).farewell, "This game is older than the server. Update the game.");
}

TEST_F(Limits, OnConnectionsFromAnAddressAndInAll) {
  const Caller& first = call();
  EXPECT_NE(call().token, first.token);
  EXPECT_THAT(call().farewell, HasSubstr("your address"));
  for (const u64 number : {1, 3}) hall.closed(number, Absence::reload);
  EXPECT_FALSE(call().closed);
  for (const char* address : {"a", "b", "c"}) EXPECT_FALSE(call(address).closed);
  EXPECT_THAT(call("d").farewell, HasSubstr("full"));
}

TEST_F(Limits, OnHowQuicklyAnAddressConnects) {
  for (int time = 0; time < 4; ++time) hall.closed(call().number, Absence::reload);
  EXPECT_THAT(call().farewell, HasSubstr("your address"));
  wait(1000);
  EXPECT_FALSE(call().closed);
}

TEST_F(Limits, OnRooms) {
  for (const char* code : {"a", "b", "a"})
    EXPECT_EQ(join({.kind = RoomKind::named, .code = code}).notices.back().tell, Tell::view);
  EXPECT_EQ(join({}).notices.back().tell, Tell::turned_away);
}

TEST_F(Limits, OnAMessagesSizeAndOnTheirRate) {
  const Caller &large = call("a"), &quick = call("b"), &heavy = call("c"), &searching = call("d"), &garbled = call("e");
  post(large, Post::room, Bytes(259'999, 9));
  EXPECT_FALSE(large.closed);
  post(large, Post::room, Bytes(260'000, 9));
  EXPECT_THAT(large.farewell, HasSubstr("260000 bytes"));
  for (int sent = 0; sent < 1999; ++sent) post(quick, Post::ping);
  EXPECT_FALSE(quick.closed);
  post(quick, Post::ping);
  for (int sent = 0; sent < 8; ++sent) post(heavy, Post::room, Bytes(249'900, 9));
  for (int sent = 0; sent < 6; ++sent)
    post(searching, Post::room, encode(RoomRequest::join({.code = std::to_string(sent)})));
  EXPECT_FALSE(heavy.closed || searching.closed);
  post(heavy, Post::room, Bytes(1000, 9));
  post(searching, Post::room, encode(RoomRequest::join({})));
  post(garbled, Post::store, {9});
  EXPECT_THAT(hall.metrics(), mentions("\"flood\"} 2", "\"joins\"} 1", "\"malformed\"} 1", "\"too_large\"} 1"));
}

TEST_F(Limits, OnWhatAPlayerStores) {
  const Caller& caller = call();
  const auto error_of = [&](const StoreRequest& request) {
    wait(600);
    post(caller, Post::store, encode(request));
    return caller.replies.back().error;
  };
  EXPECT_THAT(error_of({.key = "huge", .value = {Bytes(256'001)}}), HasSubstr("wasn't stored"));
  for (const char* key : {"a", "b", "c", "c"}) EXPECT_EQ(error_of({.key = key, .value = {Bytes(256'000)}}), "");
  // Each key's own byte counts.
  EXPECT_EQ(error_of({.key = "d", .value = {Bytes(231'996)}}), "");
  EXPECT_THAT(error_of({.key = "d", .value = {Bytes(231'997)}}), mentions("'d'", "1000000 in all", "Remove one"));
  for (const char* key : {"a", "b", "c", "d"}) EXPECT_EQ(error_of({.key = key}), "");
  for (int board = 0; board < 256; ++board) ASSERT_EQ(error_of({StoreVerb::submit, std::to_string(board)}), "");
  EXPECT_NE(error_of({StoreVerb::submit, "one more"}), "");
  EXPECT_NE(error_of({.key = "board/0"}), "");
}

TEST_F(Limits, OnRequestsToTheStoreOnABoardsRowsAndOnUnreadData) {
  for (int score = 0; score <= 100; ++score)
    store->submit("game", "laps", {{std::to_string(score)}, score}, server::Keep::highest);
  Caller& caller = call();
  for (int sent = 0; sent < 80; ++sent)
    post(caller, Post::store, encode(StoreRequest{StoreVerb::board, sent == 79 ? "laps" : "none"}));
  ASSERT_EQ(caller.replies.back().rows.size(), 100);
  EXPECT_EQ(caller.replies.back().rows.back().score, 1);
  post(caller, Post::store, encode(StoreRequest{StoreVerb::board, "laps"}));
  EXPECT_TRUE(caller.replies.back().try_again);
  for (const std::size_t unread : {4'000'000, 4'000'001}) {
    caller.unread = unread;
    post(caller, Post::ping);
    EXPECT_EQ(caller.closed, unread > 4'000'000);
  }
}

TEST_F(Limits, ALongMessageOnASlowLineIsNoSilence) {
  const Caller& caller = call();
  Bytes message;
  append_message(message, Post::store, encode(StoreRequest{.key = "save", .value = {Bytes(200'000)}}));
  for (std::size_t at = 0; at < message.size(); at += 10'000, wait(1000)) {
    hall.received(caller.number, ByteSpan(message).subspan(at, std::min<std::size_t>(10'000, message.size() - at)));
  }
  EXPECT_EQ(caller.replies.size(), 1);
}

TEST_F(Limits, ASilentConnectionIsDroppedAndItsSeatHeldForThirtySeconds) {
  const Caller &silent = join({}), &lively = join({});
  const auto players_after = [&](int seconds) {
    for (; seconds > 0; --seconds) wait(1000), post(lively, Post::ping);
    const auto last = std::ranges::find(lively.notices.rbegin(), lively.notices.rend(), Tell::view, &RoomNotice::tell);
    return decode<RoomView>(last->data.bytes).players;
  };
  EXPECT_TRUE(players_after(8)[0].connected);
  EXPECT_FALSE(players_after(1)[0].connected);
  EXPECT_TRUE(silent.closed);
  EXPECT_EQ(players_after(29).size(), 2);
  EXPECT_EQ(players_after(1).size(), 1);
}

}  // namespace
}  // namespace reprise::test
