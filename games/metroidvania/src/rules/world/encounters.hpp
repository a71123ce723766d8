#pragma once

#include "rules/run/run.hpp"

namespace metroidvania {

/// Who has been beaten since the hero came into this area. None of it is saved.
struct AreaVisit {
  Area area{};
  std::vector<InMap> defeated;
  std::vector<InMap> cleared;
};

/// The section's own enemies, and its encounter if one is under way.
struct Roster {
  struct Entry {
    Entity enemy;
    /// Among the section's.
    int spawn = 0;
  };

  std::vector<Entry> living;
  Id encounter;
  int wave = 0;
  /// Steps until the next wave.
  int wait = 0;
};

/// Spawns those that belong to no encounter, and haven't been defeated.
void populate(World& world, const SectionDef& section);
bool is_cleared(const World& world, const SectionDef& section, const EncounterDef& encounter);
/// Pays bounties, and begins, advances and ends encounters.
void run_encounters(World& world);

}  // namespace metroidvania
