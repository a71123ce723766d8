// How an asset gets from its files into the registry: at once, on the worker, or again.

#include <ranges>
#include <utility>

#include "content/asset_job.hpp"

namespace reprise {

detail::AssetLoader Assets::loader_for(const AssetSource& source) const {
  if (loaders_.contains(source.type)) return loaders_.at(source.type);
  const std::string message = fmt::format("Nothing loads the type '{}'. The types: {}. Add one with add_loader().",
                                          source.type, listed(std::views::keys(loaders_)));
  return [message](Loading&) -> std::any { throw Error(message); };
}

std::shared_ptr<detail::AssetJob> Assets::job_for(const Entry& wanted, bool only_if_changed) const {
  auto job = std::make_shared<detail::AssetJob>();
  job->name = wanted.name;
  job->source = wanted.source;
  job->loader = loader_for(wanted.source);
  job->reader = reader_ ? reader_ : [](const std::string&) -> Bytes {
    fail("Nothing reads files in this game. Call set_reader() first.");
  };
  if (only_if_changed && wanted.attempt) {
    job->files = wanted.attempt->files;
    job->digest = wanted.attempt->digest;
    job->warnings = wanted.attempt->warnings;
  }
  return job;
}

void Assets::begin(Entry& wanted) {
  wanted.job = job_for(wanted, true);
  if (!worker_) return finish_or_warn(wanted);
  // A job that the registry has dropped isn't worth running.
  worker_([queued = std::weak_ptr(wanted.job)] {
    if (const auto job = queued.lock()) job->run();
  });
}

std::string Assets::finish(Entry& wanted) {
  const std::shared_ptr<detail::AssetJob> job = std::exchange(wanted.job, nullptr);
  job->run();
  if (job->unchanged) return {};
  wanted.attempt = job;
  const bool had_value = wanted.value.has_value();
  wanted.failed = !had_value && !job->value.has_value();
  if (!job->value.has_value()) {
    return fmt::format("Asset '{}' ({}) can't be {}. {}", wanted.name, wanted.source.path,
                       had_value ? "reloaded, so it stays as it was" : "loaded", job->failure);
  }
  wanted.newest = job->edition;
  // What rules read is shown once they have it. A change of look alone needn't wait.
  if (!wanted.shown || wanted.shown->digest() == wanted.newest->digest()) {
    wanted.shown = wanted.newest;
    wanted.value = std::move(job->value);
    ++revision_;
  }
  for (const std::string& warning : job->warnings) warn(warning);
  return {};
}

void Assets::finish_or_warn(Entry& wanted) {
  // Each failure here is of other bytes than the last, so one that reads the same is still news.
  if (const std::string failure = finish(wanted); !failure.empty()) pass_on(failure);
}

bool Assets::request(AssetId id) {
  const auto found = entries_.find(id.key);
  if (found == entries_.end()) {
    warn("Something is drawn with an asset that was never added. Check the names given to assets.add().");
    return false;
  }
  Entry& wanted = found->second;
  if (wanted.value.has_value() || wanted.failed) return false;
  if (!wanted.job || !worker_) begin(wanted);
  return wanted.job != nullptr;
}

AssetProgress Assets::request_group(std::string_view group) {
  for (const std::string& name : members_of(group)) request(name);
  return progress(group);
}

void Assets::load(Name name) {
  if (entry(name).value.has_value()) return;
  Entry& wanted = entries_.at(name.key);
  if (!wanted.job || wanted.failed) wanted.job = job_for(wanted, false);
  if (const std::string failure = finish(wanted); !failure.empty()) throw BadInput(failure);
}

void Assets::take_in() {
  for (auto& [key, each] : entries_) {
    if (each.job && each.job->done) finish_or_warn(each);
    if (!each.job && std::exchange(each.stale, false)) begin(each);
  }
}

std::set<std::string> Assets::files() const {
  std::set<std::string> all;
  for (const auto& [key, each] : entries_) {
    if (!each.attempt) continue;
    for (const auto& [path, hash] : each.attempt->files) all.insert(path);
  }
  return all;
}

void Assets::reload(const std::string& file) {
  for (auto& [key, each] : entries_) {
    if (each.job) {
      each.stale = true;
    } else if (each.attempt && each.attempt->files.contains(file)) {
      begin(each);
    }
  }
}

}  // namespace reprise
