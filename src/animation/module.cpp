#include <reprise/animation/module.hpp>

#include "animation/playing.hpp"
#include "animation/posing.hpp"

namespace reprise {
namespace {

/// Steps the Animators of a world or a View. It reads each model afresh, so a reload leaves nothing stale.
class AnimatorSteps {
 public:
  AnimatorSteps(World& holder, const RuleAssets& assets, float seconds)
      : holder_(holder),
        machines_(detail::machines_of(holder)),
        assets_(assets),
        seconds_(seconds),
        in_view_(detail::is_view(holder)) {}

  void step(Entity entity, Animator& animator) {
    const bool is_clip = animator.kind == Animator::Kind::clip;
    const float slowest = is_clip ? -1000 : 0;
    if (!(animator.speed >= slowest && animator.speed <= 1000)) {
      fail("Entity {}'s Animator has a speed of {}. Give one from {} to 1000.", entity.id, animator.speed, slowest);
    }
    const float seconds = seconds_ * animator.speed;
    if (is_clip) {
      animator.last_seconds = seconds;
      // Unsigned, so that it may wrap.
      const auto step = static_cast<u64>(static_cast<i64>(double{seconds} * 1e9));
      animator.nanoseconds = static_cast<i64>(static_cast<u64>(animator.nanoseconds) + step);
      return;
    }
    const detail::PreparedMachine& machine = machines_.of(animator);
    if (animator.run.machine == 0) start_run(machine, animator.run);
    const std::span<const float> lengths = lengths_for(machine, animator);
    if (machine.reads_lengths && lengths.empty()) return;
    step_run(detail::MachineStep{holder_, in_view_, entity, machine, lengths, seconds}, animator.run);
  }

 private:
  /// Empty while a View's model is loading.
  std::span<const float> lengths_for(const detail::PreparedMachine& machine, const Animator& animator) {
    if (!machine.reads_lengths) return {};
    if (lengths_.empty()) lengths_.resize(machines_.all.size());
    std::vector<float>& lengths = lengths_[machine.number - 1];
    if (!lengths.empty()) return lengths;
    const detail::Posing posing(holder_, machines_, animator);
    const ModelData* model = in_view_
                                 ? posing.model_if_loaded()
                                 : &posing.model_for_rules(assets_, "the clips' lengths (in states with no .seconds)");
    if (model == nullptr) return {};
    lengths.reserve(machine.clips.size());
    for (const std::string& clip : machine.clips) {
      const int number = model->find_clip(clip);
      if (number < 0) {
        lengths.clear();
        throw Error(machine.complaint_about(*model));
      }
      lengths.push_back(model->clips[number].seconds);
    }
    return lengths;
  }

  World& holder_;
  const detail::AnimatorMachines& machines_;
  const RuleAssets& assets_;
  float seconds_;
  bool in_view_;
  std::vector<std::vector<float>> lengths_;
};

void step_animators(World& holder, const RuleAssets& assets, float seconds) {
  AnimatorSteps steps(holder, assets, seconds);
  detail::FirstFault fault;
  holder.each([&](Entity entity, Animator& animator) { fault.guard([&] { steps.step(entity, animator); }); });
  detail::place_sockets(holder, fault);
  fault.report();
}

}  // namespace

void Animation::install(Game& game) const {
  assets_of(game);
  game.provide<const detail::AnimatorMachines>(machines);
}

void Animation::world(World& each) {
  const auto step = [](World& own, const RuleAssets& assets, const Time& time) {
    step_animators(own, assets, time.dt);
  };
  const auto show = [](View& view, const RuleAssets& assets, const Time& time) {
    step_animators(view, assets, time.frame_dt);
  };
  each.system(name, Stage::fixed, step).before("transforms");
  each.system("animation.view", Stage::update, show);
}

void Animation::start(Game& game) {
  const RuleAssets assets(game);
  for (const detail::PreparedMachine& machine : detail::machines_of(game.world()).all) {
    const auto* model = assets.find<ModelData>(machine.model_id);
    if (model == nullptr) continue;
    if (const std::string complaint = machine.complaint_about(*model); !complaint.empty()) throw Error(complaint);
  }
}

}  // namespace reprise
