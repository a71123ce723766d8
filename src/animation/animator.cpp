#include <cmath>

#include <reprise/animation/animator.hpp>

#include "animation/playing.hpp"

namespace reprise {
namespace {

String<47> animator_name(std::string_view name) {
  if (name.size() >= sizeof(Animator::name)) {
    fail("An Animator holds a name of up to {} bytes, and '{}' is longer. Rename it, or play it from a machine.",
         sizeof(Animator::name) - 1, name);
  }
  return name;
}

void require_phase(float phase) {
  if (!(phase >= 0 && phase <= 1)) fail("A state can't start at phase {}. Give one from 0 to 1.", phase);
}

const detail::PreparedMachine& machine_in(const World& holder, Entity entity, const Animator& animator) {
  if (animator.kind != Animator::Kind::machine) {
    fail("Entity {}'s Animator loops the clip '{}', and has no states or parameters. Give it Animator::machine(name).",
         entity.id, animator.name.view());
  }
  return detail::machines_of(holder).of(animator);
}

}  // namespace

Animator Animator::clip(std::string_view name, const ClipOptions& options) {
  if (!(std::abs(options.start) <= 1e9f)) fail("A clip can't start at {} seconds. Give a finite time.", options.start);
  return {.name = animator_name(name),
          .model = options.model,
          .nanoseconds = static_cast<i64>(double{options.start} * 1e9),
          .speed = options.speed};
}

Animator Animator::machine(std::string_view name, float phase) {
  require_phase(phase);
  return {.name = animator_name(name), .kind = Kind::machine, .run = {.plays = {{.phase = phase}}}};
}

void Animator::on_add(World& world, Entity entity) {
  const detail::AnimatorMachines& machines = detail::machines_of(world);
  auto* animator = world.find<Animator>(entity);
  if (animator != nullptr && animator->kind == Kind::machine) start_run(machines.of(*animator), animator->run);
}

AnimatorReader::AnimatorReader(const World& holder, Entity entity) {
  const auto& animator = holder.get<Animator>(entity);
  machine_ = &machine_in(holder, entity, animator);
  run_ = &animator.run;
  if (run_->machine != 0) return;
  const auto fresh = std::make_shared<detail::MachineRun>(animator.run);
  start_run(*machine_, *fresh);
  fresh_ = fresh;
  run_ = fresh.get();
}

std::string_view AnimatorReader::state(std::string_view layer) const {
  return machine_->state_names[run_->plays.data()[machine_->layer_number(layer)].state];
}

bool AnimatorReader::in(Name state) const {
  const int number = machine_->state_names.number_of(state);
  return run_->plays.data()[machine_->states[number].layer].state == number;
}

float AnimatorReader::phase(std::string_view layer) const {
  return run_->plays.data()[machine_->layer_number(layer)].phase;
}

bool AnimatorReader::ended(std::string_view layer) const {
  return run_->plays.data()[machine_->layer_number(layer)].ended;
}

float AnimatorReader::weight(Name state) const {
  const int number = machine_->state_names.number_of(state);
  const float fade = run_->layers[machine_->states[number].layer].fade;
  float sum = 0;
  for (int at = 0; at < run_->plays.size(); ++at) {
    if (run_->plays[at].state == number) sum += weight_of_play(*machine_, *run_, at, fade);
  }
  return sum;
}

float AnimatorReader::parameter(Name name) const { return run_->parameters[machine_->parameter_names.number_of(name)]; }

AnimatorControl& AnimatorControl::set(Name parameter, float value) {
  const int number = machine_->parameter_names.number_of(parameter);
  if (!(std::abs(value) <= 1e9f)) {
    fail("The animator '{}' can't take {} for its parameter '{}'. Give a number within a billion of 0.", machine_->name,
         value, parameter.text);
  }
  changed_->parameters[number] = value;
  return *this;
}

AnimatorControl& AnimatorControl::trigger(Name name) {
  changed_->triggers |= 1U << machine_->trigger_names.number_of(name);
  return *this;
}

AnimatorControl& AnimatorControl::cancel(Name trigger) {
  changed_->triggers &= ~(1U << machine_->trigger_names.number_of(trigger));
  return *this;
}

AnimatorControl& AnimatorControl::play(Name state, const PlayStateOptions& options) {
  if (!(options.fade >= 0 && options.fade <= 3600)) {
    fail("A fade to '{}' can't take {} seconds. Give from 0 to 3600.", state.text, options.fade);
  }
  require_phase(options.phase.value_or(0));
  if (in(state) && !options.phase) return *this;
  enter_state(*machine_, *changed_, machine_->state_names.number_of(state), options.fade, options.phase);
  return *this;
}

AnimatorControl animator_of(World& holder, Entity entity) {
  auto& animator = holder.get<Animator>(entity);
  const detail::PreparedMachine& machine = machine_in(holder, entity, animator);
  start_run(machine, animator.run);
  return {machine, animator.run};
}

template const Type& type_of<Animator>();

}  // namespace reprise
