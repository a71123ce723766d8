// What replication costs on the wire, and in time.

#include <reprise/net.hpp>
#include <reprise/room.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

struct Wanderer {
  float speed = 0;
  float turn = 0;
};

/// A host whose entities each run round a circle of their own, and a player who watches.
class Horde {
 public:
  Horde(int count, float top_speed, const Net& module = {}) {
    for (Game& game : games_) game.use(module);
    games_[0].system("wander", Stage::fixed, [](Query<Transform, const Wanderer> movers, const Time& time) {
      movers.each([&](Transform& place, const Wanderer& mover) {
        if (mover.speed == 0) return;
        place.rotation = normalize(place.rotation * rotation_z(mover.turn * time.dt));
        place.position += place.rotation * Vec3(mover.speed * time.dt, 0, 0);
      });
    });
    connect(games_[0], hub_.connect("host"));
    play(10);
    connect(games_[1], link_);
    Random random(1);
    for (int made = 0; made < count; ++made) {
      const Vec2 at{random.between(-50, 50), random.between(-50, 50)};
      const Wanderer mover{top_speed * random.between(0.2f, 1), random.between(-3, 3)};
      games_[0].world().spawn(Transform{{at, 0}, rotation_z(random.between(0, tau))}, mover, Networked{});
    }
    play(180);
    if (arrived() != count) fail("The horde didn't arrive.");
  }

  void play(int ticks) {
    for (; ticks > 0; --ticks) {
      hub_.advance(1.0 / 60);
      for (Game& game : games_) game.step();
    }
  }
  [[nodiscard]] int arrived() const { return games_[1].world().entity_count(); }
  [[nodiscard]] const NetStats& sent() const { return games_[0].world().resource<NetState>().stats; }
  [[nodiscard]] u64 bytes_received() const { return link_->bytes_received(); }

  void check_agreement() {
    for (Game& game : games_) game.send(HoldStill{});
    play(180);
    if (!disagreements(games_[0].world(), games_[1].world()).empty()) fail("The horde's peers disagree.");
  }

 private:
  SimulatedRooms hub_{{.latency = 30}};
  std::shared_ptr<SimulatedLink> link_ = hub_.connect("player");
  std::array<Game, 2> games_;
};

/// Of ten seconds, all headers included.
struct Traffic {
  Traffic(int count, float top_speed) {
    Horde horde(count, top_speed);
    const NetStats before = horde.sent();
    const u64 received = horde.bytes_received();
    horde.play(600);
    bytes_sent = static_cast<double>(horde.sent().bytes_sent - before.bytes_sent);
    bytes_received = static_cast<double>(horde.bytes_received() - received);
    updates = static_cast<double>(horde.sent().updates_sent - before.updates_sent);
    horde.check_agreement();
  }

  double bytes_sent, bytes_received, updates;
};

void compare_sizes(Harness& harness, const std::string& name, Horde& larger, Horde& smaller) {
  harness.compare(name, 60,
                  {{"reprise", [&] { larger.play(60); }, [&] { return larger.arrived() / 10.0; }},
                   {"replicate_1x", [&] { smaller.play(60); }, [&] { return smaller.arrived(); }}},
                  "ns/tick");
}

}  // namespace

void net_cases(Harness& harness) {
  constexpr float running = 8;
  // What a program might send by hand: a two-byte id, and floats for x, y and the angle.
  constexpr double floats = 14;
  if (harness.wants("bytes_per_mover")) {
    const Traffic moving(100, running);
    harness.add(
        {"bytes_per_mover", "bytes/update", {{"reprise", moving.bytes_received / moving.updates}, {"floats", floats}}});
    harness.add({"bytes_per_mover_at_rest", "bytes/s", {{"reprise", Traffic(100, 0).bytes_sent / 10 / 100}}});
  }
  if (harness.wants("horde_400")) {
    const Traffic horde(400, running);
    harness.add(
        {"horde_400", "kB/s", {{"reprise", horde.bytes_received / 10'000}, {"floats", floats * 400 * 20 / 1000}}});
    harness.add({"horde_400_updates", "a second each", {{"reprise", horde.updates / 10 / 400}}});
  }
  if (harness.wants("replicate_10x")) {
    // Few enough that the budget lets every update through, so that the larger does ten times the work.
    Horde large(400, running), small(40, running);
    compare_sizes(harness, "replicate_10x", large, small);
    Horde huge(4000, running);
    compare_sizes(harness, "replicate_10x_over_budget", huge, large);
  }
}

}  // namespace reprise::bench
