#pragma once

#include <reprise/content/properties.hpp>
#include <reprise/content/tile_grid.hpp>

namespace reprise {

/// Something placed in an editor, or one of a tile's collision shapes. Lengths are in pixels, with y down.
struct MapObject {
  enum class Form : u8 { rect, ellipse, capsule, point, polygon, polyline, text };

  struct Lettering {
    std::string text;
    float size = 16;
    Color color{0, 0, 0};
    bool bold = false;
    bool wrap = false;
    /// Where it sits in the box, from {0, 0} at the top left to {1, 1}.
    Vec2 align{};
  };

  /// Before it is turned.
  [[nodiscard]] Rect box() const { return Rect::at(position - pivot * size, size); }

  /// What other objects' properties call it: Tiled's number, or LDtk's iid.
  std::string id;
  std::string name;
  /// Tiled's class, or the LDtk entity's identifier. It chooses the prefab.
  std::string type;
  Form form = Form::rect;
  /// Of its pivot, from the top left of the level as it is drawn, without its layer's offset.
  Vec2 position{};
  Vec2 size{};
  /// From {0, 0} at its top left to {1, 1}.
  Vec2 pivot{};
  /// Radians about the pivot, clockwise on the screen.
  float angle = 0;
  /// From `position`.
  std::vector<Vec2> points;
  /// What it shows, stretched over its box, if anything.
  Cell tile;
  /// Unless it is empty, the part of that tile's picture to show in place of the tile alone.
  Rect source{};
  /// Unless it is empty, what the tile is stretched over in place of the box, from `position`.
  Rect tile_box{};
  Lettering lettering;
  /// What the editor marks it with.
  Color color{160, 160, 164};
  float opacity = 1;
  bool visible = true;
  Properties properties;
  /// Those of an LDtk entity's definition.
  std::vector<std::string> tags;
};

}  // namespace reprise
