// The game that the app's tests run. What a replay shouldn't repeat is chosen by the variable PROBE, and not by --set.

#include <csignal>
#include <cstdlib>
#include <utility>

#include <reprise/app.hpp>
#include <reprise/content.hpp>

using namespace reprise;

namespace {

enum class Fault : u8 { none, error, nan, scene };

struct Options {
  /// The hero wins on passing a positive one, and loses on passing a negative one.
  int goal = 5;
  Fault fault = Fault::none;
  std::string map;
  /// A file with the colour of a banner, which no rule reads.
  std::string dye;
};
void describe(Schema<Options>& schema) { schema.field(&Options::goal).range(-1e6, 1e6); }

struct Hero {
  float luck = 0;
  int clicks = 0;
};
struct Remark {
  std::string text;
};

constexpr u64 fault_tick = 70;

bool probing(std::string_view what) {
  const char* chosen = std::getenv("PROBE");
  return chosen != nullptr && chosen == what;
}

void play(World& world, const Input& input, const Time& time) {
  world.each([&](Transform& transform, Hero& hero) {
    transform.move(input.axis("move") * 3.f * time.dt);
    if (input.pressed("jump")) {
      hero.luck += world.random("luck").next();
      world.post(Remark{input.axis("move").x > 0 ? "jumped right" : "jumped"});
    }
    if (input.pressed("aim")) {
      const Vec2 place = input.pointer("aim").position;
      world.post(Remark{fmt::format("click {} at {:.1f} {:.1f}", ++hero.clicks, place.x, place.y)});
    }
  });
}

void misbehave(Query<Hero> heroes, const Options& options, const Time& time) {
  if (time.tick < fault_tick) return;
  if (probing("abort")) std::abort();
  if (probing("segfault")) std::raise(SIGSEGV);
  if (probing("slip")) heroes.each([](Hero& hero) { ++hero.luck; });
  if (options.fault == Fault::nan) heroes.each([](Hero& hero) { hero.luck = NAN; });
  if (options.fault == Fault::error) fail("The \"lever\" broke at tick {}.", time.tick);
}

void read_map_again(World& world, Reader<AssetReloaded> reloads, const RuleAssets& assets) {
  if (reloads.empty()) return;
  world.each([&](Hero& hero) { hero.luck += static_cast<float>(assets.get<std::string>("map").size()); });
  world.post(Remark{"the map is " + assets.get<std::string>("map")});
}

void draw_banner(Overlay& overlay, Service<Assets> assets) {
  static std::string last;
  const bool coming = assets->request("dye");
  const auto dye = assets->find<std::string>("dye");
  if (dye) overlay.rect({{0, 0}, {200, 200}}, *dye == "green" ? Color(0, 255, 0) : Color(255, 255, 255));
  const std::string now = dye ? *dye : (coming ? "coming" : "missing");
  if (std::exchange(last, now) != now) fmt::print(stderr, "the dye is {}\n", now);
}

/// The square moves by its own width each step, and ends at x = 3.
void stage_cover(Studio& studio) {
  World& world = studio.world();
  const Entity square = world.spawn(Transform::at(-27, 0), Shape::rect({1, 1}, "#ffff00"));
  world.system("slide", Stage::fixed, [square](World& own) { own.get<Transform>(square).move(Vec2(1, 0)); });
  studio.camera({.height = 10, .clear = "#000000"}, {1, 0});
  studio.settle(0.5);
  world.spawn(Transform::at(world.random("moon").between(-3, 3), -3), Shape::circle(1, "#ffffff"));
}

void define(Game& game) {
  game.use(Render2D{.background = "#0000ff"},
           Actions{{Action::axis2d("move", {.keys = "wasd"}), Action::button("jump", {.keys = "Space"}),
                    Action::pointer("aim")}});
  const Options options = probing("bare") ? Options() : game.settings<Options>();
  if (!options.map.empty()) assets_of(game).add("map", {.type = "text", .path = options.map, .for_rules = true});
  game.scene([options](World& world, const RuleAssets& assets) {
    if (options.fault == Fault::scene) fail("The floor is missing.");
    const float luck = options.map.empty() ? 0 : static_cast<float>(assets.get<std::string>("map").size());
    world.spawn(Hero{luck}, Shape::rect({2, 2}, "#ff0000"));
  });
  game.system("play", Stage::fixed, play);
  game.system("misbehave", Stage::fixed, misbehave);
  if (!options.map.empty()) game.system("read_map_again", Stage::fixed, read_map_again);
  if (!options.dye.empty()) {
    assets_of(game).add("dye", {.type = "text", .path = options.dye});
    game.system("draw_banner", Stage::render, draw_banner);
  }
  if (!probing("talk")) return;
  game.on([](const Remark& remark) { fmt::print(stderr, "{}\n", remark.text); });
  game.system("first", Stage::fixed, [](World& world) {
    if (world.time().tick == 1) world.post(Remark{"started"});
  });
  game.system("frames", Stage::render, [](const Time& time) { fmt::print("drew {}\n", time.tick); });
}

void bot(const World& world, Controls& controls, Random& random) {
  controls.set_axis("move", {world.resource<Options>().goal < 0 ? -1 : 1, random.between(-0.5f, 0.5f)});
  if (random.chance(0.1f)) controls.tap(probing("clumsy") ? "jmup" : "jump");
}

Outcome outcome(const World& world) {
  const auto goal = static_cast<float>(world.resource<Options>().goal);
  bool passed = false;
  world.each([&](const Transform& transform, const Hero&) { passed = transform.position.x * goal > goal * goal; });
  return passed ? (goal > 0 ? Outcome::won : Outcome::lost) : Outcome::none;
}

}  // namespace

int main(int argc, char** argv) {
  Program program{
      .name = "probe", .version = "1.2.3", .size = {160, 100}, .define = define, .bot = bot, .outcome = outcome};
  program.posters = {{.name = "cover", .stage = stage_cover},
                     {.name = "badge", .stage = [](Studio& studio) { studio.let_bot_play(1); }}};
  if (probing("twin posters")) program.posters[1].name = "cover";
  if (probing("beside")) program.asset_folder = std::getenv("PROBE_ASSETS");
  if (probing("other")) program.name = "other";
  if (probing("misnamed")) program.name = "../up";
  if (probing("undefined")) program.define = nullptr;
  if (probing("bare")) program.bot = nullptr;
  if (probing("slip")) program.rules_version = 2;
  if (probing("slow")) program.steps_per_second = 1;
  return run(program, argc, argv);
}
