#include "lab/explore/workers.hpp"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace reprise::lab::explore {

void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
  if (threads == 0) threads = std::thread::hardware_concurrency();
  std::vector<std::exception_ptr> errors(count);
  std::atomic<std::size_t> next = 0;
  const auto work = [&] {
    for (std::size_t number = next++; number < count; number = next++) {
      try {
        job(number);
      } catch (...) {
        errors[number] = std::current_exception();
      }
    }
  };
  {
    std::vector<std::jthread> others;
    while (others.size() + 1 < std::min<std::size_t>(threads, count)) others.emplace_back(work);
    work();
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace reprise::lab::explore
