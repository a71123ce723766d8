#pragma once

#include <gmock/gmock.h>

#include <reprise/room.hpp>

#include "online/server_platform.hpp"
#include "support/refusal.hpp"
#include "support/server.hpp"

namespace reprise::test {

/// A player with no game: it asks to join whenever its link comes up, and keeps what it is told.
struct Guest {
  void ask(const RoomRequest& request) const { link->send(encode(request)); }
  void ask(Ask what, u16 player = 0) const { ask({.ask = what, .player = player}); }
  void hear(const RoomNotice& notice) {
    if (notice.tell == Tell::link_up && joining) ask(RoomRequest::join(*joining));
    if (notice.tell == Tell::link_down || notice.tell == Tell::welcome) view = {};
    if (notice.tell == Tell::welcome) number = notice.player;
    if (notice.tell == Tell::view) view = decode<RoomView>(notice.data.bytes);
    heard.push_back(notice);
  }
  [[nodiscard]] std::vector<std::string> told(Tell what) const {
    std::vector<std::string> texts;
    for (const RoomNotice& notice : heard) {
      if (notice.tell == what) texts.emplace_back(notice.data.bytes.begin(), notice.data.bytes.end());
    }
    return texts;
  }
  [[nodiscard]] bool is_in() const { return view.find(number) != nullptr; }
  [[nodiscard]] JoinOptions invitation() const { return {.kind = RoomKind::friends, .code = view.options.code}; }

  std::shared_ptr<RoomLink> link;
  std::optional<JoinOptions> joining;
  u16 number = 0;
  RoomView view;
  std::vector<RoomNotice> heard;

  // On a real server.
  std::shared_ptr<online::ServerLink> server;
  Preferences settings;
  std::unique_ptr<online::ServerPlatform> platform;
  online::Token token;
  std::vector<std::string> news;
};

class Guests : public testing::Test {
 public:
  Guest& prepare(const std::string& url, std::optional<JoinOptions> joining, const online::Hello& hello) {
    Guest& guest = guests.emplace_back();
    guest.joining = joining;
    guest.link = guest.server =
        std::make_shared<online::ServerLink>(online::make_wire(), online::Address::parse(url), hello);
    guest.platform = std::make_unique<online::ServerPlatform>(guest.server, guest.settings);
    guest.server->on_news = [&guest](const std::string& news) { guest.news.push_back(news); };
    guest.server->on_reply = [&guest](const auto& request, const auto& reply) {
      guest.platform->hear_reply(request, reply);
    };
    guest.server->on_entry = [&guest](const online::Entry& entry) { guest.platform->hear_entry(entry); };
    guest.server->on_greeting = [&guest](const online::Greeting& greeting) {
      guest.token = greeting.token;
      guest.platform->hear_greeting(greeting);
    };
    return guest;
  }
  Guest& connect(const std::string& url, std::optional<JoinOptions> joining,
                 const online::Hello& hello = {"game", "1"}) {
    Guest& guest = prepare(url, joining, hello);
    until("an answer",
          [&] { return joining ? guest.is_in() || !guest.told(Tell::turned_away).empty() : guest.server->is_up(); });
    return guest;
  }
  /// As closing the game does.
  static void quit(Guest& guest) {
    if (const auto simulated = std::dynamic_pointer_cast<SimulatedLink>(guest.link)) simulated->close();
    guest.platform.reset();
    guest.link = guest.server = nullptr;
  }

  void until(std::string_view what, const std::function<bool()>& holds) {
    for (const double deadline = now() + 20; !holds(); pass()) {
      if (now() > deadline) fail("Gave up waiting for {}.", what);
    }
  }
  void pass() {
    hub ? hub->advance(0.002) : std::this_thread::sleep_for(std::chrono::milliseconds(2));
    for (Guest& guest : guests) {
      if (guest.server) guest.server->update(now());
      for (const Bytes& notice : guest.link ? guest.link->take() : std::vector<Bytes>())
        guest.hear(decode<RoomNotice>(notice));
    }
  }
  [[nodiscard]] double now() const {
    return hub ? hub->now_ms() / 1000
               : std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  }
  RunningServer& start(const std::vector<std::string>& flags = {}, int port = 0) {
    return servers.emplace_back(REPRISE_SERVER, folder.path / "data", flags, port);
  }

  ScratchFolder folder;
  std::optional<RunningRedis> redis;
  std::deque<RunningServer> servers;
  std::unique_ptr<SimulatedRooms> hub;
  std::deque<Guest> guests;
};

}  // namespace reprise::test
