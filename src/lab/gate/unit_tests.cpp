#include "lab/gate/unit_tests.hpp"

#include <charconv>
#include <filesystem>

#include <reprise/core/error.hpp>
#include <reprise/desktop/files.hpp>

#include "lab/gate/child.hpp"
#include "lab/gate/text.hpp"

namespace reprise::lab::gate {
namespace {

/// From the total that GoogleTest prints at its end.
std::size_t tests_passed_in(std::string_view log) {
  constexpr std::string_view mark = "[  PASSED  ] ";
  std::size_t count = 0;
  if (const std::size_t at = log.rfind(mark); at != std::string_view::npos) {
    std::from_chars(log.data() + at + mark.size(), log.data() + log.size(), count);
  }
  return count;
}

std::size_t run_test_program(const UnitTests& tests, double timeout_seconds) {
  // From the lab's own program, so that one manifest serves every build folder.
  const std::filesystem::path program = program_folder() / tests.program;
  const std::string name = printable(program.string()), filter = "--gtest_filter=" + tests.filter;
  std::error_code unknown;
  const std::filesystem::file_status found = status(program, unknown);
  if (!is_regular_file(found) ||
      (found.permissions() & std::filesystem::perms::owner_exec) == std::filesystem::perms::none) {
    fail(R"({} isn't a program. Build it, or correct "program".)", name);
  }
  const ChildEnd end = run_command(timeout_seconds, {program.string(), filter, "--gtest_brief=1", "--gtest_color=no"});
  if (!end.trouble.empty()) {
    fail("{} {}. Mend what failed:\n{}", name, end.trouble, printable(log_ending(end.log)));
  }
  const std::size_t passed = tests_passed_in(end.log);
  if (passed == 0) {
    fail("The filter '{}' ran no test. Correct it from what `{} --gtest_list_tests` prints.", excerpt(tests.filter),
         name);
  }
  return passed;
}

}  // namespace

std::vector<UnitTestRun> run_unit_tests(const std::string& manifest, std::span<const UnitTests> all,
                                        double timeout_seconds) {
  std::vector<UnitTestRun> runs;
  try {
    for (const UnitTests& tests : all) runs.push_back({tests, run_test_program(tests, timeout_seconds)});
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: Unit test {}: {}", manifest, runs.size() + 1, error.what()));
  }
  return runs;
}

}  // namespace reprise::lab::gate
