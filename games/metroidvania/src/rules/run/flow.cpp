#include "rules/run/flow.hpp"

#include <fmt/format.h>

#include <utility>

#include "rules/hero/hero.hpp"
#include "rules/run/slots.hpp"
#include "rules/world/director.hpp"
#include "rules/world/section.hpp"

namespace metroidvania {
namespace {

struct Frozen {
  bool by_menu = false;
};

template <class Items>
auto chosen_from(const Items& items, int choice) -> decltype(&items[0]) {
  return choice >= 0 && choice < std::ssize(items) ? &items[choice] : nullptr;
}

void buy(World& world, int choice) {
  const Shop* shop = shop_of(world);
  const Shop::Offer* offer = shop != nullptr ? chosen_from(shop->offers, choice) : nullptr;
  Run::Core& core = world.resource<Run>().core;
  if (offer == nullptr) return;
  if (has(core.collected, offer->reward)) return say_why_not(world, "That is sold out.");
  if (core.currency < offer->price)
    return say_why_not(world, fmt::format("That takes {} more.", offer->price - core.currency));
  core.currency -= offer->price;
  grant(world, offer->reward);
}

void equip(World& world, int choice) {
  Run& run = world.resource<Run>();
  const Id* id = chosen_from(run.modules, choice);
  const Module* module = id != nullptr ? find_id(content_of(world).catalogue.modules, *id) : nullptr;
  if (module == nullptr) return;
  if (std::erase(run.core.equipped_modules, *id) == 0) {
    if (capacity_used(world) + module->size > run.core.equip_capacity) {
      return say_why_not(world, "There is no room for it. Take another off first.");
    }
    run.core.equipped_modules.push_back(*id);
  }
  ask_for_autosave(world);
}

void travel(World& world, int choice) {
  const std::vector<Place> places = destinations(world);
  const Place* place = chosen_from(places, choice);
  if (place == nullptr || !go_to_checkpoint(world, place->checkpoint->id)) return;
  world.resource<Run>().core.respawn = place->checkpoint->id;
  world.set_resource(Flow{});
  ask_for_autosave(world);
}

void hear_next_line(World& world, Flow& flow) {
  const Conversation* conversation = find_id(content_of(world).catalogue.conversations, flow.conversation);
  if (conversation != nullptr && ++flow.line < std::ssize(conversation->lines)) return;
  flow = {};
  if (conversation == nullptr) return;
  start_quest(world, conversation->starts_quest);
  grant(world, conversation->reward);
}

void follow_menus(World& world, Flow& flow, const Input& input, const Saves& saves, Reader<SetAimAssist> settings) {
  for (const SetAimAssist setting : settings) world.resource<AimAssist>().on = setting.on;
  const auto choice = static_cast<int>(std::round(input.value("choice") * ActionMap::axis_scale));
  const bool toggled = input.pressed("pause") || input.pressed("map");
  const bool in_gym = world.resource<const Section>().id.empty();
  const Screen screen = flow.screen;
  const bool in_menu = screen == Screen::pause || screen == Screen::terminal;

  if (screen == Screen::play && toggled) flow = {.screen = Screen::pause, .for_map = input.pressed("map")};
  if (screen == Screen::title && input.pressed("onward")) world.emit(LoadRun{new_run()});
  if (screen == Screen::dialogue && input.pressed("onward")) hear_next_line(world, flow);
  if (in_menu && input.pressed("equip")) equip(world, choice);
  if (screen == Screen::terminal && input.pressed("buy")) buy(world, choice);
  if ((screen == Screen::terminal || screen == Screen::ending) && input.pressed("save")) {
    if (const std::string_view* slot = chosen_from(manual_slots, choice)) save_run(world, saves, *slot);
  }
  if (screen == Screen::terminal && input.pressed("travel")) travel(world, choice);
  if ((in_menu && (toggled || input.pressed("close"))) || (screen == Screen::ending && input.pressed("onward")))
    flow = {};
  if ((in_menu || screen == Screen::ending) && input.pressed("quit") && !in_gym) {
    flow = {Screen::title};
    ask_for_autosave(world);
    saves.flush();
  }
}

void freeze_for_menus(World& world, const Flow& flow, Frozen& frozen) {
  const bool wanted = flow.screen != Screen::play;
  // In every tick, since a hit-stop that was under way would give the scale back.
  if (std::exchange(frozen.by_menu, wanted) || wanted) world.set_time_scale(wanted ? 0 : 1);
}

}  // namespace

Place find_checkpoint(const Content& content, std::string_view id) {
  for (const SectionDef& section : content.sections) {
    if (const CheckpointDef* checkpoint = find_id(section.checkpoints, id)) return {&section, checkpoint};
  }
  return {};
}

std::vector<Place> destinations(const World& world) {
  std::vector<Place> places;
  for (const Id& id : world.resource<Run>().core.activated_checkpoints) {
    const Place place = find_checkpoint(content_of(world), id);
    if (place.checkpoint != nullptr && place.checkpoint->terminal) places.push_back(place);
  }
  return places;
}

const Shop* shop_of(const World& world) {
  const Place place = find_checkpoint(content_of(world), world.resource<Flow>().terminal);
  return place.checkpoint != nullptr ? find_id(content_of(world).catalogue.shops, place.checkpoint->shop) : nullptr;
}

void add_flow(Game& game) {
  game.system("menus", Stage::fixed, follow_menus).every_tick().after("input");
  add_slots(game);
  game.system("freeze", Stage::fixed, freeze_for_menus).every_tick().before("action.pace");
}

}  // namespace metroidvania
