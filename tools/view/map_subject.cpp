#include <algorithm>

#include "view/map_parts.hpp"
#include "view/subject.hpp"

namespace reprise::tool {
namespace {

Rect area_of(const MapLevel& level) { return Affine{.origin = level.place}.bounds(level.bounds); }

class MapSubject : public Subject {
 public:
  MapSubject(Assets& assets, bool tiles_only) : assets_(assets), tiles_only_(tiles_only), marks_(!tiles_only) {}

  bool load(std::shared_ptr<const Document> document) override {
    if (!std::holds_alternative<TileMap>(document->content)) return false;
    document_ = std::move(document);
    worlds_.clear();
    for (const MapLevel& level : whole().levels) {
      if (std::ranges::count(worlds_, world_of(level)) == 0) worlds_.push_back(world_of(level));
    }
    if (world_ >= std::ssize(worlds_)) world_ = 0;
    show();
    return true;
  }

  [[nodiscard]] Rect focus() const override { return level_ > 0 ? area_of(shown().levels[level_ - 1]) : area_; }

  void draw(Easel& easel, double) override {
    for (const MapLevel& level : shown().levels) easel.content.tile(area_of(level), palette::panel);
    if (too_many_cells(shown(), easel.projection.visible())) {
      for (const MapLevel& level : shown().levels) easel.content.tile(area_of(level), level.background);
      if (!std::exchange(has_overview_, true)) easel.atlas.put("overview", overview_of(shown(), area_));
      easel.content.image("overview", area_.center(), {.size = area_.size()});
    } else {
      easel.paint_map("map");
    }
    for (const MapLevel& level : shown().levels) {
      if (marks_) mark_level(easel, level);
    }
    for (const MapLevel& level : shown().levels) {
      const bool chosen = level_ > 0 && &level == &shown().levels[level_ - 1];
      easel.outline(area_of(level), chosen ? palette::accent : palette::line);
      const Rect box = easel.projection.to_screen.bounds(area_of(level));
      if (!marks_ || !is_project() || !box.overlaps(easel.projection.viewport)) continue;
      easel.label(level.name, box.min + Vec2(5, 3), box.size().x - 10,
                  {.size = 12,
                   .color = palette::accent,
                   .align = Align::top_left,
                   .weight = Weight::bold,
                   .outline = palette::ground,
                   .outline_width = 2});
    }
  }

  [[nodiscard]] std::string summary() const override {
    std::string size = fmt::format("{:.0f} × {:.0f} px", focus().size().x, focus().size().y);
    if (level_ > 0) return fmt::format("{}, {}", shown().levels[level_ - 1].name, size);
    if (!is_project() || worlds_.empty()) return size;
    const auto& [name, depth] = worlds_[world_];
    const std::size_t count = shown().levels.size();
    return fmt::format(
        "{}{}{}, {} level{}", name.empty() ? "World" : name, depth != 0 ? fmt::format(" at depth {}", depth) : "",
        worlds_.size() > 1 ? fmt::format(" ({} of {})", world_ + 1, worlds_.size()) : "", count, count == 1 ? "" : "s");
  }

  [[nodiscard]] const std::vector<Row>& rows() const override { return rows_; }

  [[nodiscard]] std::vector<KeyHelp> keys() const override {
    std::vector<KeyHelp> all{{"Click, 1-9", "Show or hide a layer"}, {"O", "Outlines and names"}};
    if (shown().levels.size() > 1) all.push_back({"Tab", "Next level"});
    if (worlds_.size() > 1) all.push_back({"W", "Next world or depth"});
    return all;
  }

  void choose(int row) override {
    // A group takes along the rows that are indented under it.
    for (int each = row; each == row || (each < std::ssize(rows_) && rows_[each].indent > rows_[row].indent); ++each)
      chosen_[row_keys_[each]] = !rows_[row].on;
    show();
  }

  void press(Key key, bool shifted) override {
    if (key == key_named("O")) marks_ = !marks_;
    if (key == key_named("Tab") && is_project()) level_ = stepped(level_, std::ssize(shown().levels) + 1, shifted);
    if (key != key_named("W")) return;
    world_ = stepped(world_, std::ssize(worlds_), shifted);
    level_ = 0;
    show();
  }

 private:
  using WorldAndDepth = std::pair<std::string, int>;
  /// A layer's name, and how many of that name come before it in its level.
  using LayerKey = std::pair<std::string, int>;

  static WorldAndDepth world_of(const MapLevel& level) { return {level.world, level.depth}; }
  [[nodiscard]] bool is_project() const { return document_->kind == Document::Kind::ldtk; }
  [[nodiscard]] const TileMap& whole() const { return std::get<TileMap>(document_->content); }
  [[nodiscard]] const TileMap& shown() const { return assets_.get<TileMap>("map"); }

  /// Provides a copy of the map that holds one world, with the layers as the user has chosen them.
  void show() {
    TileMap map{.tilesets = whole().tilesets};
    std::ranges::copy_if(whole().levels, std::back_inserter(map.levels),
                         [&](const MapLevel& level) { return world_of(level) == worlds_[world_]; });
    if (tiles_only_) keep_tiles_only(map);
    rows_.clear();
    row_keys_.clear();
    area_ = map.levels.empty() ? Rect() : area_of(map.levels[0]);
    for (MapLevel& level : map.levels) {
      area_ = joined(area_, area_of(level));
      std::map<std::string, int> seen;
      std::vector<LayerKey> keys;
      for (MapLayer& layer : level.layers) {
        const auto chosen = chosen_.find(keys.emplace_back(layer.name, seen[layer.name]++));
        if (chosen != chosen_.end()) layer.visible = chosen->second;
        layer.parallax = {1, 1};
      }
      list(level, keys, -1, 0);
    }
    if (level_ > std::ssize(map.levels)) level_ = 0;
    has_overview_ = false;
    assets_.provide("map", std::move(map));
  }

  /// Adds a row for each of a group's layers that has none, from the front to the back as editors list them.
  void list(const MapLevel& level, const std::vector<LayerKey>& keys, int group, int indent) {
    constexpr std::array kinds{"tiles", "objects", "image", "group"};
    for (int index = static_cast<int>(keys.size()) - 1; index > group; --index) {
      const MapLayer& layer = level.layers[index];
      if (layer.group != group || std::ranges::count(row_keys_, keys[index]) > 0) continue;
      const char* kind = layer.meanings.empty() ? kinds.at(static_cast<int>(layer.kind)) : "IntGrid";
      rows_.push_back({layer.name, kind, indent, layer.visible});
      row_keys_.push_back(keys[index]);
      if (layer.kind == MapLayer::Kind::group) list(level, keys, index, indent + 1);
    }
  }

  Assets& assets_;
  bool tiles_only_;
  bool marks_;
  std::shared_ptr<const Document> document_;
  std::vector<WorldAndDepth> worlds_;
  int world_ = 0;
  /// From 1, and 0 for all of them.
  int level_ = 0;
  Rect area_;
  bool has_overview_ = false;
  std::map<LayerKey, bool> chosen_;
  std::vector<Row> rows_;
  std::vector<LayerKey> row_keys_;
};

}  // namespace

std::unique_ptr<Subject> make_map_subject(Assets& assets, bool tiles_only) {
  return std::make_unique<MapSubject>(assets, tiles_only);
}

}  // namespace reprise::tool
