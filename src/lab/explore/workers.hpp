#pragma once

#include <functional>
#include <string_view>

namespace reprise::lab::explore {

/// Runs jobs 0 to `count` - 1 on up to this many threads, or one a core for 0. If any throw, so does this, with the
/// error of the lowest.
void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

/// One line on standard error, when that is a terminal. It is wiped at the end.
class Progress {
 public:
  Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void show(std::string_view text) const;

 private:
  bool on_terminal_;
};

}  // namespace reprise::lab::explore
