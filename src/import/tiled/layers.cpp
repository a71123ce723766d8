#include <algorithm>

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

std::optional<MapLayer::Kind> layer_kind(const Node& node) {
  const std::string kind = node.kind();
  if (kind == "layer" || kind == "tilelayer") return MapLayer::Kind::tiles;
  if (kind == "objectgroup") return MapLayer::Kind::objects;
  if (kind == "imagelayer") return MapLayer::Kind::image;
  if (kind == "group") return MapLayer::Kind::group;
  // In XML, layers lie among the other elements.
  if (!node.xml()) {
    node.warn(fmt::format(
        "It is left out, as its type is '{:.80}'. Make it tilelayer, objectgroup, imagelayer or group.", kind));
  }
  return {};
}

Color tinted(Color one, Color other) {
  const auto times = [](int a, int b) { return static_cast<u8>((a * b + 127) / 255); };
  return {times(one.r, other.r), times(one.g, other.g), times(one.b, other.b), times(one.a, other.a)};
}

MapLayer read_layer(Reading& reading, const Node& node, MapLayer::Kind kind, const MapLayer& group) {
  MapLayer layer{.name = node.text("name"), .kind = kind, .layout = group.layout, .type = node.text("class")};
  // Before Tiled 0.15, an image layer's offset was its x and y.
  const Vec2 old_offset = kind == MapLayer::Kind::image ? Vec2(node.real("x"), node.real("y")) : Vec2();
  layer.offset = group.offset + Vec2(node.real("offsetx", old_offset.x), node.real("offsety", old_offset.y));
  layer.visible = node.flag("visible", true) && group.visible;
  layer.opacity = group.opacity * std::clamp(node.real("opacity", 1), 0.f, 1.f);
  layer.tint = tinted(group.tint, node.color("tintcolor").value_or(Color()));
  const Vec2 parallax = group.parallax * Vec2(node.real("parallaxx", 1), node.real("parallaxy", 1));
  layer.parallax = clamp(parallax, Vec2(-largest_real), Vec2(largest_real));
  layer.blend = node.text("mode");
  if (layer.blend == "normal") layer.blend.clear();
  layer.properties = read_properties(node);

  if (kind == MapLayer::Kind::objects) layer.y_sort = node.choice("draworder", {"topdown", "index"}) == 0;
  if (kind != MapLayer::Kind::image) return layer;
  layer.repeat_x = node.flag("repeatx");
  layer.repeat_y = node.flag("repeaty");
  if (const auto shown = read_picture(reading, node)) {
    layer.picture = shown->picture;
    layer.source = Rect::at({}, shown->size);
  }
  return layer;
}

struct LayerTree {
  void add(const Node& owner, int group, int depth) {
    for (const Node& each : owner.children(nullptr, "layers")) {
      const Node node = each.named("layer", each.text("name"));
      const std::optional<MapLayer::Kind> kind = layer_kind(node);
      if (!kind) continue;
      if (depth > TileMap::deepest_nesting) {
        return node.problem(fmt::format("It is in over {} groups. Flatten them.", TileMap::deepest_nesting));
      }
      const std::size_t index = layers.size();
      layers.push_back(read_layer(reading, node, *kind, group < 0 ? outermost : layers[group]));
      layers.back().group = group;
      unfilled.push_back({node, index});
      if (kind == MapLayer::Kind::group) add(node, static_cast<int>(index), depth + 1);
    }
  }

  Reading& reading;
  std::vector<MapLayer>& layers;
  MapLayer outermost;
  std::vector<Unfilled> unfilled;
};

}  // namespace

std::vector<Unfilled> read_layers(Reading& reading, const Node& map, const TileLayout& layout, MapLevel& level) {
  LayerTree tree{reading, level.layers, {.layout = layout}, {}};
  tree.add(map, -1, 0);
  return std::move(tree.unfilled);
}

}  // namespace reprise::importing::tiled
