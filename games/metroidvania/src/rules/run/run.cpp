#include "rules/run/run.hpp"

#include <utility>

#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/run/slots.hpp"

namespace metroidvania {
namespace {

void advance_quests(World& world) {
  Run& run = world.resource<Run>();
  // By index, since a quest's reward comes back here.
  for (std::size_t at = 0; at < run.quests.size(); ++at) {
    const Id id = run.quests[at].id;
    const auto is_had = [&](const Id& reward) { return has(run.core.collected, reward); };
    while (const Quest::Objective* objective = objective_of(world, run.quests[at])) {
      if (!std::ranges::all_of(objective->needs, is_had)) break;
      world.emit(News{News::Kind::objective_done, id, run.quests[at].done++});
    }
    if (objective_of(world, run.quests[at]) != nullptr || std::exchange(run.quests[at].completed, true)) continue;
    world.emit(News{News::Kind::quest_completed, id});
    if (const Quest* quest = find_id(content_of(world).catalogue.quests, id)) grant(world, quest->reward);
  }
}

}  // namespace

const Progression& progression_of(const World& world) { return world.resource<Run>().core.progression_events; }

void say_why_not(World& world, std::string why) {
  world.emit(News{.kind = News::Kind::refusal, .text = std::move(why)});
}

bool grant(World& world, std::string_view id) {
  const Reward* reward = find_id(content_of(world).catalogue.rewards, id);
  Run& run = world.resource<Run>();
  Run::Core& core = run.core;
  if (reward == nullptr || !add_once(core.collected, reward->id)) return false;
  core.currency += reward->currency;
  core.health_upgrades += reward->health_upgrades;
  core.energy_upgrades += reward->energy_upgrades;
  core.equip_capacity += reward->capacity;
  if (!reward->module.empty()) add_once(run.modules, reward->module);
  for (const Milestone milestone : reward->milestones) {
    if (core.progression_events.reached.contains(milestone)) continue;
    core.progression_events.reached.push_back(milestone);
    if (milestone == Milestone::signal_restored) world.resource<Flow>() = {Screen::ending};
  }
  world.emit(News{News::Kind::reward, reward->id, reward->currency});
  if (!reward->message.empty() && add_once(core.journal_messages, reward->message)) {
    world.emit(News{News::Kind::message, reward->message});
  }
  fit_hero(world);
  advance_quests(world);
  ask_for_autosave(world);
  return true;
}

void start_quest(World& world, std::string_view id) {
  std::vector<QuestState>& quests = world.resource<Run>().quests;
  if (find_id(content_of(world).catalogue.quests, id) == nullptr || find_id(quests, id) != nullptr) return;
  quests.push_back({id});
  world.emit(News{News::Kind::quest_started, id});
  advance_quests(world);
  ask_for_autosave(world);
}

const Quest::Objective* objective_of(const World& world, const QuestState& state) {
  const Quest* quest = find_id(content_of(world).catalogue.quests, state.id);
  return quest != nullptr && state.done >= 0 && state.done < std::ssize(quest->objectives)
             ? &quest->objectives[state.done]
             : nullptr;
}

float boost(const World& world, Effect effect) {
  float total = 1;
  for (const Id& id : world.resource<Run>().core.equipped_modules) {
    const Module* module = find_id(content_of(world).catalogue.modules, id);
    if (module != nullptr && module->effect == effect) total += module->share;
  }
  return std::max(total, 0.f);
}

int capacity_used(const World& world) {
  int used = 0;
  for (const Id& id : world.resource<Run>().core.equipped_modules) {
    if (const Module* module = find_id(content_of(world).catalogue.modules, id)) used += module->size;
  }
  return used;
}

void fit_hero(World& world) {
  const Run::Core& core = world.resource<const Run>().core;
  const RunTuning& steps = world.resource<const RunTuning>();
  const CombatTuning& base = world.resource<const CombatTuning>();
  world.each([&](Combatant& body, Energy& energy) {
    const float most_health = base.health + steps.health_step * core.health_upgrades;
    const int most_energy = base.energy + steps.energy_step * core.energy_upgrades;
    // An upgrade comes filled.
    if (body.health > 0) body.health = clamp(body.health + most_health - body.most_health, 1, most_health);
    body.most_health = most_health;
    energy.free = std::max(0, energy.free + most_energy - std::exchange(energy.most, most_energy));
  });
}

void pay_for_death(World& world) {
  int& currency = world.resource<Run>().core.currency;
  const float share = world.resource<const RunTuning>().death_penalty * boost(world, Effect::death_penalty);
  const int lost = static_cast<int>(static_cast<float>(currency) * clamp01(share));
  currency -= lost;
  world.emit(News{.kind = News::Kind::penalty, .amount = lost});
  ask_for_autosave(world);
}

}  // namespace metroidvania
