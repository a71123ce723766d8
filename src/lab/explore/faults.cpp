#include "lab/explore/faults.hpp"

#include <array>

namespace reprise::lab::explore {
namespace {

std::string without_numbers(std::string text) {
  std::erase_if(text, [](char letter) { return (letter >= '0' && letter <= '9') || letter == '.' || letter == '-'; });
  return text;
}

}  // namespace

bool Fault::is_like(const Fault& other) const {
  if (kind != other.kind) return false;
  return kind == FaultKind::invariant ? what == other.what : without_numbers(what) == without_numbers(other.what);
}

std::string_view name_of(FaultKind kind) {
  constexpr std::array names{"error", "nan", "invariant", "dead_end", "bot"};
  return names[static_cast<std::size_t>(kind)];
}

std::optional<Fault> checked_tick(const Playtest& playtest, Game& game, const Record& record) {
  try {
    game.tick(record);
    const World& world = game.world();
    for (const Condition& invariant : playtest.invariants) {
      if (!invariant.holds(world)) return Fault{FaultKind::invariant, "broken invariant: " + invariant.name};
    }
    return {};
  } catch (const std::exception& error) {
    return Fault{FaultKind::error, error.what()};
  }
}

std::optional<Fault> nan_in(const Game& game) {
  try {
    static_cast<void>(game.hash());
    return {};
  } catch (const Error& error) {
    return Fault{FaultKind::nan, error.what()};
  }
}

}  // namespace reprise::lab::explore
