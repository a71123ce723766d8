#pragma once

#include <filesystem>
#include <memory>

#include <reprise/content/assets.hpp>

namespace reprise {

/// Reads files of up to 1 GiB, by their paths from a folder.
FileReader folder_reader(std::filesystem::path folder);

/// While it lasts, a registry loads on a thread of its own, and reloads what changes on disk.
class LiveAssets {
 public:
  /// Between two looks at the files. A file is read once two looks in a row have found it the same.
  static constexpr double look_seconds = 0.1;

  struct Options {
    /// The one that the registry's reader starts from.
    std::filesystem::path folder;
    /// False loads on the calling thread, so that what is requested is there at once.
    bool in_background = true;
  };

  /// The registry must outlive it.
  LiveAssets(Assets& assets, Options options);
  ~LiveAssets();

  /// Call it at the start of each frame, with the time since the last.
  void update(double seconds);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
