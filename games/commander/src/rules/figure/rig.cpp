#include "rules/figure/rig.hpp"

namespace commander {

Rig rig_of(const ModelData& model) {
  const auto clip = [&](std::string_view name, RigClip otherwise = {}) {
    const int number = model.find_clip(name);
    return number < 0 ? otherwise : RigClip{number, model.clips[number].seconds};
  };
  Rig rig{.idle = clip("idle"),
          .hips = model.find_node("hips"),
          .spine = model.find_node("spine"),
          .hands = {model.find_node("hand_l"), model.find_node("hand_r")},
          .thighs = {model.find_node("thigh_l"), model.find_node("thigh_r")},
          .feet = {model.find_node("foot_l"), model.find_node("foot_r")}};
  for (int way = 0; way < 8; ++way) {
    rig.walks[way] = clip(fmt::format("walk_{}", way), rig.walks[0]);
    rig.runs[way] = clip(fmt::format("run_{}", way), rig.runs[0]);
  }
  for (int move = 0; move < move_count; ++move) rig.moves[move] = clip(move_specs[move].name);
  if (const int shin = model.find_node("shin_l"); shin >= 0 && rig.feet[0] >= 0) {
    rig.leg_length = length(model.nodes[shin].position) + length(model.nodes[rig.feet[0]].position);
  }
  return rig;
}

}  // namespace commander
