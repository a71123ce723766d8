#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace reprise::server {

/// Work that may wait for a disk or for Redis. It returns what the server's own thread does next, and never throws.
using Job = std::function<std::function<void()>()>;

/// A thread that runs jobs in order. Its destructor finishes them.
class Worker {
 public:
  /// `wake` is called from the worker's thread.
  explicit Worker(std::function<void()> wake) : wake_(std::move(wake)) {}
  ~Worker();

  void add(Job job);
  /// Runs what the finished jobs returned.
  void follow_up();

 private:
  void run();

  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Job> jobs_;
  std::vector<std::function<void()>> finished_;
  bool quitting_ = false;
  std::thread thread_{[this] { run(); }};
};

}  // namespace reprise::server
