// What a peer may be sent, by another player, by the host or by the room, and what a room may be sent.

#include <reprise/flow.hpp>
#include <reprise/room.hpp>

#include "everything.hpp"
#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

/// With no `describe`, all of it travels.
struct Cargo {
  Everything all;
};
struct Load {
  List<Part, 3> parts;
  Vec2 swing{};
  Entity other;
};

Game make_peer() {
  Game game;
  game.use(Flow{.room = {.countdown_seconds = 0},
                .roster = {.fill = 3},
                .round = {.spawn = [](World& world, const Seat&) { return world.spawn(Transform{}, Load{{Part{}}}); }},
                .timing = {.banner = 0}});
  replicate<Load>(game, {.by_host = true, .predict = true});
  replicate_resource<Cargo>(game);
  add_call<Everything>(game, {.to = Audience::all});
  add_claim<Part>(game);
  game.system("stir", Stage::fixed, while_live([](World& world) {
                world.each([&](Entity entity, Transform& place, Load& load) {
                  if (owns(world, entity)) place.move({0.1f, 0});
                  load.swing.x = approach(load.swing.x, 5, 0.1f);
                });
                if (world.time().step % 4 == 0) call(world, Everything{.entity = {}}), claim(world, Part{});
              }));
  return game;
}

/// Gives a peer what the test has for it.
struct Tap : RoomLink {
  void send(ByteSpan request) override {
    if (beyond) beyond->send(request);
  }
  std::vector<Bytes> take() override {
    if (beyond) waiting = beyond->take();
    heard.insert(heard.end(), waiting.begin(), waiting.end());
    return std::exchange(waiting, {});
  }

  std::shared_ptr<RoomLink> beyond;
  std::vector<Bytes> waiting, heard;
};

/// A host and a player, each as it stood just before its match began, and what each heard from then on.
struct Stand {
  Stand() {
    SimulatedRooms hub;
    for (int peer = 0; peer < 2; ++peer) {
      taps[peer]->beyond = hub.connect(std::to_string(peer));
      connect(games[peer], taps[peer]);
    }
    for (int tick = 0; tick < 24; ++tick, hub.advance(1.0 / 60)) {
      for (int peer = 0; peer < 2; ++peer) {
        if (tick == 10) {
          before[peer] = games[peer].snapshot();
          taps[peer]->heard.clear();
          games[peer].send(Proceed{});
        }
        games[peer].step();
      }
    }
    room = *hub.room();
    for (int peer = 0; peer < 2; ++peer) {
      ByteWriter writer(valid[peer]);
      writer.byte(peer);
      for (const Bytes& notice : taps[peer]->heard) writer.block(notice);
      taps[peer]->beyond = nullptr;
    }
  }

  std::array<Game, 2> games{make_peer(), make_peer()};
  std::array<std::shared_ptr<Tap>, 2> taps{std::make_shared<Tap>(), std::make_shared<Tap>()};
  std::array<Snapshot, 2> before;
  std::array<Bytes, 2> valid;
  Room room;
};

Stand& stand() {
  static Stand only;
  return only;
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  return mutate_from(stand().valid[seed / 8 % 2], data, size, capacity, seed);
}

/// No error may come of it either: one would be thrown from `step`.
extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  if (size == 0) return 0;
  Game& game = stand().games[data[0] % 2];
  Tap& tap = *stand().taps[data[0] % 2];
  game.restore(stand().before[data[0] % 2]);
  Room room = stand().room;
  ByteReader reader({data + 1, size - 1});
  for (ByteSpan notice; accepts([&] { notice = reader.block(); });) {
    room.receive(std::to_string(notice.size() % 2), notice.subspan(std::min<std::size_t>(notice.size(), 1)));
    tap.waiting.emplace_back(notice.begin(), notice.end());
    if (tap.waiting.size() == 3) game.step();
  }
  game.step(2);
  tap.heard.clear();
  std::ignore = game.hash();
  return 0;
}
