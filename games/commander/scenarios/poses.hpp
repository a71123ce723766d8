#pragma once

#include <reprise/lab3d/limbs.hpp>

#include "book.hpp"

namespace commander {

using Picking = Entity (*)(const World&);

/// GROUP.foot_l, GROUP.hand_l and the others, read from the pose that is drawn. They are silent unless the figure is
/// alive and close to the commander.
void add_limb_probes(std::vector<Probe>& probes, const std::string& group, Picking who);
/// GROUP.root, GROUP.pelvis_up, GROUP.pelvis_back and GROUP.upright.
void add_trunk_probes(std::vector<Probe>& probes, const std::string& group, Picking who);
/// No foot slips, and no hand jumps.
void audit_limbs(Drive& drive, const std::string& group);
/// No teleport, no snap of the pelvis, and no fall.
void audit_trunk(Drive& drive, const std::string& group);

/// With the commander's trunk traced and audited too.
Scenario& add_posed(Book& book, std::string id, std::string claim, Staging staging, Playing playing);
void add_gait_scenarios(Book& book);
void add_seam_scenarios(Book& book);

}  // namespace commander
