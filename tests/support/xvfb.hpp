#pragma once

#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <optional>
#include <string>
#include <vector>

#include <reprise/core/error.hpp>

namespace reprise::test {

/// Sets an environment variable, or removes it when `value` is null, until it goes out of scope.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const char* value) : name_(name) {
    if (const char* before = std::getenv(name)) before_ = before;
    set(value);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { set(before_ ? before_->c_str() : nullptr); }

  void set(const char* value) const { value != nullptr ? setenv(name_, value, 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> before_;
};

/// A private X server with no window manager. While it lives, this process and its children open windows on it.
class Xvfb {
 public:
  explicit Xvfb(int width = 1280, int height = 720) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("Can't make a pipe for Xvfb.");
    server_ = start({"Xvfb", "-displayfd", std::to_string(ends[1]), "-screen", "0",
                     fmt::format("{}x{}x24", width, height), "-nolisten", "tcp", "-noreset"});
    close(ends[1]);
    for (char digit = 0; read(ends[0], &digit, 1) == 1 && digit != '\n';) display_ += digit;
    close(ends[0]);
    if (display_ == ":") {
      waitpid(server_, nullptr, 0);
      fail("Xvfb stopped before it offered a display. Run `Xvfb -displayfd 1` to see why.");
    }
    display_variable_.set(display_.c_str());
  }
  Xvfb(const Xvfb&) = delete;
  Xvfb& operator=(const Xvfb&) = delete;
  ~Xvfb() {
    kill(server_, SIGTERM);
    waitpid(server_, nullptr, 0);
  }

  /// Such as ":3".
  [[nodiscard]] const std::string& display() const { return display_; }

  /// Runs xdotool on this display, as in `xdotool({"key", "space"})`. Throws when it fails or takes over 20 seconds.
  void xdotool(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), {"env", "DISPLAY=" + display_, "timeout", "20", "xdotool"});
    int status = 0;
    waitpid(start(arguments), &status, 0);
    if (status != 0) fail("`xdotool {} ...` failed. Is the xdotool package installed?", arguments.at(5));
  }

  /// Waits for the window with this title and gives it the keyboard, as a window manager would.
  void focus(const std::string& title) const {
    xdotool({"search", "--sync", "--onlyvisible", "--name", "^" + title + "$", "windowfocus", "--sync"});
  }

 private:
  static pid_t start(std::vector<std::string> command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    pid_t child = 0;
    if (posix_spawnp(&child, words[0], nullptr, nullptr, words.data(), environ) != 0) {
      fail("Can't start {}. ./dev test installs what the tests need.", command[0]);
    }
    return child;
  }

  pid_t server_ = 0;
  std::string display_ = ":";
  ScopedVariable display_variable_{"DISPLAY", nullptr};
  ScopedVariable driver_{"SDL_VIDEODRIVER", "x11"};
  // Keeps SDL away from the message buses of the desktop that the tests run on.
  ScopedVariable session_bus_{"DBUS_SESSION_BUS_ADDRESS", "disabled:"};
  ScopedVariable system_bus_{"DBUS_SYSTEM_BUS_ADDRESS", "disabled:"};
};

}  // namespace reprise::test
