#include "content/asset_job.hpp"

#include <algorithm>

namespace reprise::detail {

void AssetJob::run() {
  const std::lock_guard lock(running_);
  if (done) return;
  unchanged = !files.empty() && files_are_the_same();
  try {
    if (!unchanged) load();
  } catch (const std::exception& error) {
    failure = error.what();
  }
  done = true;
}

bool AssetJob::files_are_the_same() const {
  return std::ranges::all_of(files, [&](const auto& file) {
    try {
      return hash_of(reader(file.first)) == file.second;
    } catch (const std::exception&) {
      return !file.second;
    }
  });
}

void AssetJob::load() {
  files.clear();
  AssetEdition::Files kept;
  const auto read = [&](const std::string& path) {
    // A file that is saved between two reads must still be one file in the record.
    if (kept.contains(path)) return kept[path];
    std::optional<u64>& hash = files[path];
    Bytes bytes = reader(path);
    hash = hash.value_or(hash_of(bytes));
    if (source.for_rules) kept[path] = bytes;
    return bytes;
  };
  Loading loading(read, source.path);
  std::any loaded = loader(loading);
  // A loader only warns of a picture that it can't use, but the old picture is better than a placeholder.
  for (const std::string& warning : loading.warnings()) {
    if (loading.digest() == digest && std::ranges::count(warnings, warning) == 0) loading.problem(warning);
  }
  loading.require_no_problems();
  digest = loading.digest();
  warnings = loading.warnings();
  if (source.for_rules) edition = std::make_shared<AssetEdition>(name, loading, std::move(kept), loaded);
  value = std::move(loaded);
}

}  // namespace reprise::detail
