#pragma once

#include "lab/watch/viewing.hpp"

namespace reprise::lab::watch {

/// The replay in the data folder, which the shipped game writes too.
class LastRun {
 public:
  /// An empty folder means the game's own.
  LastRun(const Lab& lab, const std::string& folder);

  /// Throws BadInput when there is none, or it can't be played.
  [[nodiscard]] Replay load() const;
  /// Stores the timeline, unless it is only a replay being watched. Trouble is told once, and stops nothing.
  void keep(const Viewing& viewing, bool with_hashes);

 private:
  const Lab& lab_;
  std::filesystem::path path_;
  u64 changes_kept_ = 0;
  bool failed_ = false;
};

}  // namespace reprise::lab::watch
