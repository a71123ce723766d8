#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include <reprise/animation/pose.hpp>
#include <reprise/desktop/files.hpp>
#include <reprise/import3d/gltf.hpp>

#include "rules/combat/moves.hpp"
#include "rules/figure/strides.hpp"
#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace commander {
namespace {

constexpr std::array people{"commander_sword", "commander_spear", "commander_bow", "swordsman",
                            "spearman",        "archer",          "worker"};
/// A foot whose sole is lower than this is on the ground.
constexpr float contact_height = 0.05f;
/// Enough to look between the generator's own samples.
constexpr int looks = 200;

Bytes model_file(const std::filesystem::path& path) { return read_file(path, 1 << 24); }
std::filesystem::path committed_models() { return std::filesystem::path(COMMANDER_FOLDER) / "assets"; }

const ModelData& committed(const std::string& name) {
  static std::map<std::string, ModelData> models;
  if (!models.contains(name)) {
    Loading loading(model_file, committed_models() / (name + ".glb"));
    models[name] = import_gltf(loading);
  }
  return models[name];
}

/// One moment of a clip.
struct Still {
  Still(const ModelData& of, std::string_view clip, float phase) : model(&of) {
    const int number = of.find_clip(clip);
    const ClipSample sample{number, phase * of.clips.at(number).seconds};
    Pose pose;
    sample_pose(of, {&sample, 1}, pose);
    place_nodes(of, pose, nodes);
  }
  [[nodiscard]] Vec3 at(std::string_view joint) const { return nodes.at(model->find_node(joint))[3]; }
  [[nodiscard]] Vec3 axis(std::string_view joint, int which) const { return nodes.at(model->find_node(joint))[which]; }

  const ModelData* model;
  std::vector<Mat4> nodes;
};

float phase_of_look(int look) { return static_cast<float>(look) / looks; }

float gap_between(Vec3 from, Vec3 to, Vec3 other_from, Vec3 other_to) {
  const Vec3 other = other_to - other_from;
  float gap = 1e9f;
  for (int part = 0; part <= 16; ++part) {
    const Vec3 point = lerp(from, to, static_cast<float>(part) / 16) - other_from;
    gap = std::min(gap, distance(point, other * clamp01(dot(point, other) / dot(other, other))));
  }
  return gap;
}

float farthest_apart(const Still& one, const Still& other) {
  float most = 0;
  for (const ModelNode& node : one.model->nodes) {
    most = std::max(most, distance(one.at(node.name), other.at(node.name)));
  }
  return most;
}

void for_each_move(const std::function<void(const ModelData&, Move, const MoveSpec&)>& check) {
  for (const char* name : people) {
    for (int move = 0; move < move_count; ++move) {
      if (committed(name).find_clip(move_specs[move].name) < 0) continue;
      SCOPED_TRACE(fmt::format("{} {}", name, move_specs[move].name));
      check(committed(name), static_cast<Move>(move), move_specs[move]);
    }
  }
}

void for_each_gait(const std::function<void(const ModelData&, const std::string&, const Stride&, int)>& check) {
  for (const std::string name : people) {
    for (int gait = 0; gait < 16; ++gait) {
      const std::string clip = fmt::format("{}_{}", gait < 8 ? "walk" : "run", gait % 8);
      if (gait % 8 != 0 && (name == "archer" || name == "worker")) continue;
      SCOPED_TRACE(fmt::format("{} {}", name, clip));
      check(committed(name), clip, gait < 8 ? walk_stride : run_stride, gait % 8);
    }
  }
}

TEST(Art, TheCommittedModelsAreWhatTheGeneratorMakes) {
  const test::ScratchFolder folder;
  ASSERT_EQ(test::run_program({COMMANDER_ART, folder.path}).exit_code, 0);
  std::size_t files = 0, bytes = 0;
  for (const auto& made : std::filesystem::directory_iterator(folder.path)) {
    EXPECT_TRUE(model_file(made) == model_file(committed_models() / made.path().filename())) << made;
    ++files, bytes += made.file_size();
  }
  EXPECT_EQ(files, people.size() + 1);
  EXPECT_LT(bytes, 1536u * 1024);
}

TEST(Art, PeopleAreLightEnoughToDrawInHundreds) {
  for (const std::string name : people) {
    std::size_t triangles = 0;
    for (const ModelPrimitive& part : committed(name).meshes.at(0).primitives) {
      triangles += part.geometry.triangle_count();
    }
    EXPECT_LE(triangles, name.starts_with("commander") ? 1500u : 600u) << name;
    EXPECT_EQ(committed(name).materials.at(1).name, "team");
  }
}

TEST(Art, EveryMoveHasAClipOfItsLength) {
  std::array<bool, move_count> made{true};
  for_each_move([&](const ModelData& model, Move move, const MoveSpec& spec) {
    made[static_cast<int>(move)] = true;
    EXPECT_FLOAT_EQ(model.clips[model.find_clip(spec.name)].seconds, spec.seconds);
  });
  for (int move = 0; move < move_count; ++move) EXPECT_TRUE(made[move]) << move_specs[move].name;
}

TEST(Art, APlantedFootLiesFlatAndKeepsPaceWithTheGround) {
  for_each_gait([](const ModelData& model, const std::string& clip, const Stride& stride, int way) {
    const Vec2 travel = forward_of(-tau * static_cast<float>(way) / 8);
    const Vec3 loop = raised(travel / length(travel / Vec2(stride.metres_sideways, stride.metres_ahead)), 0);
    for (const auto& [foot, landing] : {std::pair{"foot_l", 0.f}, {"foot_r", 0.5f}}) {
      const Vec3 footprint = raised(flat(Still(model, clip, landing).at(foot)), ankle_height);
      float slip = 0, flatness = 1;
      for (int look = 0; phase_of_look(look) <= stride.planted; ++look) {
        const Still still(model, clip, landing + phase_of_look(look));
        slip = std::max(slip, distance(still.at(foot) + loop * phase_of_look(look), footprint));
        flatness = std::min(flatness, still.axis(foot, 1).y);
      }
      EXPECT_LT(slip, 0.01f) << foot;
      EXPECT_GT(flatness, cos(to_radians(3))) << foot;
    }
    EXPECT_LT(farthest_apart({model, clip, 0}, {model, clip, 1}), 0.001f);
  });
}

TEST(Art, LegsPassEachOtherWithoutMeeting) {
  for_each_gait([](const ModelData& model, const std::string& clip, const Stride&, int) {
    float gap = 1;
    for (int look = 0; look < looks; look += 5) {
      const Still still(model, clip, phase_of_look(look));
      const Vec3 left_knee = still.at("shin_l"), right_knee = still.at("shin_r");
      for (const char* left_end : {"thigh_l", "foot_l"}) {
        for (const char* right_end : {"thigh_r", "foot_r"}) {
          gap = std::min(gap, gap_between(left_knee, still.at(left_end), right_knee, still.at(right_end)));
        }
      }
    }
    EXPECT_GT(gap, 0.14f);
  });
}

TEST(Art, InAMoveAFootIsStillOrOffTheGround) {
  for_each_move([](const ModelData& model, Move, const MoveSpec& spec) {
    std::map<std::string, Vec2> footprints;
    float slip = 0, lowest = 0;
    for (int look = 0; look <= looks; ++look) {
      const Still still(model, spec.name, phase_of_look(look));
      for (const char* foot : {"foot_l", "foot_r"}) {
        const Vec3 ankle = still.at(foot);
        lowest = std::min(lowest, ankle.y - ankle_height);
        if (ankle.y - ankle_height > contact_height) {
          footprints.erase(foot);
        } else {
          slip = std::max(slip, distance(flat(ankle), footprints.emplace(foot, flat(ankle)).first->second));
        }
      }
    }
    EXPECT_LT(slip, 0.01f);
    EXPECT_GT(lowest, -0.01f);
  });
}

TEST(Art, ALiveBladeReachesAChestAheadAndTheTorsoTurnsBehindIt) {
  for_each_move([](const ModelData& model, Move move, const MoveSpec& spec) {
    if (move >= Move::bash || spec.live_to <= spec.live_from) return;
    for (const float ahead : {spec.reach, 1.f}) {
      float gap = 9;
      for (float phase = spec.live_from; phase <= spec.live_to; phase += step_seconds / spec.seconds) {
        const Still still(model, spec.name, phase);
        gap = std::min(gap,
                       gap_between(still.at("blade_base"), still.at("blade_tip"), {0, 1, -ahead}, {0, 1.45f, -ahead}));
      }
      EXPECT_LT(gap, 0.34f + spec.radius) << ahead;
    }
    const auto shoulders = [&](float phase) { return Still(model, spec.name, phase).axis("chest", 0); };
    EXPECT_GT(angle_between(shoulders(spec.live_from), shoulders(spec.live_to)), to_radians(6));
  });
}

TEST(Art, ArmsNeverJump) {
  for_each_move([](const ModelData& model, Move, const MoveSpec& spec) {
    float most = 0;
    Still last(model, spec.name, 0);
    for (int look = 1; look <= looks; ++look) {
      Still still(model, spec.name, phase_of_look(look));
      for (const char* joint : {"forearm_l", "hand_l", "forearm_r", "hand_r"}) {
        most = std::max(most, distance(still.at(joint), last.at(joint)));
      }
      last = std::move(still);
    }
    EXPECT_LT(most, 0.12f);
  });
}

TEST(Art, MovesStartAndEndOnTheirStances) {
  for_each_move([](const ModelData& model, Move move, const MoveSpec& spec) {
    using enum Move;
    std::string_view from = spec.loops ? spec.name : "idle", to = from;
    if (model.find_clip("guard") >= 0 && (move == block || move == parry)) from = to = "guard";
    if (move == guard_break) from = "guard";
    if (move == bow_draw) to = "bow_hold";
    if (move == bow_loose) from = "bow_hold";
    EXPECT_LT(farthest_apart({model, spec.name, 0}, {model, from, 0}), 0.005f);
    EXPECT_TRUE(move == death || farthest_apart({model, spec.name, 1}, {model, to, 0}) < 0.005f);
  });
}

TEST(Art, TheSwordIsCarriedUprightAndClearOfTheTorso) {
  for (const char* name : {"commander_sword", "swordsman"}) {
    for (const char* clip : {"idle", "walk_0"}) {
      const Still still(committed(name), clip, 0.4f);
      const Vec3 base = still.at("blade_base"), tip = still.at("blade_tip");
      EXPECT_GT(normalize(tip - base).y, 0.8f) << name << clip;
      EXPECT_GT(gap_between(base, tip, still.at("hips"), still.at("head")), 0.34f) << name << clip;
    }
  }
}

TEST(Art, AnEnemyHoldsItsWindUp) {
  for_each_move([](const ModelData& model, Move move, const MoveSpec& spec) {
    if (move < Move::foe_slash || move > Move::foe_heavy) return;
    const Vec3 carried = Still(model, "idle", 0).at("blade_tip");
    for (const float share : {0.5f, 0.75f, 1.f}) {
      EXPECT_GT(distance(Still(model, spec.name, share * spec.live_from).at("blade_tip"), carried), 0.8f) << share;
    }
  });
}

TEST(Art, TheRollTucksWhileItIsSafeAndTheDeadLieDown) {
  for_each_move([](const ModelData& model, Move move, const MoveSpec& spec) {
    if (move == Move::roll) {
      const Still tucked(model, spec.name, 0.1f / spec.seconds);
      EXPECT_LT(tucked.at("head").y, 0.9f);
      EXPECT_LT(distance(tucked.at("head"), tucked.at("shin_l")), 0.5f);
      EXPECT_LT(tucked.axis("chest", 1).y, 0);
    }
    if (move != Move::death) return;
    for (const char* joint : {"hips", "chest", "head", "hand_l", "hand_r", "foot_l", "foot_r"}) {
      EXPECT_NEAR(Still(model, spec.name, 1).at(joint).y, 0.15f, 0.13f) << joint;
    }
  });
}

}  // namespace
}  // namespace commander
