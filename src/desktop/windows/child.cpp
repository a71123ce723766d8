#include "desktop/child.hpp"

#include <chrono>
#include <fstream>

#include "desktop/windows/handles.hpp"

namespace reprise::detail {
namespace {

/// By the rules that the C library reads a command line with.
std::string quoted_word(const std::string& word) {
  std::string text = "\"";
  std::size_t slashes = 0;
  for (const char letter : word) {
    if (letter == '"') text.append(slashes + 1, '\\');
    slashes = letter == '\\' ? slashes + 1 : 0;
    text += letter;
  }
  return text.append(slashes, '\\') + "\" ";
}

}  // namespace

ChildEnd run_in_child(double, const std::function<void()>& work) {
  const auto began = std::chrono::steady_clock::now();
  ChildEnd end;
  try {
    work();
  } catch (const std::exception& error) {
    end = {.trouble = "failed", .log = error.what()};
  }
  end.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
  return end;
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): POSIX needs words that it may change.
ChildEnd run_command(double patience_seconds, std::vector<std::string> words) {
  std::string line;
  for (const std::string& word : words) line += quoted_word(word);
  std::wstring wide_line = std::filesystem::path(line).wstring();
  const auto log = std::filesystem::temp_directory_path() / ("reprise-" + std::to_string(GetCurrentProcessId()));
  const int output = open_shared(log, CREATE_ALWAYS);
  SetHandleInformation(handle_of(output), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
  STARTUPINFOW start{.cb = sizeof start, .dwFlags = STARTF_USESTDHANDLES};
  start.hStdOutput = start.hStdError = handle_of(output);

  ChildEnd end{.trouble = "couldn't be started"};
  if (PROCESS_INFORMATION child{};
      CreateProcessW(nullptr, wide_line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start, &child) != 0) {
    end.timed_out = WaitForSingleObject(child.hProcess, static_cast<DWORD>(patience_seconds * 1000)) == WAIT_TIMEOUT;
    if (end.timed_out) TerminateProcess(child.hProcess, 1);
    DWORD code = 0;
    GetExitCodeProcess(child.hProcess, &code);
    end.trouble = code == 0 ? "" : "exited with code " + std::to_string(code);
    if (end.timed_out) end.trouble = "was stopped by the watchdog";
    CloseHandle(child.hThread);
    CloseHandle(child.hProcess);
  }
  _close(output);
  std::getline(std::ifstream(log), end.log, '\0');
  DeleteFileW(log.c_str());
  return end;
}

}  // namespace reprise::detail
