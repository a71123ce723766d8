#include "lab/gate/machine.hpp"

#include <sys/utsname.h>
#include <unistd.h>

#include <fstream>

#include "lab/gate/child.hpp"
#include "lab/gate/gpu.hpp"

namespace reprise::lab::gate {
namespace {

/// The rest of the first line that begins with the key, without the marks round it.
std::string value_in(std::istream&& lines, std::string_view key) {
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(key)) continue;
    line.erase(0, line.find_first_not_of("\t :=\"", key.size()));
    return line.substr(0, line.find('"'));
  }
  return {};
}

/// Empty when git is missing, or the folder is in no repository.
std::string ask_git(const std::string& folder, const char* command, const char* argument) {
  const ChildEnd end = run_in_child(10, [&] {
    close(STDERR_FILENO);
    execlp("git", "git", "--no-optional-locks", "-C", folder.c_str(), command, argument, nullptr);
  });
  return end.trouble.empty() ? end.log.substr(0, end.log.find('\n')) : "";
}

}  // namespace

Machine describe_machine(const std::string& source_folder) {
  utsname names{};
  uname(&names);
  return {.commit = ask_git(source_folder, "rev-parse", "HEAD"),
          .uncommitted_changes = !ask_git(source_folder, "status", "-suno").empty(),
          .build_type = REPRISE_BUILD_TYPE,
#ifdef __clang__
          .compiler = __VERSION__,
#else
          .compiler = "g++ " __VERSION__,
#endif
          .processor = value_in(std::ifstream("/proc/cpuinfo"), "model name"),
          .cores = static_cast<unsigned>(sysconf(_SC_NPROCESSORS_ONLN)),
          .system = value_in(std::ifstream("/etc/os-release"), "PRETTY_NAME"),
          .kernel = std::string(names.sysname) + ' ' + names.release + ' ' + names.machine,
          .gpu = describe_gpu()};
}

}  // namespace reprise::lab::gate
