#include "desktop/system.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/utsname.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <csignal>
#include <fstream>

namespace reprise::detail {
namespace {

int open_or_throw(const std::filesystem::path& path, int flags) {
  const int descriptor = open(path.c_str(), flags | O_CLOEXEC, 0666);
  if (descriptor < 0) throw std::system_error(errno, std::generic_category());
  return descriptor;
}

/// The XDG specification says to ignore a relative path.
std::filesystem::path absolute_folder_in(const char* variable) {
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? value : "";
}

/// The rest of the first line that begins with the key, without the marks round it.
std::string value_in(std::istream&& lines, std::string_view key) {
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(key)) continue;
    line.erase(0, line.find_first_not_of("\t :=\"", key.size()));
    return line.substr(0, line.find('"'));
  }
  return {};
}

#ifdef __APPLE__
constexpr auto data_under_home = "Library/Application Support";
constexpr auto change_time = &stat::st_ctimespec;
#else
constexpr auto data_under_home = ".local/share";
constexpr auto change_time = &stat::st_ctim;
#endif

}  // namespace

bool errors_go_to_terminal() { return isatty(STDERR_FILENO) != 0; }

void survive_file_size_limit() { std::signal(SIGXFSZ, SIG_IGN); }

int allow_open_files(int wanted) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, wanted);
  setrlimit(RLIMIT_NOFILE, &files);
  getrlimit(RLIMIT_NOFILE, &files);
  return static_cast<int>(std::min<rlim_t>(files.rlim_cur, wanted));
}

std::filesystem::path program_file() {
#ifdef __APPLE__
  std::array<char, 4096> path{};
  u32 size = path.size();
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.data());
#else
  return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

std::filesystem::path user_data_home() {
  if (auto data = absolute_folder_in("XDG_DATA_HOME"); !data.empty()) return data;
  const std::filesystem::path home = absolute_folder_in("HOME");
  return home.empty() ? home : home / data_under_home;
}

std::array<i64, 4> stamp_of(const std::filesystem::path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
  // Of the last change of any kind, which a copy that keeps its dates can't set back.
  const timespec changed = status.*change_time;
  return {static_cast<i64>(status.st_ino), status.st_size, changed.tv_sec, changed.tv_nsec};
}

void write_synced(const std::filesystem::path& path, std::string_view text) {
  const int file = open_or_throw(path, O_WRONLY | O_CREAT | O_TRUNC);
  while (!text.empty()) {
    const ssize_t written = write(file, text.data(), text.size());
    if (written < 0 && errno != EINTR) break;
    if (written > 0) text.remove_prefix(written);
  }
  const int problem = text.empty() && fsync(file) == 0 ? 0 : errno;
  close(file);
  if (problem != 0) throw std::system_error(problem, std::generic_category());
}

FolderLock::FolderLock(const std::filesystem::path& folder)
    : descriptor_(open_or_throw(folder, O_RDONLY | O_DIRECTORY)) {}

FolderLock::~FolderLock() { close(descriptor_); }

bool FolderLock::take() const { return flock(descriptor_, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

void FolderLock::sync() const { fsync(descriptor_); }

SystemNames system_names() {
  utsname names{};
  uname(&names);
  return {value_in(std::ifstream("/proc/cpuinfo"), "model name"),
          value_in(std::ifstream("/etc/os-release"), "PRETTY_NAME"),
          std::string(names.sysname) + ' ' + names.release + ' ' + names.machine};
}

}  // namespace reprise::detail
