#pragma once

// Look components that follow an entity of a world or its View, at one size whatever the zoom or distance. They are
// drawn `lift` of the world's units up the screen from it, and stack in this order from the bottom.

#include <reprise/render2d/pose.hpp>

namespace reprise {

struct HealthBar {
  float value = 1;
  float max = 1;
  /// A transparent one goes from the theme's good to its danger as the bar empties.
  Color color = transparent;
  /// In UI units.
  float width = 56;
  float lift = 0.75f;
  /// Shows it even while it is full.
  bool always = false;
  /// In 3D, shows it even behind a collider.
  bool through_walls = false;

  static constexpr auto on_add = Interpolated::on_add;
};

struct NameTag {
  String<63> text;
  /// A short word beside the name, such as "BOT".
  String<15> badge;
  /// The player's own, in the theme's accent.
  bool you = false;
  float lift = 0.75f;
  /// A small picture before the name.
  AssetId icon;
  /// In 3D, shows it even behind a collider.
  bool through_walls = false;

  static constexpr auto on_add = Interpolated::on_add;
};

struct Marker {
  AssetId icon;
  String<63> label;
  /// A transparent one is the theme's accent.
  Color color = transparent;
  /// Points to the entity from the edge of the screen while it is out of sight.
  bool offscreen = true;
  float lift = 0.75f;

  static constexpr auto on_add = Interpolated::on_add;
};

void describe(Schema<HealthBar>& schema);
void describe(Schema<NameTag>& schema);
void describe(Schema<Marker>& schema);

extern template const Type& type_of<HealthBar>();
extern template const Type& type_of<NameTag>();
extern template const Type& type_of<Marker>();

}  // namespace reprise
