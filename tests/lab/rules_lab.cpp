#include "lab/rules_lab.hpp"

#include <cmath>
#include <thread>

#include "lab/harbour.hpp"

namespace reprise::test {
namespace harbour {
namespace {

const Sea& sea_of(const Drive& drive) { return drive.world().resource<Sea>(); }
const Boat& boat_of(const Drive& drive) { return drive.world().get<Boat>(drive.world().query<const Boat>().first()); }

/// A second game that is given the same records as the scenario's, and must stay the same as it.
struct Twin {
  explicit Twin(Drive& own) : drive(own), game(own.game().fork()), hands(own.controls()) {}

  Script play(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      Record record;
      hands.write(record);
      game.tick(record);
      drive.play(record);
      co_await drive.ticks(1);
      drive.expect_that("the twin has the same hash", game.hash() == drive.game().hash());
    }
  }

  Drive& drive;
  Game game;
  Controls hands;
};

/// A game of its own, started from nothing but a seed, the settings and the asset.
Game launch(const Drive& drive, const std::string& winds, u64 seed) {
  Game game({.seed = seed, .settings = drive.game().options().settings});
  define(game, winds);
  game.start();
  return game;
}

Script follow_the_record(Drive& drive, const std::string& winds) {
  Game same = launch(drive, winds, drive.game().options().seed);
  Game other = launch(drive, winds, drive.game().options().seed + 1);
  drive.controls().set_value("sail", 0.3f);
  drive.send(Rename{"Petrel"});
  co_await drive.ticks(20);
  for (Game* game : {&same, &other}) {
    game->service<Controls>().set_value("sail", 0.301f);
    game->send(Rename{"Petrel"});
    game->step(20);
  }
  drive.expect("the way sailed", boat_of(drive).sailed).near(20 * 2 * 0.3, 20.0 / ActionMap::axis_scale);
  drive.expect_that("the command arrived", boat_of(drive).name == "Petrel");
  drive.expect_that("a lean within one quantum plays the same", same.hash() == drive.game().hash());
  drive.expect_that("another seed doesn't", other.world().resource<Sea>().gusts != sea_of(drive).gusts);
}

Script press_in_a_hit_stop(Drive& drive) {
  drive.tap("horn");
  co_await drive.ticks(3);
  drive.tap("horn");
  co_await drive.ticks(8);
  drive.expect("steps after 11 ticks", static_cast<double>(drive.world().time().step)).equals(1);
  drive.expect("horns in the hit-stop", boat_of(drive).horns).equals(1);
  co_await drive.ticks(1);
  drive.expect("horns after it", boat_of(drive).horns).equals(2);
}

Script fork_in_mid_flight(Drive& drive) {
  drive.tap("horn");
  co_await drive.ticks(25);
  drive.tap("horn");
  drive.send(Rename{"Tern"});
  co_await drive.ticks(1);
  // A freed id, a child, a drawn stream, an unread event and an unseen change are all in this fork.
  const int renames = sea_of(drive).renames;
  Twin twin(drive);
  twin.hands.tap("horn");
  co_await twin.play(30);
  drive.expect("the twin's echoes", twin.game.world().resource<Sea>().echoes).equals(3);
  drive.expect("the twin's renames", twin.game.world().resource<Sea>().renames).equals(renames + 1);
}

Script present_unevenly(Drive& drive) {
  Twin unseen(drive);
  unseen.hands.set_value("sail", 1);
  co_await unseen.play(60);
  drive.expect("splashes in the view", drive.game().view().entity_count()).at_least(100);
  drive.expect("entities in the world", drive.world().entity_count()).equals(1);
}

Script sound_the_horn(Drive& drive) {
  Twin silent(drive);
  for (int tap = 0; tap < 3; ++tap) silent.hands.tap("horn");
  co_await silent.play(10);
  drive.expect("horns heard", drive.game().service<Shore>().horns).equals(3);
  drive.expect("saves made from the lab", drive.game().service<Shore>().saves).equals(0);
}

void moor_buoys(World& world, const Knobs&) {
  for (int life = 40; life < 48; ++life) world.spawn(Buoy{life});
}

Script abandon_a_future(Drive& drive) {
  Twin twin(drive);
  const Snapshot start = twin.game.snapshot();
  // The twin makes the flagged buoys' table first, and the scenario's game makes the lit ones' first.
  Controls stray = twin.hands;
  stray.tap("flag");
  Record record;
  stray.write(record);
  twin.game.tick(record);
  twin.game.restore(start);

  twin.hands.tap("light");
  co_await twin.play(2);
  twin.hands.tap("flag");
  co_await twin.play(10);
  drive.expect("lit buoys", drive.world().query<With<Lit>>().count()).equals(4);
  drive.expect("flagged buoys", drive.world().query<With<Flagged>>().count()).equals(4);
}

/// Two whole batches of eight, and a part of one.
void raise_vanes(World& world, const Knobs&) {
  for (int vane = 0; vane < 19; ++vane) world.spawn(Transform::at(vane, 1), Vane{0.1f * vane});
}

Script swing_the_vanes(Drive& drive) {
  co_await drive.ticks(100);
  const Entity first = drive.world().query<const Vane>().first();
  const double turn = std::remainder(100 * 0.1, tau);
  drive.expect("the turn", drive.world().get<Vane>(first).turn).near(turn, 1e-4);
  drive.expect("the size", drive.world().get<Transform>(first).scale.x).near(std::pow(1.5, turn), 1e-4);
  // A product whose last bit a fused multiply-add would keep.
  const volatile float factor = 1 + 0x1p-12f;
  drive.expect("what contraction leaves", factor * factor - (1 + 0x1p-11f)).equals(0);
}

Script swing_on_other_threads(Drive& drive) {
  Game left = drive.game().fork();
  Game right = drive.game().fork();
  const auto run = [](Game& game, Controls hands) {
    for (Record record; game.ticks() < 30; game.tick(record)) hands.write(record);
  };
  {
    const std::jthread one(run, std::ref(left), drive.controls());
    const std::jthread two(run, std::ref(right), drive.controls());
  }
  co_await drive.ticks(30);
  drive.expect_that("each thread got this result", left.hash() == drive.game().hash() && left.hash() == right.hash());
  drive.world().each([&](const Transform& transform, const GlobalTransform& global) {
    drive.expect_that("a batch gives what one at a time does", global.matrix == transform.matrix());
  });
}

Script join_late(Drive& drive) {
  Twin late(drive);
  drive.controls().set_value("sail", 1);
  drive.tap("horn");
  drive.send(Rename{"Skua"});
  co_await drive.ticks(10);
  drive.expect_that("the late game is behind", !late.game.differences(drive.game()).empty());
  late.game.decode(drive.game().encode());
  co_await late.play(30);
  drive.expect_that("both encode to the same bytes", late.game.encode() == drive.game().encode());
}

void sail_at_random(const World&, Controls& controls, Random& random) { controls.set_value("sail", random.next()); }

Script let_the_bot_sail(Drive& drive) {
  Game unmanned = drive.game().fork();
  drive.let_bot_play();
  co_await drive.ticks(30);
  while (unmanned.ticks() < 30) unmanned.tick({});
  drive.expect("the way sailed", boat_of(drive).sailed).is(between(5, 25));
  drive.expect("the gusts", sea_of(drive).gusts).equals(unmanned.world().resource<Sea>().gusts);
}

Script read_the_winds(Drive& drive) {
  co_await drive.ticks(30);
  drive.expect("the mean gust", sea_of(drive).gusts / 30).near(sea_of(drive).wind / 2, sea_of(drive).wind / 4);
}

Script change_the_winds(Drive& drive) {
  co_await drive.ticks(5);
  const float calm = sea_of(drive).wind;
  Twin twin(drive);
  const Snapshot before = twin.game.snapshot();
  Game late = twin.game.fork();

  Assets& assets = drive.game().service<Assets>();
  assets.set_reader([](const std::string&) { return Bytes{'[', '7', ']'}; });
  assets.reload("winds.json");
  co_await twin.play(2);
  drive.expect("the wind before the record holds the change", sea_of(drive).wind).equals(calm);

  Record record;
  twin.hands.write(record);
  assets.record_reloads(drive.game(), record);
  twin.game.tick(record);
  drive.play(record);
  co_await drive.ticks(1);
  drive.expect("the wind after it", sea_of(drive).wind).equals(7);
  co_await twin.play(70);

  late.decode(drive.game().encode());
  drive.expect_that("a late game has the new winds", RuleAssets(late).get<JsonText>("winds").text == "[7]");
  twin.game.restore(before);
  drive.expect_that("a restored game has the old", RuleAssets(twin.game).get<JsonText>("winds").text != "[7]");
}

std::vector<Scenario> rule_scenarios(const std::string& winds) {
  return {
      {.id = "record",
       .claim = "The seed, the settings and the records decide the game.",
       .settings = {{"pace", "2"}},
       .drive = [winds](Drive& drive) { return follow_the_record(drive, winds); }},
      {.id = "record_reload", .claim = "A changed asset reaches the rules in a record.", .drive = change_the_winds},
      {.id = "tick",
       .claim = "Ticks go on through a hit-stop, and a press waits for its end.",
       .settings = {{"horn_stop", "10"}},
       .drive = press_in_a_hit_stop},
      {.id = "snapshot", .claim = "A fork made at any tick plays on the same.", .drive = fork_in_mid_flight},
      {.id = "presentation",
       .claim = "A game shown at 144 Hz, with a long frame, is the game that isn't shown at all.",
       .fps = 144,
       .hitches = {{.at_seconds = 0.3, .frame_ms = 70}},
       .drive = present_unevenly},
      {.id = "outbox", .claim = "Each effect leaves once, and a fork's never do.", .drive = sound_the_horn},
      {.id = "order",
       .claim = "A table made in an abandoned future changes no query's order.",
       .scene = moor_buoys,
       .drive = abandon_a_future},
      {.id = "arithmetic",
       .claim = "The engine's own functions are right, and no product is fused.",
       .scene = raise_vanes,
       .drive = swing_the_vanes},
      {.id = "lanes_and_threads",
       .claim = "Neither batches nor threads change a result.",
       .scene = raise_vanes,
       .drive = swing_on_other_threads},
      {.id = "schema", .claim = "A game that decodes another's state plays on the same.", .drive = join_late},
      {.id = "players_outside", .claim = "A bot's chances leave the game's alone.", .drive = let_the_bot_sail},
      {.id = "replay_needs", .claim = "The rules read an asset, which the replay names.", .drive = read_the_winds},
  };
}

}  // namespace
}  // namespace harbour

Lab rules_lab(const std::string& winds) {
  return {.program = {.name = "harbour",
                      .define = [winds](Game& game) { harbour::define(game, winds); },
                      .bot = harbour::sail_at_random},
          .scenarios = harbour::rule_scenarios(winds)};
}

}  // namespace reprise::test
