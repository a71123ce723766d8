#pragma once

#include <coroutine>
#include <exception>
#include <utility>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// A coroutine that plays a scenario. One script can `co_await` another.
///
/// g++ 12 miscompiles two forms, which the lab's calls are shaped to avoid. Don't make a temporary that owns memory,
/// such as a std::string, inside a `co_await` expression, and don't use a `co_await` as a condition.
class [[nodiscard]] Script {
 public:
  struct promise_type {  // NOLINT(readability-identifier-naming)
    std::coroutine_handle<> caller = std::noop_coroutine();
    std::exception_ptr error;

    struct Return {
      static bool await_ready() noexcept { return false; }
      static std::coroutine_handle<> await_suspend(std::coroutine_handle<promise_type> own) noexcept {
        return own.promise().caller;
      }
      static void await_resume() noexcept {}
    };

    Script get_return_object() { return Script(std::coroutine_handle<promise_type>::from_promise(*this)); }
    static std::suspend_always initial_suspend() noexcept { return {}; }
    static Return final_suspend() noexcept { return {}; }
    static void return_void() {}
    void unhandled_exception() { error = std::current_exception(); }
  };

  Script(Script&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
  ~Script() {
    if (handle_) handle_.destroy();
  }

  static bool await_ready() noexcept { return false; }
  std::coroutine_handle<> await_suspend(std::coroutine_handle<> caller) noexcept {
    handle_.promise().caller = caller;
    return handle_;
  }
  void await_resume() const {
    if (handle_.promise().error) std::rethrow_exception(handle_.promise().error);
  }

 private:
  friend class Drive;
  explicit Script(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

  std::coroutine_handle<promise_type> handle_;
};

}  // namespace reprise
