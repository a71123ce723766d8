#include "rules/world/director.hpp"

#include <fmt/format.h>

#include <reprise/camera/director.hpp>

#include "rules/hero/arrival.hpp"
#include "rules/hero/hero.hpp"
#include "rules/run/flow.hpp"
#include "rules/world/encounters.hpp"
#include "rules/world/fixtures.hpp"
#include "rules/world/section.hpp"
#include "rules/world/survey.hpp"
#include "rules/world/terrain.hpp"

namespace metroidvania {
namespace {

DirectorRules hint_rules(const CameraRegionDef& region) {
  if (region.mode == HintMode::shaft)
    return {.lead = region.look_ahead, .vertical_threshold = 8, .window_half_height = 1};
  if (region.mode == HintMode::corridor) return {.lead = region.look_ahead, .window_half_height = 24};
  return {.window_half_width = 48, .lead = region.look_ahead};
}

void lay_fixtures(World& world, const SectionDef& section) {
  const Run::Core& core = world.resource<const Run>().core;
  for (const CheckpointDef& each : section.checkpoints) {
    const Entity beacon = world.spawn(InSection{}, Transform::at(each.feet), Beacon{each.id});
    if (each.terminal) world.add(beacon, Terminal{});
  }
  for (const PlacedId& each : section.collectibles) {
    if (!has(core.collected, each.id)) world.spawn(InSection{}, Transform::at(each.feet), Collectible{each.id});
  }
  for (const PlacedId& each : section.characters) {
    const Character* character = find_id(content_of(world).catalogue.characters, each.id);
    world.spawn(InSection{}, Transform::at(each.feet), Person{each.id, character != nullptr ? character->figure : 0});
  }
  for (const AnchorDef& each : section.anchors) spawn_anchor(world, each.at, {steps_in(each.blink_seconds)});
  for (const MechanismDef& each : section.mechanisms) lay_mechanism(world, each);
  for (const SignDef& each : section.signs) world.spawn(InSection{}, Transform::at(each.at), Sign{each.text});
  for (const CameraRegionDef& each : section.camera_regions) {
    if (each.is_hint) world.spawn(InSection{}, CameraHint{each.area, hint_rules(each)});
  }
}

/// Judged on the map and the run alone, before anything is taken down.
std::optional<std::string> obstacle_to(const World& world, const SectionDef& section, Vec2 feet) {
  const Rect body = box_on(feet, standing_size).grown(-1);
  bool blocked = !section.bounds().contains(body.center());
  each_cell(body, [&](IVec2 cell) { blocked = blocked || section.shape_at(cell) == TileShape::solid; });
  for (const MechanismDef& each : section.mechanisms) {
    blocked = blocked || (each.kind == MechanismKind::gate && !is_open(world, each.link) && each.area.overlaps(body));
  }
  if (!blocked) return {};
  return fmt::format("There is no room to arrive in {}, at {}, {}.", section.id.view(), feet.x, feet.y);
}

std::optional<std::string> try_checkpoint(World& world, std::string_view checkpoint, bool afresh) {
  const Place place = find_checkpoint(content_of(world), checkpoint);
  if (place.section == nullptr) return fmt::format("No map has the checkpoint '{}'.", checkpoint);
  if (auto obstacle = obstacle_to(world, *place.section, place.checkpoint->feet)) return obstacle;
  if (afresh) world.set_resource(AreaVisit{});
  lay_section(world, *place.section);
  send_hero(world, place.checkpoint->feet, true);
  return {};
}

void cross(World& world, const SectionDef& from, const ExitDef& exit) {
  const SectionDef* to = find_id(content_of(world).sections, exit.to_section);
  const ExitDef* far_exit = to != nullptr ? find_id(to->exits, exit.to_exit) : nullptr;
  const ArrivalDef* arrival = far_exit != nullptr ? find_id(to->arrivals, far_exit->arrival) : nullptr;
  const std::optional<std::string> obstacle = arrival != nullptr
                                                  ? obstacle_to(world, *to, arrival->feet)
                                                  : fmt::format("The exit '{}' leads nowhere.", exit.id.view());
  if (obstacle) {
    say_why_not(world, *obstacle);
    const ArrivalDef* back = find_id(from.arrivals, exit.arrival);
    return send_hero(world, back != nullptr ? back->feet : world.resource<Arrival>().entrance, false);
  }
  note_crossing(world, {from.id, exit.id});
  note_crossing(world, {to->id, far_exit->id});
  lay_section(world, *to);
  send_hero(world, arrival->feet, false, arrival->facing);
}

}  // namespace

const SectionDef* section_of(const World& world) {
  return find_id(content_of(world).sections, world.resource<Section>().id);
}

void lay_section(World& world, const SectionDef& section) {
  clear_section(world);
  world.resource<Section>().id = section.id;
  lay_terrain(world, section.size, [&](IVec2 cell) { return section.shape_at(cell); });
  for (const TurnedSolid& each : section.turned) {
    world.get<Transform>(lay_slab(world, each.box)).rotation = rotation_z(each.angle);
  }
  populate(world, section);
  lay_fixtures(world, section);
  world.set_resource(Surveyor{});
  refresh_colliders(world);
  world.emit(News{News::Kind::section, section.id});
}

void use_exits(Hero& hero) {
  World& world = hero.world;
  const SectionDef* section = section_of(world);
  if (section == nullptr || hero.body.health <= 0 || world.resource<Arrival>().due) return;
  const Rect body = box_on(hero.feet, size_of(hero.motor.stance));
  for (const ExitDef& exit : section->exits) {
    if (exit.area.overlaps(body)) return cross(world, *section, exit);
  }
}

bool go_to_checkpoint(World& world, std::string_view checkpoint) {
  const std::optional<std::string> fault = try_checkpoint(world, checkpoint, false);
  if (fault) say_why_not(world, *fault);
  return !fault;
}

std::optional<std::string> begin_at_checkpoint(World& world, std::string_view checkpoint) {
  return try_checkpoint(world, checkpoint, true);
}

}  // namespace metroidvania
