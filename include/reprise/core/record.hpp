#pragma once

#include <vector>

#include <reprise/core/bytes.hpp>
#include <reprise/core/type.hpp>

namespace reprise {

/// A value sent into the simulation with `Game::send`, which fixed systems read as an event.
struct Command {
  u64 type = 0;
  Bytes bytes;

  bool operator==(const Command&) const = default;
};

/// Sets the fields that the JSON names, in a resource given to `Game::tuning`, before the tick's systems run.
inline Command tuning_command(const Type& resource, std::string_view json) {
  return {~resource.key, Bytes(json.begin(), json.end())};
}

/// All that reaches the simulation in one tick. A game is a function of its seed, its starting data and these.
struct Record {
  /// One number for each of `Game::channels()`; missing ones count as 0.
  std::vector<i32> values;
  std::vector<Command> commands;

  [[nodiscard]] i32 value(u32 channel) const { return channel < values.size() ? values[channel] : 0; }
  bool operator==(const Record&) const = default;
};

}  // namespace reprise
