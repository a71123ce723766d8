#pragma once

#include <reprise/net/calls.hpp>
#include <reprise/net/module.hpp>
#include <reprise/net/replicate.hpp>

#include "net/cells.hpp"

namespace reprise::net {

/// A replicated component or resource.
struct StateKind {
  detail::StateAccess access;
  Replication options;
  Format format;
  float rate;
  std::function<void(World&, Entity)> build;
};

/// What a game said at set-up. It is a constant service, so forks share it.
struct NetRules {
  /// Peers whose numbers differ would misread each other.
  [[nodiscard]] u64 fingerprint() const;

  Net options;
  /// Rows name a kind by its place here. Transform is the first.
  std::vector<StateKind> states;
  std::vector<detail::MessageKind> messages;
};

const NetRules& rules_of(const World& world);

}  // namespace reprise::net
