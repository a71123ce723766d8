#include "play.hpp"

#include <fmt/format.h>

#include <reprise/render2d/offsets.hpp>

namespace metroidvania {

float Play::damage(std::string_view name) const {
  const Combatant& body = get<Combatant>(name);
  return body.most_health - body.health;
}

bool Play::flashes(std::string_view name) const { return drawn_flash(world(), named(name)).a > 0; }

Script Play::press(const char* button) const {
  // A tap takes a tick to go down and one to come up, so one straight after another would wait.
  drive.hold(button);
  co_await steps(1);
  drive.release(button);
}

Script Play::aim(Vec2 way) const {
  steer(way);
  co_await steps(1);
  steer(neutral);
}

Script Play::steps(int number) const {
  const u64 last = world().time().step + number;
  while (world().time().step < last) co_await drive.ticks(1);
}

Script Play::until(Deed deed) const {
  const int before = count(deed);
  const std::string what = to_json(deed);
  co_await until(what.c_str(), [&] { return count(deed) > before; });
}

Script Play::until(Move move) const {
  const std::string what = to_json(move);
  co_await until(what.c_str(), [&] { return motor().move == move; });
}

Script Play::until(TetherPhase phase) const {
  const std::string what = to_json(phase);
  co_await until(what.c_str(), [&] { return tether().phase == phase; });
}

Script Play::until(Ability ability) const {
  const std::string what = to_json(ability);
  co_await until(what.c_str(), [&] { return abilities().is(ability) && abilities().lane.active(); });
}

Script Play::until_idle() const {
  co_await until("the lane is free", [&] { return abilities().lane.ready(); });
}

void Play::check(Deed deed, int times) const { drive.expect(to_json(deed), count(deed)).equals(times); }

void Play::check(Move move) const {
  check(fmt::format("the move is {}, and not {}", to_json(move), to_json(motor().move)), motor().move == move);
}

void Play::check(Release reason) const {
  check(Deed::released, 1);
  check(fmt::format("it ends by {}, and not {}", to_json(reason), to_json(tether().last_release)),
        !tether().attached() && tether().last_release == reason);
}

}  // namespace metroidvania
