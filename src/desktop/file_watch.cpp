#include "desktop/file_watch.hpp"

#include <sys/stat.h>

namespace reprise::detail {
namespace {

/// The time is of the last change of any kind, which a copy that keeps its dates can't set back.
std::array<i64, 4> stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  return {static_cast<i64>(status.st_ino), status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
}

}  // namespace

std::vector<std::string> FileWatch::look(const std::set<std::string>& files) {
  std::erase_if(seen_, [&](const auto& each) { return !files.contains(each.first); });
  std::vector<std::string> changed;
  for (const std::string& file : files) {
    const Sight now{stamp_of(folder_ / file)};
    const auto [last, is_new] = seen_.try_emplace(file, now);
    if (is_new || last->second.stamp != now.stamp) {
      last->second = now;
    } else if (!last->second.settled) {
      last->second.settled = true;
      changed.push_back(file);
    }
  }
  return changed;
}

}  // namespace reprise::detail
