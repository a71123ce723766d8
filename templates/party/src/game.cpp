#include "game.hpp"

#include <algorithm>

#include <reprise/flow.hpp>
#include <reprise/input.hpp>

using namespace reprise;

constexpr float top_speed = 5, grip = 30;
constexpr Vec2 floor_size{floor_width, floor_height};

/// Where a bot is going.
struct Errand {
  Vec2 goal{};
};

Entity spawn_roller(World& world, const Seat& seat) {
  const float x = seat.team == 0 ? 1.5f : floor_width - 1.5f;
  return world.spawn(Roller{}, Errand{}, Transform::at(x, 1.5f + static_cast<float>(seat.index / 2 * 2 % 7)));
}

void clear_floor(World& world) {
  if (is_host(world)) world.set_resource(Floor{});
}

/// The nearest tile that the team hasn't painted.
Vec2 next_tile(const World& world, Vec2 from, int team, Random& random) {
  Vec2 best = from;
  float least = 100;
  for (int at = 0; const u8 tile : world.resource<Floor>().tiles) {
    const Vec2 center = Floor::center_of(at++);
    if (tile > 0 && world.resource<MatchRecord>().seat(tile - 1).team == team) continue;
    const float cost = abs(distance(from, center) - 1.5f) + random.next();
    if (cost < least) best = center, least = cost;
  }
  return best;
}

// Each peer moves the rollers that it owns: its player's, and on the host the bots' too.
void roll(World& world, const Input& input, const Time& time) {
  world.each([&](Entity entity, Roller& roller, Transform& place, BotBrain* brain) {
    if (!owns(world, entity)) return;
    Vec2 wish = input.axis("move");
    if (brain) {
      Vec2& goal = world.get<Errand>(entity).goal;
      if (brain->thinks) goal = next_tile(world, place.xy(), seat_of(world, entity).team, brain->random);
      wish = arrive(place.xy(), goal, 1) * lerp(0.6f, 1, brain->profile.skill);
    }
    roller.velocity = approach(roller.velocity, wish * top_speed, grip * time.dt);
    place.set_xy(clamp(place.xy() + roller.velocity * time.dt, Vec2(0.4f), floor_size - 0.4f));
  });
}

void paint(World& world, Floor& floor) {
  world.each<With<Roller>>([&](Entity roller, const Transform& place) {
    const Seat& seat = seat_of(world, roller);
    const IVec2 cell = clamp(place.xy(), Vec2(0), floor_size - 1.f);
    u8& tile = floor.tiles[cell.y * floor_width + cell.x];
    const Seat& before = world.resource<MatchRecord>().seat(tile - 1);
    if (!seat || (before && before.team == seat.team)) return;
    if (before) add_stat(world, seat, "stolen");
    tile = static_cast<u8>(seat.index + 1);
  });
}

double tiles_of(const World& world, const Seat& seat) {
  return static_cast<double>(std::ranges::count(world.resource<Floor>().tiles, seat.index + 1));
}

void define(Game& game) {
  game.use(Actions{{Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad", .touch = OnTouch::analog_stick}),
                    Action::button("pause", {.keys = "Escape", .pad = "START"}), Flow::proceed_action()}});
  game.use(Flow{.title = "New Game",
                .hint = "Paint more of the floor than the other team.",
                .room = {.kind = RoomKind::friends, .max_players = 8},
                .settings = {{"rounds", "Rounds", {1, 2, 3, 5}, 2}, {"seconds", "Seconds", {15, 30, 60}}},
                .roster = {.fill = 4, .teams = 2},
                .attract = true,
                .lobby = {.setup = clear_floor, .spawn = spawn_roller},
                .round = {.banner = "Paint the floor",
                          .spawn = spawn_roller,
                          .populate = clear_floor,
                          .score = tiles_of,
                          .overtime_seconds = 10},
                .scoring = Scoring::place_points({3, 1}),
                .awards = {Award::most("Most tiles stolen", "stolen")},
                .progress = {{.amount = one_for_a_win, .total = "wins", .badge = "ten-wins", .needs = 10}}});
  replicate<Roller>(game);
  replicate<Errand>(game, {.host_only = true});
  replicate_resource<Floor>(game);
  game.system("roll", Stage::fixed, while_live(roll));
  game.system("paint", Stage::fixed, while_live(on_host(paint)));
  present(game);
}

void bot(const World& world, Controls& controls, Random& random) {
  if (world.resource<FlowState>().phase <= FlowPhase::lobby) return controls.tap("proceed");
  const auto* me = world.find<Transform>(body_of(world, my_seat(world)));
  if (me && random.chance(0.1f))
    controls.set_axis("move", seek(me->xy(), next_tile(world, me->xy(), my_seat(world).team, random)));
}

Outcome outcome(const World& world) {
  if (world.resource<FlowState>().phase != FlowPhase::results) return Outcome::none;
  return my_seat(world).place == 1 ? Outcome::won : Outcome::lost;
}

Program program() {
  return {.name = "new_game", .title = "New Game", .define = define, .bot = bot, .outcome = outcome};
}
