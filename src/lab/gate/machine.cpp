#include "lab/gate/machine.hpp"

#include <sstream>
#include <thread>

#include "desktop/system.hpp"
#include "lab/gate/child.hpp"
#include "lab/gate/gpu.hpp"

namespace reprise::lab::gate {
namespace {

/// Empty when git is missing, or the folder is in no repository.
std::string ask_git(const std::string& folder, const char* command, const char* argument) {
  const ChildEnd end = run_command(10, {"git", "--no-optional-locks", "-C", folder, command, argument});
  std::istringstream log(end.trouble.empty() ? end.log : "");
  // The log holds standard error too.
  for (std::string line; std::getline(log, line);) {
    if (!line.starts_with("warning: ") && !line.starts_with("hint: ")) return line;
  }
  return "";
}

}  // namespace

Machine describe_machine(const std::string& source_folder) {
  const detail::SystemNames names = detail::system_names();
  return {.commit = ask_git(source_folder, "rev-parse", "HEAD"),
          .uncommitted_changes = !ask_git(source_folder, "status", "-suno").empty(),
          .build_type = REPRISE_BUILD_TYPE,
#ifdef __clang__
          .compiler = __VERSION__,
#else
          .compiler = "g++ " __VERSION__,
#endif
          .processor = names.processor,
          .cores = std::thread::hardware_concurrency(),
          .system = names.system,
          .kernel = names.kernel,
          .gpu = describe_gpu()};
}

}  // namespace reprise::lab::gate
