#include "desktop/file_watch.hpp"

#include "desktop/system.hpp"

namespace reprise::detail {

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
