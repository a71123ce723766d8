// Light every lantern before the night runs out, for three stages. Each lantern is a checkpoint that lets friends in.

#include <algorithm>

#include <reprise/app.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

using namespace reprise;

/// Every peer places them from the stage's seed, so only which are lit is sent.
struct Lanterns {
  std::vector<Vec2> places;
};
struct Lit {
  std::array<bool, 16> lanterns{};
};
struct Keeper {};

void place_lanterns(World& world) {
  auto& places = world.set_resource(Lanterns{}).places;
  places.resize(2 + std::min(world.resource<MatchRecord>().round, 14));
  for (Vec2& place : places) {
    place = from_angle(world.random("lanterns").between(0, tau));
    place *= Vec2(8, 4) * world.random("lanterns").between(0.4f, 1);
  }
}

/// Nothing once all are lit.
std::optional<Vec2> nearest_dark(const World& world, Vec2 from) {
  std::optional<Vec2> nearest;
  for (int at = 0; const Vec2 place : world.resource<Lanterns>().places) {
    if (!world.resource<Lit>().lanterns[at++] && (!nearest || distance(from, place) < distance(from, *nearest)))
      nearest = place;
  }
  return nearest;
}

bool all_are_lit(const World& world) { return !nearest_dark(world, {}); }

void walk(World& world, const Input& input, const Time& time) {
  world.each<With<Keeper>>([&](Entity keeper, Transform& place) {
    if (owns(world, keeper)) place.move(input.axis("move") * 5.f * time.dt);
  });
}

void light(World& world, const Lanterns& lanterns, Lit& lit) {
  world.each<With<Keeper>>([&](const Transform& keeper) {
    for (std::size_t at = 0; at < lanterns.places.size(); ++at) {
      if (distance(keeper.xy(), lanterns.places[at]) < 0.8f && !std::exchange(lit.lanterns[at], true))
        reach_checkpoint(world);
    }
  });
}

void draw(Canvas& canvas, const World& world, const Lanterns& lanterns, const Lit& lit) {
  for (int at = 0; const Vec2 place : lanterns.places) {
    const bool burns = lit.lanterns[at++];
    if (burns) canvas.circle(place, 1.2f, {.fill = "#ffb84d60", .softness = 0.8f});
    canvas.rounded_rect(Rect::around(place, {0.5f, 0.7f}), 0.15f, burns ? Color("#ffd98a") : Color("#4a5278"));
  }
  world.each<With<Keeper>, With<Transform>>(
      [&](Entity keeper) { canvas.circle(drawn_pose(world, keeper).at, 0.4f, seat_of(world, keeper).color); });
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left", .touch = OnTouch::analog_stick}),
                    Flow::proceed_action()}});
  game.use(Flow{.shape = FlowShape::coop,
                .title = "LANTERNS",
                .room = {.kind = RoomKind::friends},
                .rounds = 3,
                .round = {.banner = "Light them all",
                          .setup = place_lanterns,
                          .spawn = [](World& world, const Seat&) { return world.spawn(Keeper{}, Transform{}); },
                          .populate = [](World& world) { world.set_resource(Lit{}); },
                          .is_over = all_are_lit,
                          .seconds = 12},
                .on_fail = OnFail::retry},
           FlowScreens{});
  replicate<Keeper>(game);
  replicate_resource<Lit>(game);
  game.system("walk", Stage::fixed, while_live(walk));
  game.system("light", Stage::fixed, while_live(on_host(light)));
  game.system("draw", Stage::render, draw);
  game.scene([](View& view) { view.spawn(camera_fitting({{-9, -5}, {9, 6}})); });
}

void bot(const World& world, Controls& controls, Random&) {
  if (world.resource<FlowState>().phase <= FlowPhase::lobby) return controls.tap("proceed");
  const auto* me = world.find<Transform>(body_of(world, my_seat(world)));
  if (me) controls.set_axis("move", seek(me->xy(), nearest_dark(world, me->xy()).value_or(me->xy())));
}

Program program() { return {.name = "lanterns", .define = define, .bot = bot}; }

int main(int argc, char** argv) { return run(program(), argc, argv); }
