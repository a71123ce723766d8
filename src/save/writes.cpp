#include "save/writes.hpp"

#include <algorithm>
#include <utility>

namespace reprise::detail {
namespace {

/// How many pauses constant change can put a write off for.
constexpr float patience_in_pauses = 4;
constexpr float retry_seconds = 5;

}  // namespace

void SaveWrites::add(SaveFile file, Contents contents, float pause_seconds) {
  const auto [found, is_new] = waiting_.try_emplace(file.name);
  Write& write = found->second;
  const float patience = is_new || write.started ? patience_in_pauses * pause_seconds : write.patience_left;
  write = {std::move(file), std::move(contents), ++serial_, pause_seconds, patience};
  if (pause_seconds <= 0) start(write);
}

void SaveWrites::advance(float seconds) {
  for (auto& [name, write] : waiting_) {
    write.pause_left -= seconds;
    write.patience_left -= seconds;
    if (!write.started && std::min(write.pause_left, write.patience_left) <= 0) start(write);
  }
  hear_results();
}

void SaveWrites::finish() {
  // One that fails in the first round gets its last try in the second.
  for (const float seconds : {0.f, std::numeric_limits<float>::infinity()}) {
    advance(seconds);
    storage_->wait();
    hear_results();
  }
}

void SaveWrites::start(Write& write) {
  write.started = true;
  {
    const std::lock_guard lock(results_->mutex);
    results_->latest_started[write.file.name] = write.serial;
  }
  storage_->queue([&storage = *storage_, results = results_, write] {
    // A storage that has fallen behind skips to the newest. Erasing still happens, as it also removes the good copy.
    if (const std::lock_guard lock(results->mutex);
        write.contents && results->latest_started[write.file.name] != write.serial) {
      return;
    }
    Result result{write.file.name, write.serial};
    try {
      result.notice = write.file.replace(storage, write.contents.get());
    } catch (const std::exception& error) {
      result.failure = error.what();
    }
    const std::lock_guard lock(results->mutex);
    results->all.push_back(std::move(result));
  });
}

void SaveWrites::hear_results() {
  std::vector<Result> results;
  {
    const std::lock_guard lock(results_->mutex);
    results.swap(results_->all);
  }
  for (const Result& result : results) {
    if (result.failure) {
      notices_.add(fmt::format(
          "The game couldn't save. {} Check that there is room, and that the game may write there.", *result.failure));
    }
    const auto found = waiting_.find(result.file);
    if (found == waiting_.end() || found->second.serial != result.serial) continue;
    Write& write = found->second;
    if (result.failure) {
      write.started = false;
      write.pause_left = write.patience_left = retry_seconds;
      continue;
    }
    if (!result.notice.empty() && told_of_.insert(result.file).second) notices_.add(result.notice);
    waiting_.erase(found);
    revision_ += result.notice.empty() ? 0 : 1;
  }
}

SaveReading SaveWrites::read(const SaveFile& file) const {
  const auto found = waiting_.find(file.name);
  if (found == waiting_.end()) return file.read(*storage_);
  const Contents& contents = found->second.contents;
  return contents ? read_save(file.kinds, write_save(file.kinds, *contents, PastRange::nearest_end)) : SaveReading{};
}

std::vector<std::string> SaveWrites::file_names() const {
  std::vector<std::string> names = storage_->names();
  for (const auto& [name, write] : waiting_) {
    if (std::ranges::count(names, name) == 0) names.push_back(name);
  }
  return names;
}

}  // namespace reprise::detail
