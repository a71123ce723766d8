// The commander among other bodies.

#include "crowd.hpp"

#include <algorithm>

#include "look/figures/figures.hpp"
#include "poses.hpp"

namespace commander {
namespace {

const Body& captain_body(const Drive& drive) { return drive.world().get<Body>(hero_of(drive.world())); }

/// What must hold of every body in every step, however thick the press.
struct PressRecord {
  void note(const World& world) {
    const Field& field = field_of(world);
    world.each([&](Entity entity, const Body& body) {
      hardest_push = std::max(hardest_push, length(body.facts.push) / step_seconds);
      in_solids += field.walkable(body.at, body.radius) ? 0 : 1;
      if (entity == hero_of(world)) return;
      nearest = std::min(nearest, distance(body.at, world.get<Body>(hero_of(world)).at));
    });
  }

  void judge(Drive& drive) const {
    drive.expect("the hardest push", hardest_push, "pushed_too_hard").at_most(2.401);
    drive.expect("steps inside a solid", in_solids, "inside_solid").equals(0);
    drive.expect("the nearest body", nearest, "crowd_missed_or_entered").is(between(0.4, 1.2));
  }

  float hardest_push = 0;
  float nearest = 99;
  int in_solids = 0;
};

Script walk_through_friends(Drive& drive, float metres) {
  PressRecord record;
  const float start = captain_body(drive).at.y;
  drive.steer("move", {0, 1});
  co_await watch_crowd_until(drive, 3, [&] { record.note(drive.world()); });
  drive.picture("among_friends");
  // The figures allow 10 s, in which he could have crawled.
  co_await watch_crowd_until(drive, 6, [&] { record.note(drive.world()); });
  drive.expect("metres made", start - captain_body(drive).at.y, "held_up").at_least(metres);
  record.judge(drive);
}

void add_friendly(Book& book, const char* id, const char* claim, float metres, void (*crowd)(World&)) {
  const auto staging = [crowd](World& world) {
    crowd(world);
    spawn_commander(world, {0, 7}, 0);
  };
  book.add(id, claim, staging, [metres](Drive& drive) { return walk_through_friends(drive, metres); });
}

void spawn_crossing_columns(World& world) {
  for (const float side : {-1.f, 1.f}) {
    spawn_squad(world, {.at = {side * 6, side * 1.2f},
                        .yaw = side * pi / 2,
                        .columns = 3,
                        .order = {.kind = Order::Kind::move, .to = {side * -20, side * 1.2f}}});
  }
}

/// Shoulder to shoulder, and with no squad's good manners: only contact makes way.
void spawn_dense_block(World& world, Team team, int half_files, int half_ranks) {
  for (int rank = -half_ranks; rank <= half_ranks; ++rank) {
    for (int file = -half_files; file <= half_files; ++file) {
      if (rank == 0 && file == 0) continue;
      spawn_fighter(world, {.team = team, .at = Vec2(file, rank) * 0.72f, .passive = true});
    }
  }
}

Script cross_dense_ranks(Drive& drive) {
  PressRecord record;
  drive.steer("move", {0, 1});
  co_await at_time(drive, 0.6);
  const float free_pace = length(captain_body(drive).facts.velocity), start = captain_body(drive).at.y;
  co_await watch_crowd_until(drive, 3.1, [&] { record.note(drive.world()); });
  drive.expect("free pace", free_pace).near(2.69, 0.05);
  drive.expect("share of his pace", (start - captain_body(drive).at.y) / (2.5f * free_pace), "held_up").at_least(0.6);
  record.judge(drive);
}

Script idle_among_marchers(Drive& drive) {
  PressRecord record;
  float drift = 0;
  co_await watch_crowd_until(drive, 12, [&] {
    record.note(drive.world());
    drift = std::max(drift, length(captain_body(drive).at));
  });
  drive.expect("his drift", drift, "swept_along").at_most(1);
  drive.expect("the last marcher", most_in_squad(drive, "column", [](const Body& body) { return body.at.y; }))
      .at_most(-2);
  record.judge(drive);
}

Script charge_enemy_line(Drive& drive) {
  PressRecord record;
  drive.steer("move", {0, 1});
  drive.hold("sprint");
  co_await watch_crowd_until(drive, 1.5, [&] { record.note(drive.world()); });
  drive.tap("dodge");
  co_await watch_crowd_until(drive, 2.5, [&] { record.note(drive.world()); });
  drive.expect("his place", captain_body(drive).at.y, "went_through").is(between(0.5, 1));
  record.judge(drive);
}

/// The share of the soldiers whose heads are drawn above their bodies, as high as a standing person's.
Probe drawn_standing() {
  return {"crowd.drawn_standing", [](const World& world) -> std::optional<double> {
            double all = 0, standing = 0;
            world.each<With<InSquad>>([&](Entity soldier, const Body& body) {
              const std::optional<Vec3> head = drawn_joint(world, soldier, "head");
              ++all;
              standing += twin_of(world, soldier) && head && head->y > 1.2f && distance(flat(*head), body.at) < 0.7f;
            });
            return standing / all;
          }};
}

void expect_all_drawn(Drive& drive) {
  drive.expect(drive.trace("crowd.drawn_standing").since(0.1), "not_drawn").always(exactly(1));
}

template <int Number>
Entity soldier_numbered(const World& world) {
  std::vector<Entity> all = world.query<With<InSquad>>().entities();
  std::ranges::sort(all, {}, &Entity::id);
  return all.at(Number);
}

constexpr std::pair<const char*, Picking> watched_in_escort[] = {
    {"rear", soldier_numbered<1>}, {"flank", soldier_numbered<4>}, {"enemy", soldier_numbered<7>}};

Script pass_the_ranks(Drive& drive) {
  PressRecord record;
  std::vector<Vec2> before;
  drive.world().each<With<InSquad>>([&](const Body& body) { before.push_back(body.at); });
  const auto share_in_place = [&](float within) {
    std::size_t index = 0, kept = 0;
    drive.world().each<With<InSquad>>([&](const Body& body) { kept += distance(body.at, before[index++]) < within; });
    return static_cast<double>(kept) / static_cast<double>(before.size());
  };
  double least = 1;
  const auto look = [&] {
    record.note(drive.world());
    least = std::min(least, share_in_place(0.25f));
  };
  drive.steer("move", {0, 1});
  co_await watch_crowd_until(drive, 2.3, look);
  drive.expect("share in place as he walks along", least).equals(1);
  drive.steer("move", {1, 0});
  co_await watch_crowd_until(drive, 3.6, look);
  drive.picture("through_the_ranks");
  co_await watch_crowd_until(drive, 6, look);
  drive.steer("move", {});
  co_await watch_crowd_until(drive, 9, look);
  drive.expect("his place", captain_body(drive).at.y, "held_up").at_most(-6);
  drive.expect("least share in place", least, "formation_broke").is(between(0.5, 0.99));
  drive.expect("share back in place", share_in_place(0.4f), "formation_broke").equals(1);
  drive.expect("the fastest at rest", fastest_body(drive.world()), "jitter").equals(0);
  expect_all_drawn(drive);
  record.judge(drive);
}

Script stand_with_escort(Drive& drive) {
  const World& world = drive.world();
  int blows = 0;
  co_await watch_crowd_until(drive, 3.6, [&] { blows += count_doing(world, Move::foe_slash); });
  drive.picture("escort");
  for (const auto& [group, who] : watched_in_escort) {
    drive
        .expect(fmt::format("frames that pose the {}", group),
                drive.trace(std::string(group) + ".upright").samples().size())
        .at_least(100);
    audit_trunk(drive, group);
    audit_limbs(drive, group);
  }
  expect_all_drawn(drive);
  drive.expect("steps spent striking", blows, "nobody_fought").at_least(30);
  drive.expect("his drift", length(captain_body(drive).at), "swept_along").at_most(1);
}

}  // namespace

void add_crowd_scenarios(Book& book) {
  add_friendly(book, "rpg_friendly_ranks", "He walks through 72 of his own soldiers.", 11, [](World& world) {
    for (const float z : {-4.f, 0.f, 4.f}) spawn_squad(world, {.at = {0.5f, z}});
  });
  add_friendly(book, "rpg_friendly_workers", "He walks through 15 workers at their chores.", 11,
               [](World& world) { spawn_squad(world, {.kind = Kind::worker, .count = 15}); });
  add_friendly(book, "rpg_friendly_livestock", "He walks through soldiers and sheep.", 11, [](World& world) {
    spawn_squad(world, {.at = {0.5f, 3}});
    spawn_squad(world, {.kind = Kind::sheep, .at = {0, -4}, .count = 6});
  });
  add_friendly(book, "rpg_friendly_stream", "He walks across two columns on the march.", 11, spawn_crossing_columns);
  add_friendly(book, "rpg_friendly_gauntlet", "He walks through soldiers who stand between houses.", 10,
               [](World& world) {
                 lay_field(world, {.pieces = {{.at = {-5, 0}}, {.at = {5, 0}}}});
                 spawn_squad(world, {.at = {0.4f, 0}, .count = 16, .columns = 4});
               });
  book.add(
      "rpg_traversal_keeps_pace", "Through friends who stand shoulder to shoulder, he keeps 60% of his pace.",
      [](World& world) {
        spawn_dense_block(world, Team::ours, 3, 4);
        spawn_commander(world, {0, 5}, 0);
      },
      cross_dense_ranks);
  book.add(
      "rpg_traversal_idle_stays", "Idle, he stays within a metre while his own ranks march over the spot.",
      [](World& world) {
        spawn_named_squad(
            world, "column",
            {.at = {0, 2.7f}, .count = 40, .columns = 5, .order = {.kind = Order::Kind::move, .to = {0, -12}}});
        spawn_commander(world, {0, 0}, 0);
      },
      idle_among_marchers);
  book.add(
      "rpg_enemy_line_holds", "Neither a sprint nor a roll takes him through a line of enemies.",
      [](World& world) {
        for (int file = -3; file <= 3; ++file)
          spawn_fighter(world, {.at = {1.2f * static_cast<float>(file), 0}, .yaw = pi, .passive = true});
        spawn_commander(world, {0.5f, 4}, 0);
      },
      charge_enemy_line);
  book.add(
          "rpg_pass_ranks", "Spearmen keep their ranks as he walks along them, let him through, and close up again.",
          [](World& world) {
            spawn_squad(world, {.kind = Kind::spearman, .at = {0, -2.6f}});
            spawn_commander(world, {6.4f, 0}, pi / 2);
          },
          pass_the_ranks)
      .probes.push_back(drawn_standing());
  Scenario& escort = add_posed(
      book, "rpg_escort_crowd", "With an escort at his back and enemies ahead, nobody jumps, spins or falls.",
      [](World& world) {
        spawn_squad(world, {.at = {0, 1.7f}, .count = 4});
        for (const float x : {-1.5f, 1.5f}) spawn_squad(world, {.at = {x, 0}, .count = 1});
        spawn_squad(world, {.team = Team::theirs, .at = {0, -3.2f}, .yaw = pi, .count = 3});
        spawn_commander(world, {0, 0}, 0);
      },
      stand_with_escort);
  escort.probes.push_back(drawn_standing());
  for (const auto& [group, who] : watched_in_escort) {
    add_trunk_probes(escort.probes, group, who);
    add_limb_probes(escort.probes, group, who);
  }
  add_marching_scenarios(book);
  add_order_scenarios(book);
  add_clash_scenarios(book);
}

}  // namespace commander
