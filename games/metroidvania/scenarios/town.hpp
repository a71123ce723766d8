#pragma once

#include "lab.hpp"
#include "rules/run/flow.hpp"

namespace metroidvania {

/// A world of three bare sections and a small catalogue, in place of the maps. The hero starts in `home`, where a Room
/// would put her. The exit 100 pixels to her left leads to `next`, and from there one 100 to the right leads to `far`,
/// which is in another area.
struct Town {
  Town();

  void enemy(const char* id, float x, const char* encounter = "", int wave = 1) {
    home.spawns.push_back({id, "weakling", spot(x, 0), encounter, wave});
  }

  SectionDef home, next, far;
  Catalogue catalogue;
  Run run;
};

Scenario& add_in_town(Book& book, std::string id, std::string claim, std::function<void(Town&)> arrange,
                      Playing playing);

inline const Run::Core& core_of(const Play& play) { return play.world().resource<Run>().core; }
std::string_view section_in(const Play& play);
/// Runs there and stops.
Script walk_to(Play play, float x);
/// Runs that way until the hero arrives somewhere.
Script leave_by(Play play, Vec2 way);
/// Works one of the menus' actions, as their buttons do.
Script pick(Play play, const char* action, int choice = 0);

}  // namespace metroidvania
