#pragma once

// Machines once they are checked, with their names turned into numbers. A number of -1 means none.

#include <reprise/animation/animator.hpp>
#include <reprise/content/model.hpp>

#include "animation/blend_space.hpp"

namespace reprise::detail {

/// Names of one kind, in order.
class NameList {
 public:
  NameList(const char* kind, std::string machine) : kind_(kind), machine_(std::move(machine)) {}

  /// Throws for one that is empty, taken, or past the `most`.
  void add(const std::string& name, int most);
  /// Throws, listing the others, when it isn't there.
  [[nodiscard]] int number_of(Name name) const {
    for (std::size_t at = 0; at < keys_.size(); ++at) {
      if (keys_[at] == name.key) return static_cast<int>(at);
    }
    refuse(name.text);
  }
  [[nodiscard]] int number_if_named(const std::string& name) const { return name.empty() ? -1 : number_of(name); }
  [[noreturn]] void refuse(std::string_view name) const;
  [[nodiscard]] const std::string& operator[](std::size_t number) const { return names_[number]; }
  [[nodiscard]] std::span<const u64> keys() const { return keys_; }

 private:
  const char* kind_;
  std::string machine_;
  std::vector<std::string> names_;
  std::vector<u64> keys_;
};

struct StateExit {
  int to = 0;
  /// Its bit, or 0.
  u32 trigger = 0;
  float after = 0;
  float fade = 0;
  std::function<bool(const AnimatorValues&)> when;
};

/// One event of a state: the nth mark of one name in each of its clips.
struct StateMark {
  AssetId name;
  float earliest = 1;
  /// For each clip, or -1.
  std::vector<float> phases;
};

struct PreparedState {
  AssetId name;
  std::size_t layer = 0;
  /// Places in the machine's `clips`.
  std::vector<std::size_t> clips;
  BlendSpace space;
  int x = -1;
  int y = -1;
  float smoothing = 0;
  float seconds = 0;
  /// Never below 0.
  float speed = 1;
  int speed_by = -1;
  bool backwards = false;
  bool loops = true;
  std::vector<StateExit> exits;
  /// The earliest first.
  std::vector<StateMark> marks;
};

struct PreparedLayer {
  int first_state = 0;
  float weight = 1;
  int weight_by = -1;
  std::vector<std::string> mask;
  std::vector<std::string> except;
};

struct PreparedMachine {
  /// Throws for a mistake in it.
  PreparedMachine(const AnimatorMachine& machine, u32 own_number);

  /// What is wrong with the model, for this machine. Empty if nothing is.
  [[nodiscard]] std::string complaint_about(const ModelData& data) const;
  [[nodiscard]] std::size_t layer_number(std::string_view layer) const {
    return layer.empty() ? 0 : layer_names.number_of(layer) + 1;
  }

  std::string name;
  std::string model;
  AssetId model_id;
  u32 number;
  NameList parameter_names;
  NameList trigger_names;
  NameList state_names;
  /// Without the base.
  NameList layer_names;
  decltype(MachineRun::parameters) initial{};
  std::vector<PreparedState> states;
  std::vector<PreparedLayer> layers;
  std::vector<std::string> clips;
  /// Some state takes its length from its clips.
  bool reads_lengths = false;
};

/// A constant of the game.
struct AnimatorMachines {
  explicit AnimatorMachines(const std::vector<AnimatorMachine>& machines);

  /// Throws when there is no such machine, or the Animator's state isn't one that the machine could have made.
  [[nodiscard]] const PreparedMachine& of(const Animator& animator) const;

  std::vector<PreparedMachine> all;
};

/// Throws unless the game uses Animation.
const AnimatorMachines& machines_of(const World& holder);

}  // namespace reprise::detail
