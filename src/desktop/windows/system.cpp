#include "desktop/system.hpp"

#include "desktop/windows/handles.hpp"

namespace reprise::detail {

bool errors_go_to_terminal() { return _isatty(2) != 0; }

void survive_file_size_limit() {}
int allow_open_files(int wanted) { return wanted; }

std::filesystem::path program_file() {
  std::wstring path(32'768, 0);
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
}

std::filesystem::path user_data_home() {
  const wchar_t* folder = _wgetenv(L"APPDATA");
  return folder != nullptr ? folder : L"";
}

std::array<i64, 4> stamp_of(const std::filesystem::path& path) {
  WIN32_FILE_ATTRIBUTE_DATA data{};
  if (GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &data) == 0) return {};
  return {data.ftCreationTime.dwLowDateTime, data.nFileSizeLow, data.ftLastWriteTime.dwHighDateTime,
          data.ftLastWriteTime.dwLowDateTime};
}

void write_synced(const std::filesystem::path& path, std::string_view text) {
  const int file = open_shared(path, CREATE_ALWAYS);
  try {
    write_at(file, 0, text.data(), text.size());
    if (FlushFileBuffers(handle_of(file)) == 0) throw_last_error();
  } catch (const std::system_error&) {
    _close(file);
    throw;
  }
  _close(file);
}

// A folder itself can't be locked.
FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open_shared(folder / ".lock", OPEN_ALWAYS)) {}

FolderLock::~FolderLock() { _close(descriptor_); }

bool FolderLock::take() const {
  return LockFile(handle_of(descriptor_), 0, 0, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
}

void FolderLock::sync() const {}

SystemNames system_names() {
  const char* processor = std::getenv("PROCESSOR_IDENTIFIER");
  return {processor != nullptr ? processor : "", "Windows", ""};
}

}  // namespace reprise::detail
