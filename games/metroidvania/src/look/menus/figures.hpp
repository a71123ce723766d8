#pragma once

// What the screens call things, and what they count.

#include <fmt/format.h>

#include "look/menus/icons.hpp"
#include "rules/world/director.hpp"

namespace metroidvania {

struct AreaName {
  Area area;
  std::string_view name;
  Color color;
};

inline constexpr std::array<AreaName, 3> area_names{{{Area::transit, "Transit Ward", palette::cyan},
                                                     {Area::floodworks, "Floodworks", palette::lime},
                                                     {Area::spire, "Broadcast Spire", palette::pink}}};

inline const AreaName& name_of(Area area) { return area_names[static_cast<int>(area)]; }

/// A find that gives the hero a skill.
struct Gear {
  Milestone milestone;
  Skill skill;
  Icon icon;
  std::string_view name;
  /// The action that works it, and what that then does.
  std::string_view action;
  std::string_view deed;
};

inline constexpr std::array<Gear, 5> all_gear{
    {{Milestone::found_tether, Skill::grapple, Icon::tether, "Tether", "grapple", "Hook anchors, robots"},
     {Milestone::found_thrusters, Skill::double_jump, Icon::thrusters, "Thrusters", "jump", "Jump again in the air"},
     {Milestone::found_claws, Skill::wall_grip, Icon::claws, "Claws", "jump", "Leap from a wall"},
     {Milestone::found_rail_coil, Skill::rail_shot, Icon::rail, "Rail coil", "power", "Fire a piercing shot"},
     {Milestone::found_arc_tap, Skill::discharge, Icon::arc, "Arc tap", "power", "Shock what you hook"}}};

/// Null unless it gives some.
const Gear* gear_in(const Reward& reward);
Icon icon_of(const Reward& reward);

struct Count {
  [[nodiscard]] float share() const { return all > 0 ? static_cast<float>(had) / static_cast<float>(all) : 0; }
  [[nodiscard]] std::string text() const { return fmt::format("{} / {}", had, all); }
  [[nodiscard]] std::string percent() const { return fmt::format("{}%", all > 0 ? 100 * had / all : 0); }

  int had = 0;
  int all = 0;
};

Count surveyed_in(const World& world, Area area);
Count collectibles_found(const World& world);
Count secrets_found(const World& world);
Count side_quests_done(const World& world);

}  // namespace metroidvania
