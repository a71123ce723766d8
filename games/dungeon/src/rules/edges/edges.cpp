#include "rules/edges/edges.hpp"

#include <optional>

#include "rules/actions.hpp"
#include "rules/hero/hero.hpp"
#include "rules/pause/pause.hpp"

namespace dungeon {
namespace {

void post_fates(World& world, const Input& input, Name button, int seat, std::optional<PressFate> of_presses,
                PressFate of_releases) {
  for (int left = input.presses(button, seat); left > 0 && of_presses; --left) {
    world.post(PressHandled{button.text, *of_presses, seat});
  }
  for (int left = input.releases(button, seat); left > 0; --left) {
    world.post(ReleaseHandled{button.text, of_releases, seat});
  }
}

}  // namespace

void answer_taps(World& world, const Input& input, Name button, bool taken) {
  for (int seat = 0; seat < input.seats(); ++seat) {
    post_fates(world, input, button, seat, taken ? PressFate::consumed : PressFate::refused, PressFate::refused);
  }
}

void answer_heroes(World& world, const Input& input, Reader<Attacked> attacks, Reader<WeaponSwapped> swaps) {
  const bool resuming = world.resource<const Pause>().ending;
  for (int seat = 0; seat < input.seats(); ++seat) {
    const Entity hero = world.resource<const Run>().phase == Phase::playing ? hero_in_seat(world, seat) : Entity{};
    const auto fate = [&](bool done, bool excused) -> std::optional<PressFate> {
      if (resuming) return PressFate::dropped;
      if (done) return PressFate::consumed;
      return excused ? std::optional(PressFate::refused) : std::nullopt;
    };

    bool swapped = false;
    for (const WeaponSwapped swap : swaps) swapped = swapped || swap.hero == hero;
    post_fates(world, input, "swap", seat, fate(swapped, !hero), PressFate::refused);

    std::optional<Side> aim;
    for (const Attacked attack : attacks) aim = attack.hero == hero ? attack.aim : aim;
    const bool unable = !hero || world.get<const Arms>(hero).cooldown > 0;
    // Letting go of an attack stops the fire.
    const PressFate let_go = hero ? PressFate::consumed : PressFate::refused;
    for (const Side side : sides)
      post_fates(world, input, attack_action(side), seat, fate(aim == side, unable), let_go);
    post_fates(world, input, "attack", seat, fate(hero && aim == world.get<const Hero>(hero).facing, unable), let_go);
  }
}

}  // namespace dungeon
