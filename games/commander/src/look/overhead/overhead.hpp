#pragma once

// The overhead mode lives in presentation. All that the rules hear of it is the command OrderGiven.
// A unit is a squad, or the commander.

#include <optional>
#include <vector>

#include <reprise/input/devices.hpp>
#include <reprise/render3d.hpp>

#include "look/overhead/tuning.hpp"
#include "rules/army/army.hpp"
#include "rules/field/field.hpp"

namespace commander {

/// Where the overhead camera is.
struct Vantage {
  Vec2 focus{};
  float yaw = 0;
  float distance = overhead_tuning::first_distance;
  float wanted_distance = overhead_tuning::first_distance;
  /// Whom it started over. It is nobody while another camera has the screen.
  Entity started_over;
  float fly_by_seconds = 0;
};

struct OrderMark {
  Order::Kind kind = Order::Kind::move;
  Vec2 at{};
  float age = 0;
};

/// A service. Places on the screen are in pixels.
struct Overhead {
  [[nodiscard]] bool is_selected(Entity unit) const;
  /// Pixels for each pixel of a screen 720 high, but never so few that a mark can't be read.
  [[nodiscard]] float mark_scale() const;

  Vantage vantage;
  Projection3D projection;
  /// The commander, and then the player's squads by their numbers, which they keep when others fall.
  std::vector<Entity> roster;
  std::vector<Entity> selection;
  std::vector<OrderMark> marks;
  Vec2 mouse{-1};
  /// On the ground, where a drag began, so that the box stays there as the camera moves.
  std::optional<Vec3> drag_from;
  /// What the discs "Add" and "Advance" have switched on, for the next tap.
  bool adding = false;
  bool advancing = false;
  /// The way to the record, for the listeners.
  std::optional<SystemContext> context;
};

bool battle_is_on(const World& world);
/// The battle is on, and seen from overhead.
bool is_overhead(const World& world);
/// The battle is on, and the player is the commander.
bool is_direct(const World& world);

struct UnitFacts {
  Team team = Team::ours;
  Kind kind = Kind::commander;
  Vec2 at{};
  int living = 1;
  /// From 0 to 1.
  float strength = 1;
};
/// Nothing for one that has fallen, or that doesn't fight.
std::optional<UnitFacts> facts_of_unit(const World& world, Entity unit);
/// Of both armies.
std::vector<Entity> standing_units(const World& world);
Entity unit_of(const World& world, Entity figure);

// picking.cpp

/// The mouse, or for a pad the middle of the screen.
Vec2 cursor_of(const Overhead& overhead, const Devices& devices);
Vec3 ground_under(const World& world, const Overhead& overhead, Vec2 pixel);
std::optional<Rect> banner_box(const World& world, const Overhead& overhead, const UnitFacts& unit);
/// By its banner or any of its figures.
Entity unit_under(const World& world, const Overhead& overhead, Vec2 pixel);
/// Nothing until a drag has gone far enough to be more than a click.
std::optional<Rect> drag_box(const Overhead& overhead, Vec2 cursor);
std::vector<Entity> our_units_in(const World& world, const Overhead& overhead, const Rect& pixels);

// Its parts.

void add_vantage(Game& game);
void add_order_listener(Game& game);
void add_overhead_marks(Game& game);

/// The key of the HUD's node that shows the whole field.
inline constexpr std::string_view minimap_key = "minimap";
/// And of the card for this place in the roster.
inline std::string card_key(std::size_t number) { return fmt::format("card.{}", number); }

}  // namespace commander
