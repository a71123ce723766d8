#include "desktop/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include <algorithm>
#include <array>
#include <chrono>
#include <csignal>
#include <cstring>

#include <reprise/core/error.hpp>

namespace reprise::detail {
namespace {

constexpr std::size_t log_limit = std::size_t{1} << 20;

[[noreturn]] void run_out_of(const char* what) {
  fail("The gate can't get {}: {}. Free some, and run it again.", what, std::strerror(errno));
}

[[noreturn]] void be_child(pid_t parent, int log, const std::function<void()>& work) {
  // A hung child mustn't outlive a gate that is itself killed.
#ifdef __linux__
  prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
  if (getppid() != parent) _exit(1);
  dup2(log, STDOUT_FILENO);
  dup2(log, STDERR_FILENO);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  try {
    work();
    _exit(0);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
  } catch (...) {
    std::fputs("Something was thrown that isn't a std::exception.\n", stderr);
  }
  _exit(1);
}

/// Waits a moment for more of the log. False if none came.
bool read_log(pollfd& source, int wait_ms, std::string& log) {
  if (poll(&source, 1, wait_ms) <= 0) return false;
  std::array<char, 65536> piece{};
  const ssize_t size = read(source.fd, piece.data(), piece.size());
  if (size == 0) source.fd = -1;
  if (size <= 0) return false;
  log.append(piece.data(), size);
  if (log.size() > 2 * log_limit) log.erase(0, log.size() - log_limit);
  return true;
}

std::string trouble_in(int status) {
  if (WIFSIGNALED(status))
    return fmt::format("was ended by signal {} ({})", WTERMSIG(status), strsignal(WTERMSIG(status)));
  return WEXITSTATUS(status) == 0 ? "" : fmt::format("exited with code {}", WEXITSTATUS(status));
}

}  // namespace

ChildEnd run_in_child(double patience_seconds, const std::function<void()>& work) {
  std::array<int, 2> log_pipe{};
  if (pipe(log_pipe.data()) != 0) run_out_of("a file descriptor");
  for (const int end : log_pipe) fcntl(end, F_SETFD, FD_CLOEXEC);
  // If whatever started the gate ignores this signal, children would vanish without their exit status.
  std::signal(SIGCHLD, SIG_DFL);
  std::fflush(nullptr);
  const auto began = std::chrono::steady_clock::now();
  const pid_t parent = getpid(), child = fork();
  if (child < 0) run_out_of("a process");
  if (child == 0) be_child(parent, log_pipe[1], work);
  close(log_pipe[1]);

  ChildEnd end;
  pollfd source{log_pipe[0], POLLIN, 0};
  int status = 0;
  while (waitpid(child, &status, WNOHANG) == 0) {
    read_log(source, 5, end.log);
    end.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    if (end.seconds < patience_seconds) continue;
    kill(child, SIGKILL);
    end.timed_out = true;
  }
  // One read empties the pipe. Waiting for its end could be waiting for a process that the child left behind.
  read_log(source, 0, end.log);
  close(log_pipe[0]);
  if (end.log.size() > log_limit) end.log.erase(0, end.log.size() - log_limit);
  end.trouble =
      end.timed_out ? fmt::format("was stopped by the watchdog after {:g} s", patience_seconds) : trouble_in(status);
  return end;
}

ChildEnd run_command(double patience_seconds, std::vector<std::string> words) {
  return run_in_child(patience_seconds, [&] {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    execvp(pointers[0], pointers.data());
    fail("It couldn't be started: {}.", std::strerror(errno));
  });
}

}  // namespace reprise::detail
