#pragma once

#include <atomic>
#include <mutex>
#include <optional>

#include "content/asset_edition.hpp"

namespace reprise::detail {

/// One attempt at loading an asset. It shares nothing with its registry, so any thread may run it.
struct AssetJob {
  /// Returns once the job is done, by this thread or by one that began it earlier.
  void run();

  std::string name;
  AssetSource source;
  FileReader reader;
  AssetLoader loader;
  /// The hash of each file that was asked for, or nothing where it couldn't be read. Those that are here beforehand
  /// are an earlier attempt's, and unless one has changed the loader isn't called.
  std::map<std::string, std::optional<u64>> files;
  /// These are of the last attempt that succeeded, which may be an earlier one.
  std::optional<u64> digest;
  std::vector<std::string> warnings;

  std::atomic<bool> done = false;
  bool unchanged = false;
  /// Empty after a failure.
  std::any value;
  std::string failure;
  /// For an asset that rules read.
  std::shared_ptr<const AssetEdition> edition;

 private:
  [[nodiscard]] bool files_are_the_same() const;
  void load();

  std::mutex running_;
};

}  // namespace reprise::detail
