#pragma once

#include <mutex>
#include <set>

#include <reprise/content/notices.hpp>

#include "save/files.hpp"

namespace reprise::detail {

/// The writes that have not reached the storage yet. Only a file's newest is kept, so an older can't land after it.
class SaveWrites {
 public:
  /// Null stands for erasing.
  using Contents = std::shared_ptr<const SaveContents>;

  SaveWrites(std::shared_ptr<Storage> storage, Notices& notices) : storage_(std::move(storage)), notices_(notices) {}

  void add(SaveFile file, Contents contents, float pause_seconds);
  /// Counts the pauses down, starts the writes that are due, and hears how earlier ones went.
  void advance(float seconds);
  /// Starts them all, and waits.
  void finish();

  /// As the file will be once its writes have landed.
  [[nodiscard]] SaveReading read(const SaveFile& file) const;
  [[nodiscard]] std::vector<std::string> file_names() const;
  /// It changes when a write turns out otherwise than `read` had said.
  [[nodiscard]] u64 revision() const { return revision_; }

 private:
  struct Write {
    SaveFile file;
    Contents contents;
    u64 serial = 0;
    float pause_left = 0;
    float patience_left = 0;
    bool started = false;
  };
  struct Result {
    std::string file;
    u64 serial = 0;
    std::string notice;
    std::optional<std::string> failure;
  };
  /// Shared with the storage's thread.
  struct Results {
    std::mutex mutex;
    std::vector<Result> all;
    /// A serial for each file.
    std::map<std::string, u64> latest_started;
  };

  void start(Write& write);
  void hear_results();

  std::shared_ptr<Storage> storage_;
  Notices& notices_;
  std::map<std::string, Write> waiting_;
  std::shared_ptr<Results> results_ = std::make_shared<Results>();
  /// The files that have had a notice.
  std::set<std::string> told_of_;
  u64 serial_ = 0;
  u64 revision_ = 0;
};

}  // namespace reprise::detail
