#pragma once

#include "lab/gate/attempt.hpp"

namespace reprise::lab::gate {

/// The gate's exit codes. 2, for a wrong call or manifest, is thrown as BadInput.
enum class Exit : u8 { matched = 0, failed = 1, incomplete = 3, fixed = 4, slow = 5, disagreed = 6 };

struct Verdict {
  /// Such as "PASS" or "RED(known)".
  std::string name;
  Exit exit = Exit::matched;
  /// Why, and what to do about it. Empty for a pass.
  std::string reason;
};

/// Of completion and behaviour. Performance has no say in it.
Verdict judge(const Entry& entry, std::span<const Attempt> attempts);

/// Whether two completed repeats both passed or both failed, and ended in the same state.
bool agree(const Attempt& left, const Attempt& right);
/// The codes of their behaviour's failures, sorted, each once.
std::vector<std::string> issue_codes_of(std::span<const Attempt> attempts);

}  // namespace reprise::lab::gate
