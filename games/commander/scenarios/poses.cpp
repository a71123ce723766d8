#include "poses.hpp"

#include <reprise/render3d/pose.hpp>

#include "look/figures/figures.hpp"
#include "rules/figure/close.hpp"
#include "rules/figure/strides.hpp"

namespace commander {
namespace {

const CloseFigure* posed_in_full(const World& world, Entity figure) {
  const CloseFigure* close = world.resource<CloseFigures>().find(figure);
  return close != nullptr && twin_of(world, figure) && world.get<Fighter>(figure).alive() ? close : nullptr;
}

template <class Read>
Probe close_probe(std::string name, Picking who, Read read) {
  return {std::move(name), [who, read](const World& world) -> std::optional<double> {
            const CloseFigure* close = posed_in_full(world, who(world));
            if (close == nullptr) return {};
            return read(world, *close);
          }};
}

template <class Read>
void add_joint_probes(std::vector<Probe>& probes, const std::string& name, Picking who, Read read) {
  for (const int axis : {0, 1, 2}) {
    probes.push_back(close_probe(
        name + '.' + "xyz"[axis], who,
        [read, axis](const World& world, const CloseFigure& close) { return read(world, close.figure)[axis]; }));
  }
}

Decomposed joint_as_drawn(const World& world, Entity figure, const char* joint) {
  return drawn_joint_in_model(world, figure, joint).value_or(Decomposed{Vec3(0), no_rotation, Vec3(1)});
}

template <auto Member>
Probe gait_probe(std::string name) {
  return hero_probe(std::move(name), [](const World& world, Entity hero) { return world.get<Gait>(hero).*Member; });
}

Script play_posed(Drive& drive, const Playing& playing) {
  co_await playing(drive);
  audit_trunk(drive, "pose");
}

}  // namespace

void add_limb_probes(std::vector<Probe>& probes, const std::string& group, Picking who) {
  probes.push_back(close_probe(group + ".since_step", who, [](const World&, const CloseFigure& close) {
    return static_cast<double>(close.since_step);
  }));
  for (const int side : {0, 1}) {
    const char* foot = side == 0 ? "foot_l" : "foot_r";
    const char* hand = side == 0 ? "hand_l" : "hand_r";
    add_joint_probes(probes, group + '.' + foot, who, [foot](const World& world, Entity figure) {
      const Vec3 ankle = drawn_joint(world, figure, foot).value_or(Vec3(0));
      return ankle - Vec3(0, field_of(world).ground_at(flat(ankle)) + ankle_height, 0);
    });
    add_joint_probes(probes, group + '.' + hand, who, [hand](const World& world, Entity figure) {
      return joint_as_drawn(world, figure, hand).position;
    });
    probes.push_back(
        close_probe(group + '.' + hand + ".clip_travel", who, [side](const World& world, const CloseFigure& close) {
          const double from = close.last.clip_travel[side];
          return from + (close.now.clip_travel[side] - from) * world.time().alpha;
        }));
  }
}

void add_trunk_probes(std::vector<Probe>& probes, const std::string& group, Picking who) {
  add_joint_probes(probes, group + ".root", who,
                   [](const World& world, Entity figure) { return drawn_transform(world, figure).position; });
  for (const Vec3 way : {Vec3(0, 1, 0), Vec3(0, 0, 1)}) {
    add_joint_probes(
        probes, group + (way.y > 0 ? ".pelvis_up" : ".pelvis_back"), who, [way](const World& world, Entity figure) {
          return drawn_transform(world, figure).rotation * joint_as_drawn(world, figure, "hips").rotation * way;
        });
  }
  probes.push_back(close_probe(group + ".upright", who, [](const World& world, const CloseFigure& close) {
    const Gait& gait = world.get<Gait>(close.figure);
    const auto tumbles = [](const ShownAct& act) {
      return act.weight > 0 && (act.move == Move::roll || act.move == Move::launched);
    };
    if (tumbles(gait.act) || tumbles(gait.outgoing)) return 1.f;
    return (joint_as_drawn(world, close.figure, "hips").rotation * Vec3(0, 1, 0)).y;
  }));
}

void audit_limbs(Drive& drive, const std::string& group) {
  // A figure that is put somewhere else, as when a battle starts again, begins a new stretch.
  const Trace since = drive.trace(group + ".since_step");
  const std::span<const Sample> samples = since.samples();
  for (std::size_t first = 0, end = 0; first < samples.size(); first = end) {
    while (end < samples.size() && samples[end].value == samples[first].value) ++end;
    const double from = samples[first].time, to = samples[end - 1].time;
    for (const char* side : {"_l", "_r"}) {
      expect_foot_planted(drive, JointTrace::of(drive, group + ".foot" + side).between(from, to));
      const std::string hand = group + ".hand" + side;
      expect_no_hand_seam(drive, JointTrace::of(drive, hand).between(from, to),
                          drive.trace(hand + ".clip_travel").between(from, to));
    }
  }
}

void audit_trunk(Drive& drive, const std::string& group) {
  expect_no_root_teleport(drive, JointTrace::of(drive, group + ".root"));
  expect_no_pelvis_snap(drive, JointTrace::of(drive, group + ".pelvis_up"));
  expect_no_pelvis_snap(drive, JointTrace::of(drive, group + ".pelvis_back"));
  expect_upright(drive, drive.trace(group + ".upright"));
}

Scenario& add_posed(Book& book, std::string id, std::string claim, Staging staging, Playing playing) {
  Scenario& scenario = book.add(std::move(id), std::move(claim), std::move(staging),
                                [playing = std::move(playing)](Drive& drive) { return play_posed(drive, playing); });
  add_trunk_probes(scenario.probes, "pose", hero_of);
  return scenario;
}

void add_pose_scenarios(Book& book) {
  book.probes.insert(
      book.probes.end(),
      {gait_probe<&Gait::running>("pose.blend"), gait_probe<&Gait::presence>("pose.presence"),
       gait_probe<&Gait::phase>("pose.cycle_phase"), gait_probe<&Gait::heading>("pose.heading"),
       hero_probe("pose.move",
                  [](const World& world, Entity hero) { return static_cast<int>(world.get<Gait>(hero).act.move); }),
       hero_probe("pose.recoil_degrees",
                  [](const World& world, Entity hero) { return to_degrees(world.get<Fighter>(hero).recoil); }),
       hero_probe("pose.held",
                  [](const World& world, Entity hero) { return world.get<Fighter>(hero).hit_pause > 0; })});
  add_limb_probes(book.probes, "pose", hero_of);
  book.audits.emplace_back([](Drive& drive) { audit_limbs(drive, "pose"); });
  add_gait_scenarios(book);
  add_seam_scenarios(book);
}

}  // namespace commander
