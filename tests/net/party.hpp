#pragma once

#include <gmock/gmock.h>

#include <reprise/net.hpp>
#include <reprise/room.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

struct Vigour {
  float points = 100;
  Entity last_hit_by;
};
inline void describe(Schema<Vigour>& schema) {
  schema.owner(Owner::host);
  schema.field(&Vigour::points).range(0, 100).step(0.5);
}

struct Badge {
  int number = 0;
  String<7> motto;
};

/// Events of one type, as a rule has read them.
template <class Event>
struct Log {
  static void describe(Schema<Log>& schema) { schema.name("Log_" + type_of<Event>().name); }

  std::vector<Event> events;
};

template <class Event>
void keep_log(Game& game) {
  game.system(type_of<Log<Event>>().name, Stage::fixed, [](Reader<Event> events, Log<Event>& log) {
    for (const Event& event : events) log.events.push_back(event);
  });
}

/// Several games in one room, stepped by hand. Peer 0 joins first, and so hosts.
class Party : public testing::Test {
 public:
  void open(int count, const Net& module = {}, const std::function<void(Game&)>& more = {}, Latency latency = 30) {
    define = [=](Game& game) {
      game.use(module);
      replicate<Vigour, Badge>(game);
      if (more) more(game);
    };
    hub = std::make_unique<SimulatedRooms>(SimulatedRoomsOptions{.latency = latency});
    while (std::ssize(games) < count) arrive();
  }
  int arrive() {
    games.emplace_back();
    links.emplace_back();
    load(static_cast<int>(games.size()) - 1);
    return static_cast<int>(games.size()) - 1;
  }
  /// Starts the peer's game, again if it had one.
  void load(int peer) {
    games[peer] = std::make_unique<Game>();
    define(*games[peer]);
    links[peer] = hub->connect(fmt::format("p{}", peer));
    connect(*games[peer], links[peer]);
    play(0.6);
  }
  void play(double seconds) {
    for (auto left = std::lround(seconds * 60); left > 0; --left) {
      hub->advance(1.0 / 60);
      for (const auto& game : games) game->step();
    }
  }

  World& world(int peer) { return games[peer]->world(); }
  const NetState& net(int peer) { return world(peer).resource<NetState>(); }
  u32 refused(int peer, Refusal reason) { return net(peer).stats.refusals.of(reason); }
  template <class... Parts>
  Entity spawn(int peer, Parts... parts) {
    return world(peer).spawn(Networked{Networked::me}, parts...);
  }
  /// The peer's only entity with this component, or nobody.
  template <class Component>
  Entity only(int peer) {
    EXPECT_LE(world(peer).query<const Component>().count(), 1);
    return world(peer).query<const Component>().first();
  }
  template <class Component>
  Component& the(int peer) {
    return world(peer).get<Component>(only<Component>(peer));
  }
  template <class Event>
  const std::vector<Event>& log(int peer) {
    return world(peer).resource<Log<Event>>().events;
  }
  void give_host(int peer) { hub->room()->give_host(net(peer).me); }
  void expect_agreement() {
    for (int peer = 1; peer < std::ssize(games); ++peer) {
      if (!links[peer]->is_up()) continue;
      EXPECT_EQ(to_json(disagreements(world(0), world(peer))), "[]") << peer;
    }
  }

  std::function<void(Game&)> define;
  std::unique_ptr<SimulatedRooms> hub;
  std::vector<std::unique_ptr<Game>> games;
  std::vector<std::shared_ptr<SimulatedLink>> links;
};

}  // namespace reprise::test
