#include "rules/run/slots.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/hero/arrival.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct AutosaveDue {
  bool due = false;
};

/// Also fills the snapshot.
std::string summary_of_run(World& world) {
  const Run& run = world.resource<const Run>();
  world.set_resource(RunSnapshot{run.core, run.modules, run.quests});
  const Content& content = content_of(world);
  const Place place = find_checkpoint(content, run.core.respawn);
  const std::size_t found =
      100 * run.core.collected.size() / std::max<std::size_t>(content.catalogue.rewards.size(), 1);
  return fmt::format("{}, {}% found", place.section != nullptr ? place.section->name : "Gym", found);
}

void refuse_load(World& world, std::string_view why) {
  say_why_not(world, fmt::format("That run wasn't loaded. {}", why));
}

void load_run(World& world, const Run& run) {
  const bool in_gym = world.resource<const Section>().id.empty();
  if (const auto fault = in_gym ? std::nullopt : fault_in(run, content_of(world))) return refuse_load(world, *fault);
  const Run before = std::exchange(world.resource<Run>(), run);
  if (in_gym) {
    send_hero(world, world.resource<Checkpoint>().feet, true);
  } else if (const auto fault = begin_at_checkpoint(world, run.core.respawn)) {
    world.set_resource(before);
    return refuse_load(world, *fault);
  }
  fit_hero(world);
  world.set_resource(Flow{});
  world.resource<AutosaveDue>().due = false;
}

void mind_slots(World& world, const Saves& saves, Reader<SlotLoaded> read, Reader<SlotNotLoaded> unread,
                Reader<LoadRun> loads) {
  if (std::exchange(world.resource<AutosaveDue>().due, false) && !world.resource<const Section>().id.empty()) {
    saves.autosave(auto_slot, summary_of_run(world));
  }
  if (!unread.empty()) refuse_load(world, "Its slot is empty, damaged, or from a newer version of the game.");
  if (!read.empty()) {
    const RunSnapshot& snapshot = world.resource<const RunSnapshot>();
    load_run(world, {snapshot.core, snapshot.modules, snapshot.quests});
  }
  for (const LoadRun& load : loads) load_run(world, load.run);
}

}  // namespace

Run new_run() { return {.core = {.respawn = first_checkpoint}, .quests = {{"main"}}}; }

std::optional<std::string> fault_in(const Run& run, const Content& content) {
  const Run::Core& core = run.core;
  if (find_checkpoint(content, core.respawn).section == nullptr) {
    return fmt::format("It was saved at '{}', and no map has that checkpoint.", core.respawn.view());
  }
  int used = 0;
  for (const Id& id : run.modules) {
    const Module* module = find_id(content.catalogue.modules, id);
    if (module == nullptr) return fmt::format("It has the module '{}', which the game doesn't.", id.view());
    used += has(core.equipped_modules, id) ? module->size : 0;
  }
  for (const Id& id : core.equipped_modules) {
    if (!has(run.modules, id) || std::ranges::count(core.equipped_modules, id) > 1) {
      return fmt::format("It has '{}' equipped more often than it owns it.", id.view());
    }
  }
  if (used > core.equip_capacity) return "It has more equipped than it has room for.";
  // A slot's field that can't be read comes back empty, and then these two no longer agree.
  for (const Reward& reward : content.catalogue.rewards) {
    for (const Milestone milestone : reward.milestones) {
      if (has(core.collected, reward.id) != core.progression_events.reached.contains(milestone)) {
        return "It is damaged: its progress doesn't agree with what it has collected.";
      }
    }
  }
  if (find_id(run.quests, "main") == nullptr) return "It is damaged: it has no main quest.";
  for (const QuestState& state : run.quests) {
    const Quest* quest = find_id(content.catalogue.quests, state.id);
    if (quest == nullptr || state.done < 0 || state.done > std::ssize(quest->objectives)) {
      return fmt::format("Its quest '{}' doesn't match the game's.", state.id.view());
    }
  }
  constexpr int most_currency = 100'000'000, most_upgrades = 1000;
  const auto within = [](int value, int most) { return value >= 0 && value <= most; };
  if (!within(core.currency, most_currency) || !within(core.health_upgrades, most_upgrades) ||
      !within(core.energy_upgrades, most_upgrades) || !within(core.equip_capacity, most_upgrades) ||
      core.progression_events.reached.size() > static_cast<int>(Milestone::signal_restored) + 1) {
    return "Its currency, upgrades or progress are out of range.";
  }
  return {};
}

void save_run(World& world, const Saves& saves, std::string_view slot) {
  saves.save(slot, summary_of_run(world));
  world.emit(News{News::Kind::saved, slot});
}

void ask_for_autosave(World& world) { world.resource<AutosaveDue>().due = true; }

void add_slots(Game& game) {
  game.use(Save<RunSnapshot>{.kept = Kept::in_slots});
  game.system("slots", Stage::fixed, mind_slots).every_tick().after("menus").before("freeze");
}

}  // namespace metroidvania
