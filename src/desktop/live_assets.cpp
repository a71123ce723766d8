#include <reprise/desktop/files.hpp>
#include <reprise/desktop/live_assets.hpp>

#include "desktop/file_watch.hpp"
#include "desktop/worker.hpp"

namespace reprise {

FileReader folder_reader(std::filesystem::path folder) {
  return [folder = std::move(folder)](const std::string& path) {
    constexpr std::size_t size_limit = std::size_t{1} << 30;
    try {
      return read_file(folder / path, size_limit);
    } catch (const BadInput& error) {
      if (folder.empty()) throw;
      throw BadInput(fmt::format("{}: {}", (folder / path).string(), error.what()));
    }
  };
}

struct LiveAssets::State {
  Assets& assets;
  detail::FileWatch watch;
  detail::Worker worker;
  double since_look = 0;
};

LiveAssets::LiveAssets(Assets& assets, Options options)
    : state_(new State{assets, detail::FileWatch(std::move(options.folder))}) {
  if (options.in_background)
    assets.set_worker([this](std::function<void()> job) { state_->worker.add(std::move(job)); });
}

LiveAssets::~LiveAssets() { state_->assets.set_worker({}); }

void LiveAssets::update(double seconds) {
  State& state = *state_;
  state.assets.take_in();
  state.since_look += seconds;
  if (state.since_look < look_seconds) return;
  state.since_look = 0;
  for (const std::string& file : state.watch.look(state.assets.files())) state.assets.reload(file);
}

}  // namespace reprise
