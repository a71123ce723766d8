#pragma once

// The part of saving that is in the simulation. It only posts effects and reads commands.

#include <reprise/save/saves.hpp>

#include "save/format.hpp"

namespace reprise::detail {

/// A constant service, so forks have it.
struct SavedResources {
  /// Those with a file each.
  SaveKinds alone;
  SaveKinds in_slots;
};

/// A command from a menu, and then, with its values, an effect.
struct SaveOrder {
  SaveVerb verb = SaveVerb::flush;
  /// A slot's, or for `touch` a resource's.
  std::string name;
  std::string summary;
  /// Each resource's exact encoding.
  std::vector<std::string> values;
};

struct SlotPart {
  std::string name;
  u32 version = 1;
  std::string json;
};

/// The command that answers a load. It has no parts when the slot couldn't be read.
struct SlotData {
  std::string slot;
  std::vector<SlotPart> parts;
};

/// False, changing nothing, unless every part reads. A record may come from a file or another machine.
bool swap_in(World& world, const SaveKinds& kinds, const SlotData& data);
/// Throws for an order that this game can never carry out.
void check_order(const SavedResources& saved, const SaveOrder& order);
/// Adds the values that it needs from the main world.
SaveOrder filled(const SavedResources& saved, const World& main, SaveOrder order);
/// Copies the fields that a save holds, and leaves the others.
void assign_kept(const Type& type, void* to, const void* from);
u64 digest_of(const Type& type, const void* value);
/// Call it once the resources have their starting values.
void add_save_rules(Game& game);

}  // namespace reprise::detail
