#pragma once

#include <memory>

#include <reprise/content/sound_output.hpp>

namespace reprise {

/// Plays a game's sound on the default device, from a thread of its own, for as long as it lives.
class Speaker {
 public:
  /// `output` must outlive it. Throws when there is no device.
  explicit Speaker(const SoundOutput& output);
  ~Speaker();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
