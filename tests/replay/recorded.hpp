#pragma once

#include <reprise/input.hpp>
#include <reprise/replay.hpp>

#include "support/refusal.hpp"

namespace reprise::test {

struct Rules {
  int level = 1;
};
struct Walker {
  Vec2 place{0};
  int score = 0;
};
struct Buy {
  int price = 0;
};
struct Chime {};
struct Save {};

/// The ways in which a later version of the game could differ.
struct Edition {
  Actions actions{{Action::button("jump", {}), Action::axis2d("move", {})}};
  std::string map = "####";
  bool map_for_rules = true;
  /// The tick at which a changed rule first shows, if any.
  u64 slip_at = 0;
};

inline const GameIdentity walker_identity{"walker", "1.0", 1};

/// Its state depends on the seed, a setting, an action of each kind and a command.
inline Game make_walker(GameOptions options = {}, const Edition& edition = {}) {
  Game game(std::move(options));
  game.use(edition.actions);
  game.settings<Rules>();
  assets_of(game).set_reader([map = edition.map](const std::string&) { return Bytes(map.begin(), map.end()); });
  assets_of(game).add("map", {.type = "text", .path = "map.txt", .for_rules = edition.map_for_rules});
  game.system("walk", Stage::fixed, [slip_at = edition.slip_at](World& world, const Input& input, Reader<Buy> buys) {
    auto& walker = world.resource<Walker>();
    walker.place += input.axis("move") * static_cast<float>(world.resource<Rules>().level);
    for (const Buy buy : buys) walker.score -= buy.price;
    if (world.time().tick == slip_at) ++walker.score;
    if (!input.pressed("jump")) return;
    walker.score += world.random("luck").below(1000);
    world.post(Chime{});
    world.post(Save{}, Delivery::confirmed);
  });
  return game;
}

/// Plays at random, changing something about six times a second.
struct Recorded {
  explicit Recorded(int ticks, GameOptions options = {}, const Edition& edition = {})
      : game(make_walker(std::move(options), edition)), recorder(walker_identity, game.start()) {
    while (static_cast<int>(game.ticks()) < ticks) tick();
    recorder.add_hash(game);
  }

  void gather() {
    auto& controls = game.service<Controls>();
    if (random.chance(0.05f)) controls.tap("jump");
    if (random.chance(0.05f)) controls.set_axis("move", {random.between(-1, 1), 0.5f});
    if (random.chance(0.01f)) game.send(Buy{random.below(500)});
    game.gather(records.emplace_back());
    recorder.add_tick(records.back());
  }
  void tick() {
    gather();
    game.tick(records.back());
    recorder.after_tick(game);
  }

  Game game;
  Recorder recorder;
  Random random{5};
  std::vector<Record> records;
};

}  // namespace reprise::test
