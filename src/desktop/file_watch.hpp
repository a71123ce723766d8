#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <set>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise::detail {

/// Finds changed files by their paths alone, so it doesn't matter how an editor replaces one, or whether it exists.
class FileWatch {
 public:
  explicit FileWatch(std::filesystem::path folder) : folder_(std::move(folder)) {}

  /// Those that changed before the last look and not since. One that is new to the watch counts as changed, since it
  /// may have been saved after it was read.
  std::vector<std::string> look(const std::set<std::string>& files);

 private:
  struct Sight {
    std::array<i64, 4> stamp{};
    bool settled = false;
  };

  std::filesystem::path folder_;
  std::map<std::string, Sight> seen_;
};

}  // namespace reprise::detail
