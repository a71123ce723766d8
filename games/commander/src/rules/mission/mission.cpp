#include "rules/mission/mission.hpp"

#include <algorithm>
#include <utility>

#include <reprise/input.hpp>

#include "rules/combat/blows.hpp"
#include "rules/hero/hands.hpp"
#include "rules/mission/ford.hpp"
#include "rules/rules.hpp"

namespace commander {
namespace {

constexpr std::string_view captain = "Captain Voss";
constexpr float seconds_to_take = 20;
/// Once the field is clear, the next wave is no further off than this.
constexpr float lull_seconds = 22;
/// Before the second wave.
constexpr float relief_seconds = 16;
/// With its last wave sent, the Host breaks when no more than this many stand.
constexpr int breaking_count = 3;

/// On a squad of the Host that has been sent.
struct Raiding {
  Vec2 by{};
  bool past = false;
};

struct MissionNews {
  bool warned_of_standard = false;
  bool told_of_lull = false;
  bool relieved = false;
};

void say(World& world, const Line& line) { world.emit(Spoken{line.speaker, line.words}); }

void muster(World& world) {
  dismiss_commander(world);
  for (const Entity entity : world.query<With<Body>>().entities()) world.despawn(entity);
  for (const Entity entity : world.query<With<Squad>>().entities()) world.despawn(entity);
  for (const Entity entity : world.query<With<Arrow>>().entities()) world.despawn(entity);
  const std::vector<Wave> waves = ford_waves();
  for (const SquadPlan& squad : ford_garrison()) spawn_squad(world, squad);
  for (const SquadPlan& squad : waves[0].squads) spawn_squad(world, squad);
  spawn_commander(world, commander_start, 0, Mode::overhead);
  world.set_resource(MissionNews{});
  world.set_resource(Mission{.phase = Phase::title,
                             .waves = static_cast<int>(waves.size()),
                             .steps_to_wave = steps_in(waves[0].seconds),
                             .standard = standard_place,
                             .objective = "Keep the standard flying"});
}

void enter_phase(World& world, Phase phase, std::string_view verdict, std::string_view words) {
  auto& mission = world.resource<Mission>();
  mission.phase = phase;
  mission.phase_step = world.time().step;
  mission.verdict = verdict;
  say(world, {phase == Phase::lost ? "Marshal Crake" : captain, words});
}

void send_wave(World& world, Mission& mission) {
  const std::vector<Wave> waves = ford_waves();
  const Wave& wave = waves[mission.wave];
  if (mission.wave > 0) {
    for (const SquadPlan& squad : wave.squads) spawn_squad(world, squad);
  }
  world.each<Without<Raiding>>([&](Entity entity, const Squad& squad) {
    if (squad.team != Team::theirs) return;
    // The first wave keeps its line abreast.
    const Vec2 by = wave.by + Vec2(mission.wave == 0 ? squad.anchor.x : 0, 0);
    give_order(world, entity, {.kind = Order::Kind::advance, .to = by});
    world.add(entity, Raiding{by});
  });
  say(world, wave.line);
  mission.objective = wave.objective;
  mission.steps_to_wave = ++mission.wave < mission.waves ? steps_in(waves[mission.wave].seconds - wave.seconds) : -1;
  world.resource<MissionNews>().told_of_lull = false;
}

void press_raids(World& world) {
  world.each([&](Entity entity, const Squad& squad, Raiding& raid) {
    if (raid.past || squad.fighting || distance(squad.anchor, raid.by) > 4) return;
    raid.past = true;
    give_order(world, entity, {.kind = Order::Kind::advance, .to = standard_place});
  });
}

/// Counts both armies, and returns by how many the Host outnumbers the defenders at the standard.
int count_armies(const World& world, Mission& mission) {
  int at_standard = mission.ours = mission.theirs = 0;
  world.each([&](const Fighter& fighter, const Body& body) {
    if (!fighter.alive() || fighter.weapon == Weapon::none) return;
    ++(body.team == Team::ours ? mission.ours : mission.theirs);
    if (distance_squared(body.at, mission.standard) > standard_reach * standard_reach) return;
    at_standard += body.team == Team::ours ? -1 : 1;
  });
  return at_standard;
}

void fight_battle(World& world, Mission& mission, int outnumbered_by) {
  auto& news = world.resource<MissionNews>();
  const bool wave_is_due = mission.steps_to_wave == 0;
  if (mission.steps_to_wave >= 0) --mission.steps_to_wave;
  if (wave_is_due) return send_wave(world, mission);
  press_raids(world);
  if (mission.wave > 0 && mission.steps_to_wave < steps_in(relief_seconds) && !std::exchange(news.relieved, true)) {
    for (const SquadPlan& squad : ford_relief()) spawn_squad(world, squad);
    say(world, {"Lookout", "Blue banners behind the hall! The river towns have come, and they want orders."});
  }
  mission.taken = approach(mission.taken, outnumbered_by > 0 ? 1 : 0, step_seconds / seconds_to_take);
  if (mission.taken == 0) news.warned_of_standard = false;
  if (mission.taken > 0.1f && !std::exchange(news.warned_of_standard, true)) {
    say(world, {"Lookout", "They're at the standard! Captain, the standard!"});
  }
  const bool cleared = mission.theirs <= breaking_count;
  if (!world.get<Fighter>(hero_of(world)).alive()) {
    enter_phase(world, Phase::lost, "Captain Voss has fallen.", "Their captain is down. The rest will run.");
  } else if (mission.taken >= 1) {
    enter_phase(world, Phase::lost, "The Host has taken the standard.", "Burn the rag. We cross at dawn.");
  } else if (cleared && mission.wave == mission.waves) {
    enter_phase(world, Phase::won, "The Ashen Host is broken.", "Let them run. The ford is ours, and it stays ours.");
  } else if (cleared && !std::exchange(news.told_of_lull, true)) {
    mission.steps_to_wave = std::min(mission.steps_to_wave, steps_in(lull_seconds));
    mission.objective = "Rally the army at the standard";
    say(world, {captain, "That wasn't all of them. Back to the standard, and close ranks!"});
  }
}

void run_mission(World& world, const Input& input, const Options& options, Reader<Struck> blows) {
  if (!options.mission) return;
  const Phase phase = world.resource<Mission>().phase;
  const bool again = phase == Phase::battle ? input.pressed("retry") : phase != Phase::title && input.pressed("onward");
  if (again) muster(world);
  if (again || (phase == Phase::title && input.pressed("onward"))) {
    enter_phase(world, Phase::battle, "", "Shields to the water. Nothing crosses today.");
  }
  auto& mission = world.resource<Mission>();
  for (const Struck& struck : blows) {
    if (!again && struck.killed && struck.blow.attacker == hero_of(world)) ++mission.slain_by_commander;
  }
  const int outnumbered_by = count_armies(world, mission);
  if (mission.phase == Phase::battle) fight_battle(world, mission, outnumbered_by);
}

/// Lets the commander move the army without leaving the fight.
void rally_army(World& world, const Input& input, const Mission& mission) {
  if (!input.pressed("rally") || mission.phase != Phase::battle || !world.alive(hero_of(world))) return;
  const Body& body = world.get<Body>(hero_of(world));
  OrderGiven call{.order = {.kind = Order::Kind::advance, .to = body.at, .facing = forward_of(body.yaw)}};
  world.each([&](Entity entity, const Squad& squad) {
    if (squad.team == Team::ours && is_armed(squad.kind) && !call.squads.full()) call.squads.push_back(entity);
  });
  world.emit(call);
  world.emit(Spoken{captain, "To me! All of you, to me!", 2});
}

}  // namespace

void open_mission(World& world) {
  if (!world.resource<Options>().mission) return;
  lay_field(world, ford_field());
  muster(world);
}

void add_mission(Game& game) {
  game.scene(open_mission);
  game.system("mission", Stage::fixed, run_mission);
  game.system("rally", Stage::fixed, rally_army);
}

}  // namespace commander
