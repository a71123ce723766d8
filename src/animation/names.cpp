// Finds machines and their parts by name, and says which there are when one is missing.

#include <algorithm>

#include <reprise/animation/module.hpp>
#include <reprise/core/detail/world_access.hpp>

#include "animation/prepared.hpp"

namespace reprise {

void AnimatorValues::refuse(std::string_view parameter) const { machine_->parameter_names.refuse(parameter); }

namespace detail {

void NameList::add(const std::string& name, int most) {
  if (name.empty()) fail("The animator '{}' has a {} with no name. Give it one.", machine_, kind_);
  if (std::ranges::count(names_, name) > 0) {
    fail("The animator '{}' has two {}s named '{}'. Give each a name of its own.", machine_, kind_, name);
  }
  if (std::ssize(names_) == most) fail("The animator '{}' has over {} {}s. Do with fewer.", machine_, most, kind_);
  names_.push_back(name);
  keys_.push_back(key_of(name));
}

void NameList::refuse(std::string_view name) const {
  fail("The animator '{0}' has no {1} '{2}'. Its {1}s: {3}.", machine_, kind_, name, listed(names_));
}

std::string PreparedMachine::complaint_about(const ModelData& data) const {
  for (const std::string& clip : clips) {
    if (data.find_clip(clip) >= 0) continue;
    return fmt::format("The animator '{}' plays the clip '{}', which its model doesn't have. Its clips: {}.", name,
                       clip, listed(data.clips, &ModelClip::name));
  }
  for (const PreparedLayer& layer : layers) {
    for (const auto* nodes : {&layer.mask, &layer.except}) {
      for (const std::string& node : *nodes) {
        if (data.find_node(node) >= 0) continue;
        return fmt::format("The animator '{}' masks the node '{}', which its model doesn't have. Its nodes: {}.", name,
                           node, listed(data.nodes, &ModelNode::name));
      }
    }
  }
  return {};
}

AnimatorMachines::AnimatorMachines(const std::vector<AnimatorMachine>& machines) {
  for (const AnimatorMachine& machine : machines) {
    if (machine.name.empty() || machine.name.size() >= sizeof(Animator::name)) {
      fail("An animator is named '{}'. Give it a name of 1 to {} bytes.", machine.name, sizeof(Animator::name) - 1);
    }
    if (std::ranges::count(all, machine.name, &PreparedMachine::name) > 0) {
      fail("Two animators are named '{}'. Give each a name of its own.", machine.name);
    }
    all.emplace_back(machine, static_cast<u32>(all.size() + 1));
  }
}

const PreparedMachine& AnimatorMachines::of(const Animator& animator) const {
  const MachineRun& run = animator.run;
  if (run.machine == 0) {
    for (const PreparedMachine& machine : all) {
      if (machine.name == animator.name.view()) return machine;
    }
    fail("There is no animator '{}'. The animators: {}. Define it in game.use(Animation{{.machines = {{...}}}}).",
         animator.name.view(), listed(all, &PreparedMachine::name));
  }
  if (run.machine <= all.size()) {
    const PreparedMachine& machine = all[run.machine - 1];
    bool fits = run.plays.size() >= std::ssize(machine.layers);
    for (const StatePlay& play : run.plays) fits &= play.state < machine.states.size();
    if (fits) return machine;
  }
  fail("An Animator's run isn't one of the animator '{0}'. Leave that member alone, or add Animator::machine(\"{0}\").",
       animator.name.view());
}

const AnimatorMachines& machines_of(const World& holder) {
  try {
    return game_of(holder).service<const AnimatorMachines>();
  } catch (const Error&) {
    fail("An Animator is played by the module Animation, which this game doesn't have. Add game.use(Animation{{}}).");
  }
}

}  // namespace detail
}  // namespace reprise
