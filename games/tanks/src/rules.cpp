#include <algorithm>

#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

#include "tanks.hpp"

namespace tanks {
namespace {

struct Pickup {
  Entity crate;
  Entity tank;
};

/// A laser strikes in its first step on each peer.
struct Fresh {};

struct CrateClock {
  float seconds = 0;
};
void describe(Schema<CrateClock>& schema) { schema.field(&CrateClock::seconds).step(0.25); }

Entity spawn_tank(World& world, const Seat& seat) {
  const Maze& maze = world.resource<Maze>();
  const int cell = maze.starts[seat.index % maze.starts.size()];
  const Vec2 at = Maze::center_of(cell), ahead = Maze::center_of(maze.neighbours[cell][0]) - at;
  const Entity tank = spawn_prefab(world, Tank{});
  world.add(tank, Transform{{at, 0}, rotation_z(angle_of(ahead))}, Hull{});
  return tank;
}

void take_orders(World& world, const Input& input) {
  world.each(
      [&](Entity tank, BotBrain& brain, Plan& plan, Order& order) { order = bot_order(world, tank, brain, plan); });
  const Entity mine = body_of(world, my_seat(world));
  if (!world.has<Order>(mine)) return;
  Order& order =
      world.get<Order>(mine) = {input.value("drive"), -input.value("turn") * turn_speed, input.pressed("fire")};
  const Vec2 stick = input.axis("steer");
  if (stick == Vec2(0)) return;
  const float turn = angle_delta(angle_z(world.get<Transform>(mine).rotation), angle_of(stick));
  order.turn = clamp(turn / world.time().dt, -stick_turn_speed, stick_turn_speed);
  order.drive = length(stick) * std::max(0.f, cos(turn));
}

void fire(World& world, Entity entity, Tank& tank, const Hull& hull, Vec2 at, float angle) {
  const Seat& seat = seat_of(world, entity);
  const Weapon weapon = hull.armed_with(tank);
  int in_flight = 0;
  world.each([&](Entity shell, const Shell& flying) {
    in_flight += flying.weapon == Weapon::cannon && &seat_of(world, shell) == &seat ? 1 : 0;
  });
  if (weapon == Weapon::cannon && in_flight >= most_shells) return;
  tank.spent = hull.crates;
  world.get<Gun>(entity).reload = reload_seconds;
  const int count = weapon == Weapon::shotgun ? pellets : 1;
  const float seconds = std::array{shell_seconds, pellet_seconds, laser_glow_seconds}[static_cast<int>(weapon)];
  for (int pellet = -count / 2; pellet <= count / 2; ++pellet) {
    Shell shell{weapon, at, from_angle(angle + pellet_spread * static_cast<float>(pellet) / (pellets - 1)), seconds};
    fly(world.resource<Maze>(), shell, muzzle_length);
    world.add(spawn_prefab(world, shell), owned_by(seat, true));
  }
}

void drive_tanks(World& world, const Maze& maze, const Time& time) {
  world.each([&](Entity entity, Tank& tank, Gun& gun, Transform& place, const Hull& hull, const Order& order) {
    if (!hull.alive || !owns(world, entity)) return;
    const float angle = angle_z(place.rotation) + order.turn * time.dt;
    const float speed = order.drive * (order.drive > 0 ? forward_speed : reverse_speed);
    place.rotation = rotation_z(angle);
    place.set_xy(maze.clear_of_walls(place.xy() + from_angle(angle) * speed * time.dt));
    gun.reload = approach(gun.reload, 0, time.dt);
    if (order.fire && gun.reload == 0) fire(world, entity, tank, hull, place.xy(), angle);
    world.each<With<Crate>>([&](Entity crate, const Transform& lying) {
      if (distance(lying.xy(), place.xy()) < pickup_reach) claim(world, Pickup{crate, entity});
    });
  });
}

void kill(World& world, Entity tank, Entity shell, int bounces) {
  world.get<Hull>(tank).alive = false;
  announce(world, Killed{tank, shell});
  const Seat& shooter = seat_of(world, shell);
  if (&shooter == &seat_of(world, tank)) return;
  add_stat(world, shooter, "kills");
  raise_stat(world, shooter, "bounces", static_cast<float>(bounces));
}

// Every peer moves every shell, and the host says what they hit.
void fly_shells(World& world, const Maze& maze, const Time& time, Reader<Killed> kills) {
  if (world.resource<NetState>().paused()) return;
  for (const Killed killed : kills) {
    if (world.has<Shell>(killed.shell) && world.get<Shell>(killed.shell).weapon != Weapon::laser)
      world.despawn(killed.shell);
  }
  world.each([&](Entity entity, Shell& shell, Transform& place) {
    const bool is_laser = shell.weapon == Weapon::laser;
    const float speed = shell.weapon == Weapon::cannon ? shell_speed : pellet_speed;
    const float reach = !is_laser ? speed * time.dt : world.remove<Fresh>(entity) ? laser_reach : 0;
    Shell flown = shell;
    fly(maze, flown, reach, [&](Vec2 from, float length) {
      const Entity struck = is_host(world) && is_live(world)
                                ? tank_struck(world, flown, from, length, body_of(world, seat_of(world, entity)))
                                : Entity();
      if (struck) kill(world, struck, entity, flown.bounces);
      return !struck;
    });
    if (!is_laser) shell = flown;
    place.set_xy(shell.at);
    shell.seconds_left -= time.dt;
    if (shell.seconds_left <= 0) world.despawn(entity);
  });
}

void drop_crates(World& world, CrateClock& clock, const Time& time, Reader<Call<Pickup>> pickups) {
  for (const auto [from, pickup] : pickups) {
    if (!world.has<Crate>(pickup.crate) || !world.has<Hull>(pickup.tank)) continue;
    Hull& hull = world.get<Hull>(pickup.tank);
    hull = {hull.alive, static_cast<u8>(hull.crates + 1), world.get<Crate>(pickup.crate).weapon};
    world.despawn(pickup.crate);
  }
  clock.seconds -= time.dt;
  if (clock.seconds > 0) return;
  Random& random = world.random("crates");
  clock.seconds = random.between(next_crate_seconds.x, next_crate_seconds.y);
  if (world.query<const Crate>().count() >= most_crates) return;
  const Vec2 at = Maze::center_of(random.below(cell_count));
  world.spawn(Crate{random.chance(0.5f) ? Weapon::shotgun : Weapon::laser}, Transform::at(at), Networked{});
}

bool survives(const World& world, const Seat& seat) {
  const Hull* hull = world.find<Hull>(body_of(world, seat));
  return hull && hull->alive;
}

bool one_is_left(const World& world) {
  const Seats& seats = world.resource<MatchRecord>().seats;
  const auto alive = std::ranges::count_if(seats, [&](const Seat& seat) { return survives(world, seat); });
  return alive < std::min(2, seats.size());
}

}  // namespace

void fly(const Maze& maze, Shell& shell, float distance, const std::function<bool(Vec2, float)>& passes) {
  for (int stretch = 0; distance > 0 && stretch < 16; ++stretch) {
    const auto wall = maze.cast(shell.at, shell.heading, distance);
    const float length = wall ? wall->distance : distance;
    if (passes && !passes(shell.at, length)) return;
    shell.at += shell.heading * length;
    distance -= length;
    if (!wall || (shell.weapon == Weapon::laser && shell.bounces == laser_bounces)) return;
    shell.heading *= 1.f - 2.f * wall->normal;
    ++shell.bounces;
  }
}

Entity tank_struck(const World& world, const Shell& shell, Vec2 from, float length, Entity spared, float margin) {
  Entity nearest;
  world.each([&](Entity tank, const Hull& hull, const Transform& place) {
    if (!hull.alive || (tank == spared && shell.bounces == 0) || distance(from, place.xy()) > length + 0.5f) return;
    const Quat inward = inverted(place.rotation);
    const auto impact = ray_into(Rect::around({}, tank_size).grown(shell_radius + margin),
                                 inward * Vec3(from - place.xy(), 0), inward * Vec3(shell.heading, 0), length);
    if (impact) nearest = tank, length = std::max(impact->distance, 1e-4f);
  });
  return nearest;
}

void add_rules(Game& game, int target) {
  game.use(Flow{
      .title = "RICOCHET",
      .hint = "Shells bounce. One hit is all it takes.",
      .room = {.kind = RoomKind::friends, .max_players = 8},
      .settings = {{"target", "First to", {3, 5, 10}, target}},
      .roster = {.fill = 4, .skill = 0.5f},
      .attract = true,
      .round = {.banner = "Be the last tank alive",
                .setup = [](World& world) { world.set_resource(Maze::make(world.random("maze"))); },
                .spawn = spawn_tank,
                .populate =
                    [](World& world) {
                      world.set_resource(
                          CrateClock{world.random("crates").between(first_crate_seconds.x, first_crate_seconds.y)});
                    },
                .is_over = one_is_left,
                .score = [](const World& world, const Seat& seat) { return seat.present && survives(world, seat); },
                .seconds = round_seconds,
                .settle_seconds = settle_seconds},
      .scoring = Scoring::first_to(5),
      .timing = {.banner = 1.3f, .round_end = 1.2f, .scoreboard = 2},
      .awards = {Award::most("Most kills", "kills"), Award::most("Most bounces on a kill", "bounces")},
      .progress = {{.amount = one_for_a_win, .total = "wins", .board = "wins", .badge = "first-win"}}});
  add_prefab(game, [](const Tank&) { return Prefab(Gun{}, Order{}, Plan{}, Interpolated{}); });
  add_prefab(game, [](const Shell& shell) { return Prefab(Fresh{}, Transform::at(shell.at), Interpolated{}); });
  replicate<Hull, Crate>(game, {.by_host = true});
  replicate_resource<CrateClock>(game, {.host_only = true});
  add_event<Killed>(game);
  add_claim<Pickup>(game, {.key = [](const Pickup& pickup) { return pickup.crate.id; },
                           .check = [](const World& world, u16 from,
                                       const Pickup& pickup) { return owner_of(world, pickup.tank) == from; }});
  game.system("orders", Stage::fixed, while_live(take_orders));
  game.system("tanks", Stage::fixed, while_live(drive_tanks));
  game.system("shells", Stage::fixed, fly_shells);
  game.system("crates", Stage::fixed, while_live(on_host(drop_crates)));
}

}  // namespace tanks
