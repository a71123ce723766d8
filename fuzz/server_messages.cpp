// Bytes from a player to the server, from a server to a player, and between the peers of a rollback game.

#include <reprise/input.hpp>
#include <reprise/rollback.hpp>
#include <reprise/room.hpp>

#include "fuzz.hpp"
#include "online/server_platform.hpp"
#include "server/hall.hpp"

using namespace reprise;
using namespace reprise::fuzz;
using namespace reprise::online;

namespace {

struct KeptLine : server::Line {
  explicit KeptLine(Bytes& kept) : written(kept) {}
  void write(ByteSpan bytes) override { written.insert(written.end(), bytes.begin(), bytes.end()); }
  [[nodiscard]] std::size_t backlog() const override { return 0; }
  void close(bool) override {}

  Bytes& written;
};

Bytes player_stream() {
  Bytes stream, hello = encode(Hello{"game", "1", {}, "Zoë"});
  hello.insert(hello.begin(), protocol_version);
  append_message(stream, Post::hello, hello);
  for (const RoomRequest& request :
       {RoomRequest::join({.ranked = true}), RoomRequest::setting("laps", 2), RoomRequest{.ask = Ask::ready},
        RoomRequest::send({1, 2}), RoomRequest::set(ValueScope::presence, "k", {3}), RoomRequest::rank({{"a"}})}) {
    append_message(stream, Post::room, encode(request));
  }
  for (const StoreVerb verb : {StoreVerb::put, StoreVerb::submit})
    append_message(stream, Post::store, encode(StoreRequest{verb, "key", {{4}}, 5}));
  return stream;
}

/// Two players send it, and the server's answer to the first is returned.
Bytes serve(ByteSpan stream) {
  static const std::unique_ptr<server::Store> store = server::open_sqlite(":memory:");
  const auto at_once = [](const server::Job& job) { job()(); };
  server::Hall hall({*store, nullptr, at_once, at_once, [](auto, auto) {}}, {});
  std::array<Bytes, 2> answers;
  for (Bytes& answer : answers) {
    const u64 connection = hall.opened(std::make_unique<KeptLine>(answer), "here");
    hall.received(connection, stream.first(stream.size() / 2));
    hall.received(connection, stream.subspan(stream.size() / 2));
  }
  for (const u64 now_ms : {4000, 10'000, 50'000}) {
    hall.set_time(now_ms);
    hall.advance();
  }
  require(hall.metrics().find("reprise_rooms 0") != std::string::npos, "rooms close once their players are silent");
  return answers[0];
}

struct FedWire : Wire {
  explicit FedWire(ByteSpan fed) : bytes(fed) {}
  void open(const Address&) override {}
  void close() override {}
  void write(ByteSpan) override {}
  WireState read(Bytes& into) override {
    const ByteSpan piece = bytes.first(std::min<std::size_t>(bytes.size(), 90));
    into.insert(into.end(), piece.begin(), piece.end());
    bytes = bytes.subspan(piece.size());
    return WireState::open;
  }
  std::string failure() override { return {}; }

  ByteSpan bytes;
};

void listen(ByteSpan stream) {
  const auto link = std::make_shared<ServerLink>(std::make_unique<FedWire>(stream), Address{}, Hello{});
  Preferences settings;
  ServerPlatform platform(link, settings);
  link->on_greeting = [&](const Greeting& greeting) { platform.hear_greeting(greeting); };
  link->on_entry = [&](const Entry& entry) { platform.hear_entry(entry); };
  link->on_reply = [&](const StoreRequest& request, const StoreReply& reply) { platform.hear_reply(request, reply); };
  platform.submit("board", 1);
  for (std::size_t turn = 0; turn < stream.size() / 90 + 2; ++turn) link->update(0.1 * static_cast<double>(turn));
  for (const std::string& name : platform.saves().names()) std::ignore = platform.saves().read(name);
  platform.award("badge");
  std::ignore = platform.badges();
  accepts([&] { Address::parse(std::string(stream.begin(), stream.end())); });
}

struct Walk {
  Vec2 place{};
};

Game make_walker() {
  Game game({.on_error = [](const std::string&) {}});
  game.use(Actions{{Action::axis2d("move", {})}, 2});
  game.system("walk", Stage::fixed, [](const Input& input, Walk& walk) { walk.place += input.axis("move", 0); });
  return game;
}

struct Overheard : RoomLink {
  void send(ByteSpan request) override { beyond ? beyond->send(request) : void(); }
  std::vector<Bytes> take() override {
    if (beyond) waiting = beyond->take();
    for (const Bytes& notice : waiting) ByteWriter(heard).block(notice);
    return std::exchange(waiting, {});
  }

  std::shared_ptr<RoomLink> beyond;
  std::vector<Bytes> waiting;
  Bytes heard;
};

Bytes joiner_notices() {
  SimulatedRooms hub;
  std::array games{make_walker(), make_walker()};
  const auto link = std::make_shared<Overheard>();
  Rollback first(games[0], hub.connect("a")), second(games[1], link);
  for (int tick = 0; tick < 26; ++tick, hub.advance(1.0 / 60)) {
    if (tick == 3) link->beyond = hub.connect("b");
    games[0].service<Controls>().set_axis("move", {tick % 2, 0});
    for (Rollback* each : {&first, &second}) each->frame(1.0 / 60);
  }
  require(second.in_game(), "the second peer joins");
  return link->heard;
}

void roll_back(ByteSpan notices) {
  Game game = make_walker();
  const auto link = std::make_shared<Overheard>();
  Rollback peer(game, link);
  ByteReader reader(notices);
  for (ByteSpan notice; accepts([&] { notice = reader.block(); }); peer.frame(1.0 / 60))
    link->waiting.emplace_back(notice.begin(), notice.end());
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  static const std::array<Bytes, 3> valid = [] {
    std::array all{player_stream(), serve(player_stream()), joiner_notices()};
    for (u8 kind = 0; Bytes & each : all) each.insert(each.begin(), kind++);
    return all;
  }();
  return mutate_from(valid[seed / 8 % 3], data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  if (size == 0) return 0;
  const ByteSpan rest(data + 1, size - 1);
  data[0] % 3 == 0 ? void(serve(rest)) : data[0] % 3 == 1 ? listen(rest) : roll_back(rest);
  return 0;
}
