#include "lab/gate/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstring>

#include <reprise/core/error.hpp>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

constexpr std::size_t log_limit = std::size_t{1} << 20;

[[noreturn]] void run_out_of(const char* what) {
  fail("The gate can't get {}: {}. Free some, and run it again.", what, std::strerror(errno));
}

[[noreturn]] void be_child(pid_t parent, int log, const std::function<void()>& work) {
  // A hung child mustn't outlive a gate that is itself killed.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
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

SharedFile::SharedFile() : descriptor_(memfd_create("reprise-gate", MFD_CLOEXEC)) {
  if (descriptor_ < 0) run_out_of("a file descriptor");
}

SharedFile::~SharedFile() { close(descriptor_); }

void SharedFile::write_at(std::size_t offset, ByteSpan bytes) const {
  while (!bytes.empty()) {
    const ssize_t size = pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(offset));
    if (size <= 0) run_out_of("memory");
    offset += size;
    bytes = bytes.subspan(size);
  }
}

Bytes SharedFile::contents() const {
  Bytes bytes(lseek(descriptor_, 0, SEEK_END));
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t size = pread(descriptor_, &bytes[done], bytes.size() - done, static_cast<off_t>(done));
    if (size <= 0) run_out_of("memory");
    done += size;
  }
  return bytes;
}

ChildEnd run_in_child(double patience_seconds, const std::function<void()>& work) {
  std::array<int, 2> log_pipe{};
  if (pipe2(log_pipe.data(), O_CLOEXEC) != 0) run_out_of("a file descriptor");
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

std::string last_words(const ChildEnd& end) {
  if (!end.log.empty()) return excerpt(end.log.substr(0, end.log.find_last_not_of('\n') + 1), 400);
  return fmt::format("Its process {}.", end.trouble.empty() ? "exited early" : end.trouble);
}

}  // namespace reprise::lab::gate
