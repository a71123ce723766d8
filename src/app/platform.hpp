#pragma once

// What differs between the desktop and the browser. desktop/ and web/ each define these, and `run`.

#include <reprise/content/loading.hpp>
#include <reprise/content/storage.hpp>
#include <reprise/replay/recorder.hpp>

#include "app/flags.hpp"

namespace reprise::detail {

/// Throws BadInput for a bundle that is damaged or newer.
FileReader asset_reader(const Program& program);
/// The player's.
std::shared_ptr<Storage> saves_of(const Program& program, const Flags& flags);

/// Puts it in the data folder, or in a browser hands it to the player. Returns where it is, in words.
std::string keep_file(const Program& program, const Flags& flags, const std::string& name, ByteSpan bytes);

/// Keeps copies of a run's replay as it grows.
class ReplayCopies {
 public:
  virtual ~ReplayCopies() = default;
  virtual void follow(const Recorder& recorder) = 0;

  /// Why --record stopped early, if it did.
  std::optional<std::string> failure;
};

/// Null where there are no files. Throws BadInput when --record can't be written.
std::unique_ptr<ReplayCopies> copy_replay(const Program& program, const Flags& flags, const Recorder& recorder);

}  // namespace reprise::detail
