#pragma once

#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <optional>
#include <ostream>
#include <string>
#include <utility>
#include <vector>

#include <reprise/core/error.hpp>

namespace reprise::test {

struct ProcessOptions {
  /// Empty means the test's own.
  std::filesystem::path folder;
  /// Such as "HOME=/tmp", or "DISPLAY" alone to remove it.
  std::vector<std::string> environment;
  /// No file that it writes can grow past this many bytes.
  std::optional<rlim_t> file_size_limit;
};

struct Finished {
  /// As a shell gives it: 128 plus the signal, for one that a signal ended.
  int exit_code = 0;
  std::string output;
  std::string errors;
};

inline void PrintTo(const Finished& finished, std::ostream* stream) {
  *stream << fmt::format("exit code {}\noutput: {}\nerrors: {}", finished.exit_code, finished.output, finished.errors);
}

/// A program running beside the test. It is killed if it outlives this, or runs for five minutes.
class Process {
 public:
  explicit Process(std::vector<std::string> command, ProcessOptions options = {}) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) words.push_back(word.data());
    words.push_back(nullptr);
    std::array<int, 2> output{}, errors{};
    child_ = pipe2(output.data(), O_CLOEXEC) == 0 && pipe2(errors.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (child_ < 0) fail("Can't start {}: this machine is out of files or processes.", command[0]);
    if (child_ == 0) {
      dup2(output[1], STDOUT_FILENO);
      dup2(errors[1], STDERR_FILENO);
      become(words, options);
    }
    close(output[1]);
    close(errors[1]);
    pipes_ = {{{output[0], POLLIN}, {errors[0], POLLIN}}};
  }
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process() {
    signal(SIGKILL);
    if (child_ > 0) waitpid(child_, nullptr, 0);
    for (const pollfd& each : pipes_) {
      if (each.fd >= 0) close(each.fd);
    }
  }

  void signal(int number) const {
    if (child_ > 0) kill(child_, number);
  }

  /// Waits until its standard error holds the text. False if it ends first.
  bool says(std::string_view text) {
    while (finished_.errors.find(text) == std::string::npos) {
      if (!read_more()) return false;
    }
    return true;
  }

  /// What `says` has read of its standard error.
  [[nodiscard]] const std::string& errors() const { return finished_.errors; }

  /// Waits for it to end.
  Finished finish() {
    while (read_more()) {
    }
    if (int status = 0; child_ > 0 && waitpid(std::exchange(child_, 0), &status, 0) > 0) {
      finished_.exit_code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return finished_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  [[noreturn]] static void become(const std::vector<char*>& words, ProcessOptions& options) {
    for (std::string& variable : options.environment) {
      variable.find('=') == std::string::npos ? unsetenv(variable.c_str()) : putenv(variable.data());
    }
    const rlimit no_core_file{0, 0}, size{options.file_size_limit.value_or(0), options.file_size_limit.value_or(0)};
    setrlimit(RLIMIT_CORE, &no_core_file);
    if (options.file_size_limit) setrlimit(RLIMIT_FSIZE, &size);
    if (options.folder.empty() || chdir(options.folder.c_str()) == 0) execvp(words[0], words.data());
    perror(words[0]);
    _exit(127);
  }

  /// False once it has closed both of its streams.
  bool read_more() {
    if (pipes_[0].fd < 0 && pipes_[1].fd < 0) return false;
    if (Clock::now() > deadline_) signal(SIGKILL);
    if (poll(pipes_.data(), pipes_.size(), 1000) <= 0) return true;
    for (pollfd& each : pipes_) {
      if (each.revents == 0) continue;
      std::array<char, 4096> piece{};
      if (const ssize_t size = read(each.fd, piece.data(), piece.size()); size > 0) {
        (&each == pipes_.data() ? finished_.output : finished_.errors).append(piece.data(), size);
      } else {
        close(std::exchange(each.fd, -1));
      }
    }
    return true;
  }

  pid_t child_ = 0;
  std::array<pollfd, 2> pipes_{};
  Finished finished_;
  Clock::time_point deadline_ = Clock::now() + std::chrono::minutes(5);
};

/// Runs a program to its end: `run_program({path, "--headless"}).exit_code`.
inline Finished run_program(std::vector<std::string> command, ProcessOptions options = {}) {
  return Process(std::move(command), std::move(options)).finish();
}

}  // namespace reprise::test
