// Scrolling over a huge map, and over a small one that fills the same view.

#include <reprise/core.hpp>
#include <reprise/render2d.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

class Scrolling {
 public:
  explicit Scrolling(int cells) : reach_(16.f * cells - view.x) {
    MapLayer layer;
    Random random(3);
    std::vector<Cell> row(cells);
    for (int y = 0; y < cells; ++y) {
      for (Cell& cell : row) cell = {static_cast<u32>(random.between(1, 65))};
      layer.cells.set_row({0, y}, row);
    }
    TileMap map{.tilesets = {{.picture = {"tiles"}, .columns = 8, .count = 64}}, .levels = {{}}};
    map.levels[0].layers.push_back(std::move(layer));
    game_.use(Render2D{});
    assets_of(game_).provide("tiles", Image(128, 128));
    assets_of(game_).provide("map", std::move(map));
    game_.world().spawn(Tilemap{.map = "map"});
    camera_ = game_.view().spawn(Camera2D{.height = view.y});
  }

  /// The camera crosses the map diagonally, a cell a frame, and so keeps meeting ground that is in no cache.
  void frame() {
    travelled_ = std::fmod(travelled_ + 16, reach_);
    game_.view().get<Transform>(camera_).set_xy(view / 2.f + travelled_);
    game_.frame(0);
    tiles = game_.service<Renderer2D>().frame().instance_count();
  }

  std::size_t tiles = 0;

 private:
  static constexpr Vec2 view{768, 432};

  Game game_{{.space = Space::pixels2d}};
  Entity camera_;
  float reach_;
  float travelled_ = 5;
};

}  // namespace

void tilemap_cases(Harness& harness) {
  if (!harness.wants("tilemap_4096")) return;
  Scrolling huge(4096), small(64);
  const auto contender = [](const char* name, Scrolling& each) {
    return Contender{name, [&each] { each.frame(); }, [&each] { return each.tiles; }};
  };
  harness.compare("tilemap_4096", 1000, {contender("reprise", huge), contender("tilemap_64", small)}, "us/frame");
}

}  // namespace reprise::bench
