#include "server/worker.hpp"

#include <utility>

namespace reprise::server {

Worker::~Worker() {
  {
    const std::scoped_lock lock(mutex_);
    quitting_ = true;
  }
  changed_.notify_one();
  thread_.join();
}

void Worker::add(Job job) {
  const std::scoped_lock lock(mutex_);
  jobs_.push_back(std::move(job));
  changed_.notify_one();
}

void Worker::follow_up() {
  std::unique_lock lock(mutex_);
  const auto finished = std::exchange(finished_, {});
  lock.unlock();
  for (const auto& next : finished) next();
}

void Worker::run() {
  for (std::unique_lock lock(mutex_);;) {
    changed_.wait(lock, [this] { return quitting_ || !jobs_.empty(); });
    if (jobs_.empty()) return;
    const Job job = std::move(jobs_.front());
    jobs_.pop_front();
    lock.unlock();
    std::function<void()> next = job();
    lock.lock();
    finished_.push_back(std::move(next));
    wake_();
  }
}

}  // namespace reprise::server
