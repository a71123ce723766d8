#pragma once

// The full map's own controls, which it has while the focus is on it.

#include <array>
#include <bitset>

#include "look/menus/map/marks.hpp"
#include "look/menus/parts.hpp"

namespace metroidvania {

inline constexpr std::string_view chart_key = "chart";

/// What pans the map: whatever moves the hero, but for the keys that menus need.
struct MapPanning {
  explicit MapPanning(const Bindings& bindings);
  /// Panning comes before the map's other letters.
  [[nodiscard]] bool takes(std::string_view key) const;

  /// Up, left, down and right.
  std::array<Key, 4> keys{};
  bool right_stick = false;
};

struct MapSteering {
  static constexpr float usual_zoom = 3, least_zoom = 0.7f, most_zoom = 9;
  enum class Order : u8 { west, east, north, south, find_hero, find_objective, confirm, back, closer, further };

  /// On the hero, with nothing selected.
  void open(const World& world);
  /// Returns whether the map takes it. It always follows what is held, so that nothing sticks as the focus moves.
  bool hear(const DeviceEvent& event, bool focused, const Bindings& bindings);
  /// Carries out what has been heard. It may be called several times in a frame.
  void steer(Ui& ui, const std::vector<MapMark>& marks);
  /// Selects what is under the mouse.
  void click(Ui& ui, const std::vector<MapMark>& marks);

  /// On the atlas. The view glides to `goal`.
  Vec2 centre{};
  Vec2 goal{};
  float zoom = usual_zoom;
  /// Among `marks_of`, which can't change while the world stands still; or -1.
  int selected = -1;

  std::vector<Order> orders;
  std::bitset<256> keys;
  std::array<float, 6> axes{};
  bool dragging = false;
  /// In pixels.
  Vec2 mouse{};
  Vec2 pressed_at{};
  Vec2 dragged{};
  /// Of the map, as it was last laid out.
  Vec2 middle{};
  float steered_at = 0;
};

void show_map_tab(Ui& ui);
void show_map_hints(Ui& ui);
/// The index among `destinations` to which confirming this mark would travel, or -1.
int journey_to(const World& world, const MapMark& mark);

}  // namespace metroidvania
