#include <set>

#include <reprise/core/words.hpp>

#include "rules/content/section_draft.hpp"
#include "rules/hero/tuning.hpp"

namespace metroidvania::authoring {
namespace {

template <class Items>
void check_unique_in_map(const Items& items, std::string_view kind, const Reporter& report) {
  std::set<std::string_view> seen;
  for (const auto& item : items) {
    if (item.id.empty() || seen.insert(item.id).second) continue;
    report.at(kind, item.id)(Fault::duplicate_id, fmt::format("Another {} in this map has that name.", kind),
                             "Give each its own.");
  }
}

bool is_buried(const SectionDef& section, Vec2 point) {
  const Vec2 tiles = point / tile_size;
  const Vec2 within = tiles - floor(tiles);
  const TileShape shape = section.shape_at(IVec2(floor(tiles)));
  return shape == TileShape::solid || (shape == TileShape::slope_up && within.y > 1 - within.x) ||
         (shape == TileShape::slope_down && within.y > within.x) || is_in_turned_solid(section, point);
}

template <class Items>
void check_footing(const Items& items, std::string_view kind, const SectionDef& section, const Reporter& report) {
  for (const auto& item : items) {
    // Feet rest on the ground's very edge, and a hand may have placed them a fraction into it.
    const Vec2 ankle = item.feet - Vec2(0, 1);
    if (!section.bounds().contains(ankle) || !is_buried(section, ankle)) continue;
    report.at(kind, item.id)(Fault::inside_solid,
                             fmt::format("At {}, {} it is inside a solid.", item.feet.x, item.feet.y),
                             "Move it to where feet would stand, on the ground or above it.");
  }
}

void check_exits_in_map(const SectionDef& section, const Reporter& report) {
  for (const ExitDef& exit : section.exits) {
    if (!exit.arrival.empty() && find_id(section.arrivals, exit.arrival) == nullptr) {
      report.at("exit", exit.id)
          .field("arrival")(Fault::unknown_arrival, fmt::format("This map has no arrival {}.", in_quotes(exit.arrival)),
                            fmt::format("Name one of its own: {:.300}.", listed(section.arrivals, &ArrivalDef::id)));
    }
    const auto lands_in_it = [&](const ArrivalDef& each) {
      return box_on(each.feet, standing_size).overlaps(exit.area);
    };
    if (const auto arrival = std::ranges::find_if(section.arrivals, lands_in_it); arrival != section.arrivals.end()) {
      report.at("arrival", arrival->id)(Fault::arrival_in_exit,
                                        fmt::format("Someone who lands there touches the exit {}.", in_quotes(exit.id)),
                                        "Move it half a tile clear of the exit's sides, or three tiles below it.");
    }
  }
}

void check_encounter_named(const Id& id, const SectionDef& section, const Reporter& report) {
  if (id.empty() || find_id(section.encounters, id) != nullptr) return;
  report(Fault::unknown_encounter, fmt::format("This map has no encounter {}.", in_quotes(id)),
         fmt::format("Name one of its own: {:.300}.", listed(section.encounters, &EncounterDef::id)));
}

}  // namespace

void check_section(const SectionDef& section, const Reporter& report) {
  check_unique_in_map(section.arrivals, "arrival", report);
  check_unique_in_map(section.exits, "exit", report);
  check_unique_in_map(section.spawns, "spawn", report);
  check_unique_in_map(section.encounters, "encounter", report);
  check_unique_in_map(section.checkpoints, "checkpoint", report);
  check_unique_in_map(section.collectibles, "collectible", report);
  check_unique_in_map(section.survey, "cell", report);

  check_footing(section.arrivals, "arrival", section, report);
  check_footing(section.checkpoints, "checkpoint", section, report);
  check_footing(section.spawns, "spawn", section, report);
  check_footing(section.collectibles, "collectible", section, report);
  check_footing(section.characters, "character", section, report);

  check_exits_in_map(section, report);
  for (const SpawnDef& spawn : section.spawns) {
    check_encounter_named(spawn.encounter, section, report.at("spawn", spawn.id).field("encounter"));
  }
  for (const MechanismDef& mechanism : section.mechanisms) {
    if (mechanism.kind != MechanismKind::shutter) continue;
    check_encounter_named(mechanism.link, section, report.at("shutter", mechanism.area.min).field("link"));
  }
}

}  // namespace metroidvania::authoring
