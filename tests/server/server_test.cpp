#include <reprise/desktop/files.hpp>

#include "guests.hpp"
#include "support/samples.hpp"
#include "support/xvfb.hpp"

namespace reprise::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

using Serving = Guests;
const JoinOptions den{.kind = RoomKind::named, .code = "DEN", .countdown_seconds = 0};

TEST_F(Serving, ASiteHasItsTypesAndCacheHeadersAndNothingOutsideIt) {
  const std::filesystem::path site = folder.path / "my site";
  for (const char* name : {"index.html", "game.0123456789abcdef.wasm", "more/index.html", ".git/config", "é x.js"})
    write_file(site / name, name);
  write_file(folder.path / "secret.txt", "the secret");
  write_file(folder.path / "my site 2/secret.txt", "the secret");
  std::filesystem::create_symlink(folder.path / "secret.txt", site / "out.txt");
  std::filesystem::create_symlink(folder.path / "my site 2", site / "beside");
  const RunningServer& server = start({"--site", site});
  EXPECT_THAT(server.get("/?online"), mentions(" 200 ", "text/html", "cache-control: no-cache", "index.html"));
  EXPECT_THAT(server.get("/game.0123456789abcdef.wasm"), mentions("application/wasm", "immutable", "nosniff"));
  EXPECT_THAT(server.get("/%C3%A9%20x.js"), mentions("text/javascript", "é x.js"));
  EXPECT_THAT(server.get("/"), mentions(" 302 ", "location: ?online"));
  EXPECT_THAT(server.get("/more"), mentions("location: more/"));
  EXPECT_THAT(server.get("/index.html", "DELETE"), Not(HasSubstr(" 200 ")));
  const std::string absolute = "/" + (folder.path / "secret.txt").string();
  for (const char* path : {"/../secret.txt", "/%2e%2e/secret.txt", "/more/..%2f..%2fsecret.txt", "/out.txt",
                           "/beside/secret.txt", "/.git/config", "/index.html%00.js", absolute.c_str()}) {
    EXPECT_THAT(server.get(path), Not(testing::AnyOf(HasSubstr(" 200 "), HasSubstr("the secret")))) << path;
  }
}

TEST_F(Serving, HealthMetricsAndALogInWhichANameStaysText) {
  RunningServer& server = start();
  Guest& guest = connect(server.url(), den, {"ga\"me\nforged", "1", {}, "A\"\n\x1b[2J\xff' é"});
  EXPECT_EQ(guest.platform->player().name, "A\"[2J' é");
  EXPECT_THAT(server.get("/healthz"), mentions(" 200 ", "ok"));
  EXPECT_THAT(server.get("/healthz", "HEAD"), testing::AllOf(HasSubstr(" 200 "), testing::EndsWith("\r\n\r\n")));
  EXPECT_THAT(server.get("/metrics"), mentions("# TYPE reprise_rooms gauge\nreprise_rooms 1\n",
                                               "reprise_connections 1\n", "reprise_messages_received_total"));
  EXPECT_THAT(server.get("/"), HasSubstr(" 404 "));
  server.process.signal(SIGTERM);
  const Finished finished = server.process.finish();
  EXPECT_EQ(finished.exit_code, 0);
  EXPECT_THAT(finished.errors,
              mentions(R"(name="A\"[2J' é")", R"(game="ga\"me\nforged")", R"( joined )", R"(room="DEN")"));
  EXPECT_THAT(finished.errors, Not(HasSubstr(std::string(guest.token.view()))));
}

TEST_F(Serving, WhatKeepsItFromStartingIsNamed) {
  const std::string taken = std::to_string(start().port), data = folder.path / "other";
  write_file(folder.path / "bad/players.sqlite", std::string(200, 'x'));
  const auto refusal = [&](std::vector<std::string> flags) {
    flags.insert(flags.begin(), REPRISE_SERVER);
    // libwebsockets leaks a few bytes when it can't bind a port.
    const Finished finished = run_program(flags, {.environment = {"ASAN_OPTIONS=detect_leaks=0"}});
    EXPECT_EQ(finished.exit_code, 2);
    return finished.errors;
  };
  EXPECT_THAT(refusal({"--port", taken, "--data-dir", data}), mentions(taken, "in use"));
  EXPECT_THAT(refusal({"--port=0", "--site", folder.path / "none"}), mentions("none isn't a folder"));
  EXPECT_THAT(refusal({"--port=0", "--data-dir", folder.path / "bad"}), mentions("players.sqlite", "not a database"));
  EXPECT_THAT(refusal({"--port=0", "--redis", fmt::format("127.0.0.1:{}", Connection::free_port())}),
              mentions("Check --redis"));
  EXPECT_THAT(refusal({"--redis", "nowhere"}), mentions("a host and a port"));
}

TEST_F(Serving, AnotherVersionOfTheGameIsTurnedAwayAndAnotherGameHasItsOwnRooms) {
  const std::string url = start().url();
  connect(url, den);
  EXPECT_THAT(connect(url, den, {"game", "2"}).news, ElementsAre(mentions("another version")));
  EXPECT_EQ(connect(url, den, {"other", "1"}).view.players.size(), 1);
}

TEST_F(Serving, ASecondWindowTakesTheSeatAndTheFirstIsToldAndStaysAway) {
  const std::string url = start().url();
  Guest& first = connect(url, den);
  const Guest& second = connect(url, den, {"game", "1", first.token});
  until("the news", [&] { return !first.news.empty(); });
  EXPECT_THAT(first.told(Tell::turned_away), ElementsAre(mentions("another window")));
  first.ask(RoomRequest::join(den));
  until("a while", [from = now(), this] { return now() > from + 0.5; });
  EXPECT_EQ(second.view.players.size(), 1);
  EXPECT_TRUE(second.server->is_up());
}

TEST_F(Serving, AClientSaysThatItIsReconnectingAndComesBackByItself) {
  RunningServer& server = start();
  Guest& guest = connect(server.url(), den);
  const PlayerId id = guest.platform->player().id;
  server.process.signal(SIGKILL);
  server.process.finish();
  until("the loss", [&] { return !guest.is_in(); });
  start({}, server.port);
  until("the return", [&] { return guest.is_in(); });
  EXPECT_THAT(guest.news,
              ElementsAre(mentions("lost. Reconnecting"), mentions("Connected again", "place in the room was lost")));
  EXPECT_EQ(guest.platform->player().id, id);
}

TEST_F(Serving, ItDrainsOnSigterm) {
  RunningServer& server = start();
  Guest& playing = connect(server.url(), den);
  Guest& waiting = connect(server.url(), JoinOptions{});
  playing.ask(Ask::start);
  until("the match", [&] { return playing.view.match.id == 1; });
  server.process.signal(SIGTERM);
  until("the lobby's end", [&] { return !waiting.is_in(); });
  EXPECT_THAT(waiting.news, Contains(mentions("closing")));
  EXPECT_THAT(server.get("/healthz"), HasSubstr(" 503 "));
  playing.ask(RoomRequest::send({'a'}, playing.number));
  until("an echo", [&] { return !playing.told(Tell::message).empty(); });
  quit(waiting);
  playing.ask(Ask::end);
  until("the match's end", [&] { return !playing.news.empty(); });
  quit(playing);
  EXPECT_EQ(server.process.finish().exit_code, 0);
}

TEST_F(Serving, AReaderThatStopsIsDroppedAndTheOthersPlayOn) {
  RunningServer& server = start();
  const JoinOptions hall{.kind = RoomKind::named, .code = "HALL", .max_players = 64};
  const Connection slow(server.port);
  slow.write(
      "GET / HTTP/1.1\r\nHost: test\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
      "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
  ASSERT_THAT(slow.read("\r\n\r\n"), HasSubstr(" 101 "));
  const auto post = [&](online::Post what, const Bytes& body) {
    Bytes message;
    append_message(message, what, body);
    // A final binary frame, masked with zeros.
    slow.write(std::string{'\x82', static_cast<char>(0x80 | message.size()), 0, 0, 0, 0} +
               std::string(message.begin(), message.end()));
  };
  Bytes hello = encode(online::Hello{"game", "1", {}, "Slowcoach"});
  hello.insert(hello.begin(), online::protocol_version);
  post(online::Post::hello, hello);
  ASSERT_THAT(slow.read("Slowcoach"), HasSubstr("Slowcoach"));
  post(online::Post::room, encode(RoomRequest::join(hall)));
  while (guests.size() < 30) connect(server.url(), hall);
  double sent_at = 0;
  until("its end", [&] {
    if (now() > sent_at + 0.5) {
      sent_at = now();
      post(online::Post::ping, {});
      for (const Guest& each : guests) each.ask(RoomRequest::send(Bytes(60'000), 1));
    }
    return !guests[0].view.find(1)->connected;
  });
  EXPECT_THAT(server.get("/metrics"), mentions("reprise_sent_away_total{reason=\"slow\"} 1", "reprise_connections 30"));
}

class Storing : public Guests, public testing::WithParamInterface<bool> {
 public:
  RunningServer& start_one() {
    if (GetParam() && !redis) redis.emplace();
    return start(redis ? redis->flags() : std::vector<std::string>());
  }
  void settle(Guest& guest) {
    until("the store", [&] { return guest.server->unanswered().empty(); });
  }
};
INSTANTIATE_TEST_SUITE_P(Data, Storing, testing::Bool(),
                         [](const auto& shared) { return shared.param ? "redis" : "sqlite"; });

TEST_P(Storing, AfterKill9EveryAcknowledgedSaveIsThere) {
  online::Token token;
  std::map<std::string, std::string> acknowledged;
  for (int life = 0; life < 4; ++life) {
    RunningServer& server = start_one();
    Guest& guest = connect(server.url(), {}, {"game", "1", token});
    token = guest.token;
    for (const auto& [name, text] : acknowledged) EXPECT_EQ(guest.platform->saves().read(name), text) << name;
    const std::size_t before = acknowledged.size();
    // The server dies the moment that it has answered, with more on their way.
    guest.server->on_reply = [&](const online::StoreRequest& request, const online::StoreReply&) {
      if (acknowledged.size() == before + life) server.process.signal(SIGKILL);
      const std::string name(request.key.view().substr(5));
      acknowledged[name] = guest.platform->saves().read(name).value_or("missing");
    };
    for (int slot = 0; slot < 8; ++slot)
      guest.platform->saves().write(fmt::format("{} {}", life, slot), std::string(9000 * slot, 'a' + life));
    until("its death", [&] { return !guest.server->is_up(); });
    quit(guest);
  }
  EXPECT_GE(acknowledged.size(), 10);
}

TEST_P(Storing, EachGuestHasTheirOwnSavesBadgesAndTotalsAndAllShareTheBoards) {
  const std::string url = start_one().url(), awkward = "x'); DROP TABLE scores;\r\nFLUSHALL";
  Guest& ann = connect(url, {}, {awkward, "1", {}, "'; -- \"%s"});
  Guest& bo = connect(url, {}, {awkward, "1", {}, "bo"});
  ann.platform->saves().write(awkward, std::string("a\0b", 3));
  ann.platform->saves().write("gone", "soon");
  for (const char* badge : {"second", "first", "second"}) ann.platform->award(badge);
  ann.platform->add_to_total("wins", 4);
  ann.platform->submit("a b", 10);
  settle(ann);
  ann.platform->saves().remove("gone");
  ann.platform->submit("a b", 3);
  bo.platform->submit("a b", 7);
  settle(ann);
  settle(bo);
  quit(ann);
  quit(bo);

  Guest& again = connect(redis ? start_one().url() : url, {}, {awkward, "2", ann.token});
  EXPECT_THAT(again.platform->saves().names(), ElementsAre(awkward));
  EXPECT_EQ(again.platform->saves().read(awkward), std::string("a\0b", 3));
  EXPECT_THAT(again.platform->badges(), ElementsAre("second", "first"));
  EXPECT_EQ(again.platform->add_to_total("wins", 1), 5);
  until("the board", [&] { return !again.platform->leaderboard("a b").empty(); });
  std::vector<std::string> rows;
  for (const BoardRow& row : again.platform->leaderboard("a b"))
    rows.push_back(fmt::format("{} {}", row.player.name.view(), row.score));
  EXPECT_THAT(rows, ElementsAre("'; -- \"%s 10", "bo 7"));
  // Everyone sees an id, so it mustn't serve as a token.
  for (const online::Hello& other : {online::Hello{awkward, "1", bo.token},
                                     {"other", "1", ann.token},
                                     {awkward, "1", again.platform->player().id.view()}}) {
    EXPECT_THAT(connect(url, {}, other).platform->saves().names(), ElementsAre());
  }
}

TEST_P(Storing, RankedMatchesMoveRatingsWhichNoGameCanWrite) {
  const std::string url = start_one().url();
  const JoinOptions league{.kind = RoomKind::named, .code = "CUP", .countdown_seconds = 0, .ranked = true};
  Guest &ann = connect(url, league, {"game", "1", {}, "ann"}), &bo = connect(url, league, {"game", "1", {}, "bo"});
  EXPECT_EQ(ann.platform->rating(), std::nullopt);
  const auto ratings_after = [&](int anns_place, int bos_place) {
    const auto ratings = [&] { return std::pair(ann.platform->rating(), bo.platform->rating()); };
    const auto before = ratings();
    until("the lobby", [&] { return bo.view.match.phase == MatchPhase::lobby; });
    bo.ask(Ask::ready);
    until("the start", [&] { return ann.view.can_start() && ann.view.players.size() == 2; });
    ann.ask(Ask::start);
    for (int again = 0; again < 2; ++again)
      ann.ask(RoomRequest::rank({{ann.platform->player().id, anns_place}, {bo.platform->player().id, bos_place}}));
    ann.ask(Ask::end);
    until("the ratings", [&] { return ratings().first != before.first && ratings().second != before.second; });
    return ratings();
  };
  EXPECT_THAT(ratings_after(1, 2), testing::Pair(1016, 984));
  EXPECT_THAT(ratings_after(1, 1), testing::Pair(1015, 985));
  EXPECT_THAT(ratings_after(2, 1), testing::Pair(998, 1002));

  ann.platform->submit(Platform::ratings_board, 9000);
  ann.server->store({online::StoreVerb::put, online::rating_key, {{'9'}}});
  settle(ann);
  EXPECT_THAT(ann.news, ElementsAre(mentions("Only ranked matches"), mentions("by that name")));
  quit(ann);
  const Platform& again = *connect(url, {}, {"game", "1", ann.token}).platform;
  EXPECT_EQ(again.rating(), 998);
  until("the board", [&] { return !again.leaderboard(Platform::ratings_board).empty(); });
  const auto shown = [](const BoardRow& row) { return fmt::format("{} {}", row.player.name.view(), row.score); };
  EXPECT_EQ(listed(again.leaderboard(Platform::ratings_board), shown), "bo 1002, ann 998");
}

TEST_F(Serving, ADatabaseOfVersionOneStillOpens) {
  // A copy, since SQLite writes to any file that it opens.
  folder.write("data/players.sqlite", stored_sample("server/version_1.sqlite"));
  const online::Token token = stored_sample("server/version_1.token").substr(2, 32);
  const std::string url = start().url();
  online::ServerPlatform& kept = *connect(url, {}, {"game", "2", token, "Zoë"}).platform;
  EXPECT_THAT(kept.saves().names(), ElementsAre("empty", "run"));
  EXPECT_EQ(kept.saves().read("empty"), "");
  EXPECT_EQ(kept.saves().read("run"), std::string("a\0b", 3));
  EXPECT_THAT(kept.badges(), ElementsAre("swift", "brave"));
  EXPECT_EQ(kept.add_to_total("wins", 1), 5);
  until("the board", [&] { return !kept.leaderboard("laps").empty(); });
  std::vector<std::string> rows;
  for (const BoardRow& row : kept.leaderboard("laps"))
    rows.push_back(fmt::format("{} {}", row.player.name.view(), row.score));
  EXPECT_THAT(rows, ElementsAre("Zoë 10", "bo -7"));
  EXPECT_EQ(kept.leaderboard("laps").at(0).player.id, kept.player().id);
  EXPECT_THAT(connect(url, {}, {"other", "1", token}).platform->badges(), ElementsAre("elsewhere"));
}

TEST_F(Serving, WhenOneOfTwoServersDiesItsPlayersAreToldAndMeetAgainOnTheOther) {
  RunningServer& doomed = start(redis.emplace().flags());
  RunningServer& other = start(redis->flags());
  until("their reports", [from = now(), this] { return now() > from + 1.2; });
  Guest& ann = connect(doomed.url(), den);
  Guest& bo = connect(other.url(), den);
  EXPECT_EQ(bo.server->server().port, doomed.port);
  EXPECT_THAT(bo.news, ElementsAre());
  ann.platform->award("kept");
  until("the store", [&] { return ann.platform->is_stored(); });
  doomed.process.signal(SIGKILL);
  until("the loss", [&] { return !ann.is_in() && !bo.is_in(); });
  until("the reunion", [&] { return ann.view.players.size() == 2 && bo.is_in(); });
  EXPECT_EQ(ann.server->server().port, other.port);
  EXPECT_THAT(bo.news, ElementsAre(mentions("Reconnecting"), mentions("place in the room was lost")));
  EXPECT_THAT(ann.platform->badges(), ElementsAre("kept"));
}

TEST_F(Serving, ADrainingServerLetsItsLobbiesMoveAtOnce) {
  RunningServer& first = start(redis.emplace().flags());
  start(redis->flags());
  until("their reports", [from = now(), this] { return now() > from + 1.2; });
  Guest& playing = connect(first.url(), den);
  const Guest& waiting = connect(first.url(), JoinOptions{.kind = RoomKind::named, .code = "LOBBY"});
  playing.ask(Ask::start);
  until("the match", [&] { return playing.view.match.id == 1; });
  first.process.signal(SIGTERM);
  until("the move", [&] { return waiting.is_in() && waiting.server->server().port != first.port; });
  EXPECT_TRUE(playing.is_in());
}

TEST_F(Serving, AServerThatWasGivenUpForDeadHandsItsRoomsPlayersOver) {
  RunningServer& stalled = start(redis.emplace().flags());
  const RunningServer& other = start(redis->flags());
  const Guest& ann = connect(stalled.url(), den);
  stalled.process.signal(SIGSTOP);
  until("its claims' end", [from = now(), this] { return now() > from + 4.3; });
  const Guest& bo = connect(other.url(), den);
  stalled.process.signal(SIGCONT);
  until("one room", [&] { return bo.view.players.size() == 2 && ann.view.players.size() == 2; });
  EXPECT_THAT(ann.news, Contains(mentions("moved")));
}

TEST_F(Serving, AnAmountAddedBeforeTheGreetingAddsToTheStoredTotal) {
  const std::string url = start().url();
  Guest& first = connect(url, {});
  first.platform->add_to_total("wins", 500);
  until("the store", [&] { return first.platform->is_stored(); });
  quit(first);
  const Guest& again = prepare(url, {}, {"game", "1", first.token});
  again.platform->add_to_total("wins", 1);
  until("the store", [&] { return again.platform->is_stored(); });
  EXPECT_EQ(again.platform->add_to_total("wins", 0), 501);
}

TEST_F(Serving, TheEnvironmentsWebProxyIsLeftAlone) {
  const std::string url = start().url(), closed = fmt::format("http://127.0.0.1:{}", Connection::free_port());
  const ScopedVariable proxy("http_proxy", closed.c_str());
  EXPECT_TRUE(connect(url, den).is_in());
}

TEST_F(Serving, RoomsGoOnWithoutRedisAndAreListedAgainWhenItIsBack) {
  const RunningServer& first = start(redis.emplace().flags());
  const RunningServer& second = start(redis->flags());
  Guest& ann = connect(first.url(), JoinOptions{.kind = RoomKind::friends});
  const int port = redis->port;
  redis.reset();
  ann.platform->award("patient");
  ann.ask(RoomRequest::send({'a'}, ann.number));
  until("a while", [from = now(), this] { return now() > from + 1; });
  EXPECT_THAT(ann.told(Tell::message), ElementsAre("a"));
  EXPECT_FALSE(ann.platform->is_stored());
  redis.emplace(port);
  until("the store and the reports", [&, from = now()] { return ann.platform->is_stored() && now() > from + 2.5; });
  EXPECT_EQ(connect(second.url(), ann.invitation()).view.players.size(), 2);
}

TEST(Addresses, TakeWhatPeoplePasteAndRefuseTheRest) {
  using online::Address;
  EXPECT_EQ(Address::parse("localhost:8080").text(), "ws://localhost:8080/");
  EXPECT_EQ(Address::parse("ws://[::1]:9/a").host, "::1");
  const Address invite = Address::parse("https://play.example.com/tanks/?online&room=CD34#top");
  EXPECT_EQ(invite.text(), "wss://play.example.com/tanks/");
  EXPECT_EQ(invite.room, "CD34");
  for (const char* wrong :
       {"", "ftp://a", "ws://", "ws://a:0", "ws://a:99999", "ws://a b", "ws://a/\r\nX: y", "ws://me@a", "ws://[::1"}) {
    EXPECT_THAT([&] { Address::parse(wrong); }, refuses_with<BadInput>("ws://localhost:8080")) << wrong;
  }
}

}  // namespace
}  // namespace reprise::test
