#include "rules/content/limits.hpp"
#include "rules/content/section_draft.hpp"

namespace metroidvania::authoring {
namespace {

constexpr double shortest_period = 0.05;
constexpr double longest_period = 600;
constexpr double fastest = 4000;
constexpr double longest_travel = longest_map_side * tile_size;

void read_metadata(ObjectReader& object, SectionDraft& draft) {
  SectionDef& section = draft.section;
  if (++draft.metadata_points > 1) {
    object.report(Fault::duplicate_metadata, "The map already has such a point.", "Keep only one.");
  } else if (section.id != object.object.name) {
    object.report(Fault::wrong_section_id, "Its name isn't that of its file.",
                  fmt::format("Name it {}.", in_quotes(section.id)));
  }
  // Where it lies means nothing.
  std::ignore = object.has_form(MapObject::Form::point);
  section.name = object.text("title", longest_name);
  section.area = static_cast<Area>(object.choice("area", {"transit", "floodworks", "spire"}));
  const int bad_before = object.bad_values;
  section.atlas.x = object.whole("atlas_x", -furthest_on_atlas, furthest_on_atlas);
  section.atlas.y = object.whole("atlas_y", -furthest_on_atlas, furthest_on_atlas);
  draft.is_on_atlas = object.bad_values == bad_before;
}

void read_arrival(ObjectReader& object, SectionDraft& draft) {
  ArrivalDef arrival{object.name(), object.point()};
  if (object.has("facing") && object.choice("facing", {"right", "left"}) == 1) arrival.facing = -1;
  draft.section.arrivals.push_back(arrival);
}

void read_exit(ObjectReader& object, SectionDraft& draft) {
  constexpr std::array skills{Skill::grapple, Skill::double_jump, Skill::wall_grip};
  ExitDef exit{object.name(),        object.rectangle(),   object.id("to_section"),
               object.id("to_exit"), object.id("arrival"), object.flag("secret")};
  if (object.has("needs")) exit.needs = skills[object.choice("needs", {"grapple", "double_jump", "wall_grip"})];
  exit.shut_by = object.id_or_none("shut_by");
  draft.section.exits.push_back(exit);
}

void read_spawn(ObjectReader& object, SectionDraft& draft) {
  SpawnDef spawn{object.name(), object.id("archetype"), object.point(), object.id_or_none("encounter")};
  if (object.has("wave")) spawn.wave = object.whole("wave", 1, 20);
  if (spawn.wave > 1 && !object.has("encounter")) {
    object.report.field("encounter")(Fault::missing_property, "Only an encounter has waves.",
                                     "Name one, or remove 'wave'.");
  }
  draft.section.spawns.push_back(spawn);
}

void read_encounter(ObjectReader& object, SectionDraft& draft) {
  draft.section.encounters.push_back({object.name(), object.rectangle(), object.id_or_none("reward")});
}

void read_checkpoint(ObjectReader& object, SectionDraft& draft) {
  draft.section.checkpoints.push_back({object.name(), object.point()});
}

void read_terminal(ObjectReader& object, SectionDraft& draft) {
  draft.section.checkpoints.push_back({object.name(), object.point(), true, object.id_or_none("shop")});
}

void read_anchor(ObjectReader& object, SectionDraft& draft) {
  draft.section.anchors.push_back(
      {object.point(), object.has("blink_seconds") ? object.number("blink_seconds", 0, longest_period) : 0});
}

Vec2 read_vector(ObjectReader& object, double most) {
  const Vec2 vector{object.number("dx", -most, most), object.number("dy", -most, most)};
  if (object.bad_values == 0 && std::max(std::abs(vector.x), std::abs(vector.y)) < 1) {
    object.report(Fault::out_of_range, "Its 'dx' and 'dy' lead nowhere.", "Make one of them at least 1 or -1.");
  }
  return vector;
}

template <MechanismKind Kind>
void read_mechanism(ObjectReader& object, SectionDraft& draft) {
  using enum MechanismKind;
  MechanismDef mechanism{Kind, object.rectangle()};
  if (Kind == platform) {
    mechanism.vector = read_vector(object, longest_travel);
    mechanism.speed = object.number("speed", 1, fastest);
    mechanism.one_way = object.flag("one_way");
  } else if (Kind == flicker) {
    mechanism.seconds = object.number("seconds", shortest_period, longest_period);
    if (object.has("delay")) mechanism.delay = object.number("delay", 0, longest_period);
  } else if (Kind == current || Kind == spring) {
    mechanism.vector = read_vector(object, fastest);
  } else if (Kind != hazard) {
    mechanism.link = object.id("link");
  }
  draft.section.mechanisms.push_back(mechanism);
}

void read_collectible(ObjectReader& object, SectionDraft& draft) {
  draft.section.collectibles.push_back({object.name(), object.point()});
}

void read_character(ObjectReader& object, SectionDraft& draft) {
  draft.section.characters.push_back({object.name(), object.point()});
}

void read_sign(ObjectReader& object, SectionDraft& draft) {
  draft.section.signs.push_back({object.point(), object.text("text", longest_sign)});
}

void read_prop(ObjectReader& object, SectionDraft& draft) {
  draft.section.props.push_back({object.point(), object.whole("variant", 0, 11)});
}

void read_survey_cell(ObjectReader& object, SectionDraft& draft) {
  draft.section.survey.push_back({object.name(), object.rectangle()});
}

void read_camera_bounds(ObjectReader& object, SectionDraft& draft) {
  draft.section.camera_regions.push_back({object.rectangle()});
}

void read_camera_hint(ObjectReader& object, SectionDraft& draft) {
  draft.section.camera_regions.push_back({object.rectangle(), true,
                                          static_cast<HintMode>(object.choice("mode", {"shaft", "corridor", "arena"})),
                                          object.number("look_ahead", -view_size.x, view_size.x)});
}

void read_audio_region(ObjectReader& object, SectionDraft& draft) {
  draft.section.audio_regions.push_back(
      {object.rectangle(), object.id_or_none("music"), object.id_or_none("ambience")});
  if (!object.has("music") && !object.has("ambience")) {
    object.report(Fault::silent_region, "It has nothing to play.", "Set 'music' or 'ambience', or remove it.");
  }
}

constexpr ObjectClass class_table[] = {
    {"metadata", "section", read_metadata},
    {"collision.solids", "solid", read_solid},
    {"collision.solids", "slope", read_slope},
    {"collision.one_way", "one_way", read_one_way},
    {"arrivals", "arrival", read_arrival},
    {"exits", "exit", read_exit},
    {"spawns", "spawn", read_spawn},
    {"encounters", "encounter", read_encounter},
    {"checkpoints", "checkpoint", read_checkpoint},
    {"checkpoints", "terminal", read_terminal},
    {"anchors", "anchor", read_anchor},
    {"mechanisms", "lever", read_mechanism<MechanismKind::lever>},
    {"mechanisms", "gate", read_mechanism<MechanismKind::gate>},
    {"mechanisms", "shutter", read_mechanism<MechanismKind::shutter>},
    {"mechanisms", "breakable", read_mechanism<MechanismKind::breakable>},
    {"mechanisms", "platform", read_mechanism<MechanismKind::platform>},
    {"mechanisms", "flicker", read_mechanism<MechanismKind::flicker>},
    {"mechanisms", "hazard", read_mechanism<MechanismKind::hazard>},
    {"mechanisms", "current", read_mechanism<MechanismKind::current>},
    {"mechanisms", "spring", read_mechanism<MechanismKind::spring>},
    {"contents", "prop", read_prop},
    {"contents", "sign", read_sign},
    {"contents", "collectible", read_collectible},
    {"contents", "character", read_character},
    {"survey", "cell", read_survey_cell},
    {"camera", "bounds", read_camera_bounds},
    {"camera", "hint", read_camera_hint},
    {"audio", "region", read_audio_region},
};

}  // namespace

std::span<const ObjectClass> object_classes() { return class_table; }

}  // namespace metroidvania::authoring
