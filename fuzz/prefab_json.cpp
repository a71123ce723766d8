// A JSON prefab, and after a '|' the text of every file that it extends. One that is accepted spawns valid components.

#include <reprise/content.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

enum class Mood : u8 { calm, very_angry };
struct Gait {
  float top = 1;
  Entity chases;
};
struct Beast {
  int hp = 1;
  Mood mood = Mood::calm;
  List<Vec2, 3> route;
  List<Gait, 2> gaits;
  Color tint;
  AssetId picture;
};
void describe(Schema<Beast>& schema) { schema.field(&Beast::hp).range(0, 100); }

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::string_view valid =
      R"({"version":1,"extends":["../b"],"components":{"Beast":{"hp":9,"mood":"VeryAngry","route":[[1,2.5]],)"
      R"("gaits":[{"top":2}],"tint":"#f80","picture":"p"}},"children":[{"extends":"c","children":[{}]}]})"
      R"(|{"version":1,"components":{"Transform":{"scale":[1,2,3]},"Label":{"text":"x"}}})";
  return mutate_from(bytes_of(valid), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const u8 *end = data + size, *split = std::find(data, end, '|');
  Game game;
  game.use(JsonPrefabs{});
  Assets& assets = assets_of(game);
  assets.set_reader([&](const std::string& path) {
    return path == "units/a" || split == end ? Bytes(data, split) : Bytes(split + 1, end);
  });
  assets.add("a", {.type = "prefab", .path = "units/a"});
  if (!accepts([&] { assets.load("a"); })) return 0;
  require(game.world().alive(assets.get<AnyPrefab>("a").spawn(game.world())), "a prefab that loads spawns");
  game.world().each([](const Beast& beast) { require(!validate(beast), "its components are valid"); });
  return 0;
}
