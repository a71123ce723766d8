#include "look/toggles.hpp"

#include <utility>

#include <reprise/input.hpp>

#include "rules/combat/abilities.hpp"
#include "rules/grapple/tether.hpp"
#include "rules/hero/requests.hpp"
#include "rules/run/flow.hpp"

namespace metroidvania {
namespace {

struct ToggleMemory {
  /// As of the last frame, since the press that lets go has already undone it.
  bool tethered = false;
};

void end_spent_toggles(View& view, const World& world, const Input& input, Service<Devices> devices) {
  if (world.resource<Flow>().screen != Screen::play) return;
  world.each([&](const Requests& requests, const Abilities& abilities, const Tether& tether) {
    const auto end_if = [&](bool spent, Name button) {
      if (spent && input.held(button)) devices->end_toggle(button);
    };
    const auto charges = [&](Ability ability) {
      return abilities.is(ability) && abilities.lane.phase == AbilityPhase::windup;
    };
    const bool was_tethered = std::exchange(view.resource<ToggleMemory>().tethered, tether.attached());
    end_if(requests.heal.held && !charges(Ability::heal), "heal");
    end_if(requests.power.held && !charges(Ability::rail), "power");
    end_if(was_tethered || tether.attached(), "guard");
  });
}

}  // namespace

void add_toggles(Game& game) { game.system("end_spent_toggles", Stage::update, end_spent_toggles); }

}  // namespace metroidvania
