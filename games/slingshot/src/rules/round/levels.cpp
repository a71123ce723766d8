#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

void show_screen(World& world, const RuleAssets& assets, Phase phase) {
  if (world.resource<Round>().level != 0) begin_level(world, assets, 0);
  world.resource<Round>().phase = phase;
  world.emit(PhaseChanged{phase});
}

}  // namespace

int Progress::frontier() const {
  int level = 1;
  while (is_open(level + 1)) ++level;
  return level;
}

int Progress::all_stars() const {
  int sum = 0;
  for (const int each : stars) sum += each;
  return sum;
}

std::string map_name(int level) { return level == 0 ? "title" : fmt::format("level{}", level); }

LevelFacts facts_of(const RuleAssets& assets, int level) {
  const Properties& properties = assets.get<TileMap>(map_name(level)).level().properties;
  return {.title = properties.get<std::string>("title", ""),
          .hint = properties.get<std::string>("hint", ""),
          .two_stars = properties.get<int>("two_stars", 0),
          .three_stars = properties.get<int>("three_stars", 0)};
}

void begin_level(World& world, const RuleAssets& assets, int level) {
  world.each<With<InLevel>>([&](Entity entity) { world.despawn(entity); });
  spawn_objects(world, assets, map_name(level), level_prefabs());
  Sling& sling = plant_sling(world);
  world.set_resource(
      Round{.phase = level > 0 ? Phase::playing : Phase::title, .level = level, .began_step = world.time().step});
  if (level > 0) load_sling(world, sling);
  world.emit(PhaseChanged{world.resource<Round>().phase});
}

void open_game(World& world, const RuleAssets& assets) { begin_level(world, assets, world.resource<Settings>().level); }

void follow_menus(World& world, const RuleAssets& assets, const Input& input, Reader<ChooseLevel> choices,
                  Reader<AssetReloaded> reloads) {
  const Round round = world.resource<Round>();
  const Progress& progress = world.resource<Progress>();
  for (const ChooseLevel choice : choices) {
    if (round.phase == Phase::choosing && progress.is_open(choice.level)) begin_level(world, assets, choice.level);
  }
  if (round.level > 0 && (input.pressed("retry") || !reloads.empty())) {
    begin_level(world, assets, round.level);
  } else if (input.pressed("leave")) {
    show_screen(world, assets, round.level > 0 ? Phase::choosing : Phase::title);
  } else if (input.pressed("onward")) {
    if (round.phase == Phase::title) show_screen(world, assets, Phase::choosing);
    if (round.phase == Phase::choosing) begin_level(world, assets, progress.frontier());
    if (round.phase == Phase::won && round.level < level_count) begin_level(world, assets, round.level + 1);
    if (round.phase == Phase::won && round.level == level_count) show_screen(world, assets, Phase::ending);
  }
  if (world.resource<Round>().phase == Phase::ending) {
    world.each<With<Crab>>([&](Entity crab) { world.despawn(crab); });
  } else if (round.phase == Phase::ending) {
    begin_level(world, assets, 0);
  }
}

}  // namespace slingshot
