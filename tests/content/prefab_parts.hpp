#pragma once

#include <reprise/content.hpp>

#include "support/refusal.hpp"

namespace reprise::test::prefab_parts {

struct Vigour {
  int hp = 10;
  int most = 10;
};
inline void describe(Schema<Vigour>& schema) {
  schema.field(&Vigour::hp).range(0, 100);
  schema.field(&Vigour::most).range(1, 100);
}

enum class Temper : u8 { calm, very_angry };
struct Pace {
  float top = 1;
  Entity chases;
};
struct Prowler {
  Temper temper = Temper::calm;
  List<Vec2, 4> route;
  Vec3 home{};
  Pace pace;
  int most = 0;
};
inline void describe(Schema<Prowler>& schema) { schema.needs<Vigour>(); }

struct Shiny {};

/// Notes what its `on_add` could see.
struct Lever {
  static void on_add(World& world, Entity entity) {
    Lever& lever = world.get<Lever>(entity);
    lever.seen += 1 + static_cast<int>(world.has<Vigour>(lever.opens)) + std::ssize(world.children(entity));
  }

  Entity opens;
  List<Entity, 3> wakes;
  String<15> exit;
  int seen = 0;
};

/// A game that reads files from memory.
struct PrefabFiles : testing::Test {
  PrefabFiles() {
    game.use(JsonPrefabs{});
    assets.set_reader([this](const std::string& path) {
      if (!files.contains(path)) fail("No such file.");
      return Bytes(files[path].begin(), files[path].end());
    });
  }

  std::map<std::string, std::string> files;
  Game game;
  World& world = game.world();
  Assets& assets = assets_of(game);
};

}  // namespace reprise::test::prefab_parts
