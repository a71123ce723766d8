#pragma once

#include <string>

#include <reprise/content/assets.hpp>

#include "animation/mixer.hpp"
#include "animation/prepared.hpp"

namespace reprise::detail {

bool is_view(const World& holder);

/// What it takes to pose one entity's Animator.
class Posing {
 public:
  Posing(const World& holder, const AnimatorMachines& machines, const Animator& animator)
      : holder_(holder),
        animator_(animator),
        machine_(animator.kind == Animator::Kind::machine ? &machines.of(animator) : nullptr) {}

  [[nodiscard]] AssetId model() const { return machine_ != nullptr ? machine_->model_id : animator_.model; }
  /// Throws unless rules may read it. `need` says what of it they want.
  [[nodiscard]] const ModelData& model_for_rules(const RuleAssets& assets, std::string_view need) const;
  /// For presentation: null until it has loaded.
  [[nodiscard]] const ModelData* model_if_loaded() const;

  /// As the last step left it. Throws when the mixer's model lacks a clip or a masked node.
  void mix_stepped(PoseMixer& mixer) const;
  /// As it is in this frame. What the model lacks is left out, with a warning.
  void mix_drawn(PoseMixer& mixer) const;

 private:
  /// `back` is from 0, at the last step, to 1, at the one before. False when the model lacks something.
  bool mix(PoseMixer& mixer, float back) const;
  bool mix_clip(PoseMixer& mixer, float back) const;
  [[nodiscard]] std::string complaint_about(const ModelData& data) const;
  void require_model() const;

  const World& holder_;
  const Animator& animator_;
  const PreparedMachine* machine_;
};

/// Keeps one entity's mistake from stopping the rest.
class FirstFault {
 public:
  template <class Work>
  void guard(Work work) {
    try {
      work();
    } catch (const Error& error) {
      if (message_.empty()) message_ = error.what();
    }
  }
  void report() const {
    if (!message_.empty()) throw Error(message_);
  }

 private:
  std::string message_;
};

void place_sockets(World& holder, FirstFault& fault);

}  // namespace reprise::detail
