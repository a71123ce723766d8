// A field of coins that anyone may walk into at any time. Two who reach one coin both claim it, and one gets it.

#include <algorithm>

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

using namespace reprise;

constexpr Rect field{{-8, -4.5f}, {8, 4.5f}};
constexpr int coins_to_win = 10;

struct Walker {
  Color color;
};
struct Coin {};
struct Grab {
  Entity coin;
};
struct Grabbed {
  int seat = 0;
};

Entity spawn_walker(World& world, const Seat& seat) { return spawn_prefab(world, Walker{seat.color}); }

void walk(World& world, const Input& input, const Time& time) {
  const Entity me = body_of(world, my_seat(world));
  if (!me) return;
  Transform& place = world.get<Transform>(me);
  place.set_xy(clamp(place.xy() + input.axis("move") * 5.f * time.dt, field.min, field.max));
  world.each<With<Coin>>([&](Entity coin, const Transform& lying) {
    if (distance(lying.xy(), place.xy()) < 0.7f) claim(world, Grab{coin});
  });
}

void keep_coins(World& world, const MatchRecord& record, Reader<Call<Grab>> grabs) {
  for (const auto [from, grab] : grabs) {
    if (!world.has<Coin>(grab.coin)) continue;
    world.despawn(grab.coin);
    add_stat(world, record.seat_of_player(from), "coins");
    announce(world, Grabbed{record.seat_of_player(from).index});
  }
  if (world.query<const Coin>().count() >= 3) return;
  const float x = world.random("coins").between(field.min.x, field.max.x);
  const float y = world.random("coins").between(field.min.y, field.max.y);
  world.add(spawn_prefab(world, Coin{}), Transform::at(x, y));
}

bool someone_is_rich(const World& world) {
  return std::ranges::any_of(world.resource<MatchRecord>().seats,
                             [](const Seat& seat) { return seat.stat("coins") >= coins_to_win; });
}

void chime(const FlowState& flow, Reader<Grabbed> grabs, Sounds& sounds) {
  for (const Grabbed grab : grabs) sounds.play("coin", {.volume = grab.seat == flow.me ? 1 : 0.3f});
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left", .touch = OnTouch::analog_stick}),
                    Flow::proceed_action()}});
  game.use(Flow{.shape = FlowShape::drop_in,
                .title = "COIN RUSH",
                .hint = "The first to ten coins wins.",
                .round = {.spawn = spawn_walker,
                          .is_over = someone_is_rich,
                          .score = [](const World&, const Seat& seat) { return seat.stat("coins"); }}},
           FlowScreens{});
  add_prefab(game, [](const Walker& walker) { return Shape::circle(0.45f, walker.color); });
  add_prefab(game, [](const Coin&) { return Shape::circle(0.25f, "#ffd23f"); });
  add_claim<Grab>(game);
  add_event<Grabbed>(game);
  game.system("walk", Stage::fixed, while_live(walk));
  game.system("coins", Stage::fixed, while_live(on_host(keep_coins)));
  game.system("chime", Stage::update, chime);
  game.scene([](View& view) { view.spawn(camera_fitting(field.grown(1))); });
}

void bot(const World& world, Controls& controls, Random&) {
  if (world.resource<FlowState>().phase == FlowPhase::title) return controls.tap("proceed");
  const auto* me = world.find<Transform>(body_of(world, my_seat(world)));
  Vec2 way{100, 0};
  world.each<With<Coin>>([&](const Transform& coin) {
    if (me && distance(me->xy(), coin.xy()) < length(way)) way = coin.xy() - me->xy();
  });
  controls.set_axis("move", direction(way));
}

Program program() { return {.name = "coin_rush", .define = define, .bot = bot}; }

int main(int argc, char** argv) { return run(program(), argc, argv); }
