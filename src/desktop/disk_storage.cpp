#include <chrono>
#include <future>

#include <reprise/desktop/disk_storage.hpp>
#include <reprise/desktop/files.hpp>

#include "desktop/system.hpp"
#include "desktop/worker.hpp"

namespace reprise {
namespace {

/// How long a write waits for another copy of the game, which may be stopped in a debugger.
constexpr std::chrono::seconds lock_patience{5};

class DiskStorage final : public Storage {
 public:
  explicit DiskStorage(std::filesystem::path folder) : folder_(std::move(folder)) {}
  ~DiskStorage() override { wait(); }

  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override {
    std::error_code ignored;
    if (status(path_of(name), ignored).type() == std::filesystem::file_type::not_found) return {};
    const Bytes bytes = read_file(path_of(name), size_limit);
    return std::string(bytes.begin(), bytes.end());
  }

  [[nodiscard]] std::vector<std::string> names() const override {
    std::vector<std::string> all;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder_, ignored)) {
      all.push_back(entry.path().filename().string());
    }
    return all;
  }

  void write(const std::string& name, std::string_view text) override {
    const std::filesystem::path draft = path_of(name + ".new");
    change([&] {
      try {
        detail::write_synced(draft, text);
        std::filesystem::rename(draft, path_of(name));
      } catch (const std::system_error&) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
      }
    });
  }

  void remove(const std::string& name) override {
    change([&] { std::filesystem::remove(path_of(name)); });
  }

  u64 now_milliseconds() override {
    return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
  }

  void queue(const std::function<void()>& job) override {
    if (!worker_) worker_.emplace();
    worker_->add([this, job] {
      lock();
      job();
      locked_folder_.reset();
    });
  }

  void wait() override {
    if (!worker_) return;
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    worker_->add([reached] { reached->set_value(); });
    done.wait();
  }

 private:
  [[nodiscard]] std::filesystem::path path_of(const std::string& name) const {
    if (name.empty() || name[0] == '.' || name.find('/') != std::string::npos) {
      fail("'{}' can't name a file in a storage. Leave out slashes and a leading dot.", name);
    }
    return folder_ / name;
  }

  void lock() {
    try {
      std::filesystem::create_directories(folder_);
      const detail::FolderLock& folder = locked_folder_.emplace(folder_);
      const auto deadline = std::chrono::steady_clock::now() + lock_patience;
      while (!folder.take()) {
        if (std::chrono::steady_clock::now() >= deadline) throw std::system_error(EWOULDBLOCK, std::generic_category());
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
      }
    } catch (const std::system_error& error) {
      locked_folder_.reset();
      lock_problem_ = error.code();
    }
  }

  template <class Change>
  void change(Change make) {
    try {
      if (!locked_folder_ && !lock_problem_) fail("A storage is changed only from a job. Pass this call to queue().");
      if (!locked_folder_) throw std::system_error(lock_problem_);
      make();
      locked_folder_->sync();
    } catch (const std::system_error& error) {
      throw BadInput(fmt::format("{}: {}.", folder_.string(), error.code().message()));
    }
  }

  std::filesystem::path folder_;
  std::optional<detail::FolderLock> locked_folder_;
  std::error_code lock_problem_;
  std::optional<detail::Worker> worker_;
};

}  // namespace

std::shared_ptr<Storage> disk_storage(std::filesystem::path folder) {
  return std::make_shared<DiskStorage>(std::move(folder));
}

}  // namespace reprise
