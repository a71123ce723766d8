#pragma once

#include <reprise/ui/views.hpp>

#include "look/overhead/overhead.hpp"

namespace commander {

/// Neither a pause nor a menu stands between the player and the battle.
bool player_has_the_field(const World& world, const Views& views);

/// What one press, release or tap does to the selection and its orders, whichever device it came from.
class OrderDesk {
 public:
  /// While `adding`, units join the selection, and one that is picked again leaves it.
  OrderDesk(const SystemContext& context, Vec2 cursor, bool adding);

  void begin_selecting();
  void end_selecting();
  /// A finger has no second button: it selects what is ours, and anywhere else it orders.
  void tap();
  void select_army();
  /// Asking for it a second time brings the camera to it.
  void pick_numbered(std::size_t number);
  void pick_next();
  void give(Order::Kind kind);

 private:
  /// False unless the cursor is on a card or the minimap.
  bool work_hud();
  void pick(Entity unit);
  void select(const std::vector<Entity>& units);
  void look_at_unit(Entity unit);
  [[nodiscard]] std::optional<Vec2> place_on_minimap() const;

  const SystemContext& context_;
  const World& world_;
  Overhead& overhead_;
  Views& views_;
  Vec2 cursor_;
  bool adding_;
};

}  // namespace commander
