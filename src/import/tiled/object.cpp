#include <cmath>
#include <sstream>

#include "import/tiled/reading.hpp"

namespace reprise::importing::tiled {
namespace {

using Form = MapObject::Form;

std::vector<Vec2> read_points(const Node& node, const char* key) {
  std::vector<Vec2> points;
  if (!node.xml()) {
    for (const Node& point : node.children(nullptr, key)) points.emplace_back(point.real("x"), point.real("y"));
    return points;
  }
  std::istringstream pairs(node.xml().child(key).attribute("points").value());
  for (std::string pair; pairs >> pair;) {
    const std::size_t comma = pair.find(',');
    const double x = parse_number(pair.substr(0, comma)).value_or(NAN);
    const double y = parse_number(pair.substr(comma + 1)).value_or(NAN);
    if (comma == std::string::npos || !(std::abs(x) <= largest_real && std::abs(y) <= largest_real)) {
      node.problem(fmt::format("Point {} of its {} can't be read. Write it as x,y.", points.size() + 1, key));
      break;
    }
    points.emplace_back(x, y);
  }
  return points;
}

MapObject::Lettering read_lettering(const Node& node) {
  const int across = node.choice("halign", {"left", "center", "right", "justify"}) % 3;
  return {.text = node.text("text", node.xml().text().get()),
          .size = node.real("pixelsize", 16),
          .color = node.color("color").value_or(Color(0, 0, 0)),
          .bold = node.flag("bold"),
          .wrap = node.flag("wrap"),
          .align = Vec2(across, node.choice("valign", {"top", "center", "bottom"})) / 2.f};
}

void read_form(const Node& node, MapObject& object) {
  for (const auto& [key, form] :
       {std::pair("ellipse", Form::ellipse), {"capsule", Form::capsule}, {"point", Form::point}}) {
    if (!node.xml().child(key) && !node.flag(key)) continue;
    object.form = form;
    object.points.clear();
  }
  for (const auto& [key, form] : {std::pair("polygon", Form::polygon), {"polyline", Form::polyline}}) {
    if (!node.xml().child(key) && !node.member(key)) continue;
    object.form = form;
    object.points = read_points(node, key);
  }
  if (const auto text = node.child("text")) {
    object.form = Form::text;
    object.lettering = read_lettering(*text);
  }
}

/// A box whose corners are quarters of an ellipse with these radii.
std::vector<Vec2> rounded_outline(Vec2 size, Vec2 radii) {
  constexpr int steps = 8;
  std::vector<Vec2> points;
  for (int quarter = 0; quarter < 4; ++quarter) {
    const Vec2 center(quarter % 3 == 0 ? size.x - radii.x : radii.x, quarter < 2 ? size.y - radii.y : radii.y);
    const int along = quarter % 2;
    const bool straight_follows = size[along] > 2 * radii[along];
    for (int step = 0; step < steps + static_cast<int>(straight_follows); ++step) {
      points.push_back(center + radii * from_angle((quarter * steps + step) * tau / (4 * steps)));
    }
  }
  return points;
}

}  // namespace

MapObject read_object(const Node& node, const MapObject& base) {
  MapObject object = base;
  object.id = node.text("id");
  object.name = node.text("name", base.name);
  object.type = read_class(node, base.type);
  object.position = {node.real("x"), node.real("y")};
  const Vec2 size(node.real("width"), node.real("height"));
  object.size = {size.x != 0 ? size.x : base.size.x, size.y != 0 ? size.y : base.size.y};
  if (node.has("rotation")) object.angle = to_radians(std::fmod(node.real("rotation"), 360.f));
  object.opacity = std::clamp(node.real("opacity", base.opacity), 0.f, 1.f);
  object.visible = node.flag("visible", base.visible);
  object.tile = read_gid(node);
  read_form(node, object);
  object.properties = read_properties(node);
  inherit(object.properties, base.properties);
  return object;
}

void project(MapObject& object, const TileLayout& layout) {
  if (layout.kind != TileLayout::Kind::isometric) return;
  // Both of the map's axes are measured in the cell's height.
  const float stretch = static_cast<float>(layout.cell_size.x) / layout.cell_size.y;
  const auto drawn = [&](Vec2 point) { return Vec2((point.x - point.y) * stretch, point.x + point.y) / 2.f; };
  object.position = drawn(object.position) + Vec2(layout.apex, 0);
  const Vec2 size = object.size;
  const bool boxed = object.form == Form::rect || object.form == Form::ellipse || object.form == Form::capsule;
  if (boxed && !object.tile && size != Vec2()) {
    if (object.form == Form::rect) object.points = {{0, 0}, {size.x, 0}, size, {0, size.y}};
    if (object.form == Form::ellipse) object.points = rounded_outline(size, size / 2.f);
    if (object.form == Form::capsule) object.points = rounded_outline(size, Vec2(std::min(size.x, size.y) / 2));
    object.form = Form::polygon;
    object.size = {};
  }
  for (Vec2& point : object.points) point = drawn(point);
}

}  // namespace reprise::importing::tiled
