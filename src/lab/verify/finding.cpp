#include "lab/verify/finding.hpp"

#include <reprise/core/values.hpp>

namespace reprise::lab {

int report(const Finding& finding, bool json) {
  fmt::print("{}\n", json ? to_json(finding) : finding.message);
  for (const Difference& each : json ? std::vector<Difference>() : finding.differences) {
    const std::string world = each.world.empty() ? "" : fmt::format("world '{}', ", each.world);
    const std::string entity = each.entity ? fmt::format("entity {}, ", each.entity.id) : "";
    fmt::print("  {}{}{}: {}, then {}\n", world, entity, each.path, each.left, each.right);
  }
  for (const std::string& error : json ? std::vector<std::string>() : finding.errors) {
    fmt::print("It went on past an error. {}\n", error);
  }
  return finding.same ? 0 : 1;
}

}  // namespace reprise::lab
