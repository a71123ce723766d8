#pragma once

#define WIN32_LEAN_AND_MEAN
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <filesystem>

namespace reprise::detail {

[[noreturn]] inline void throw_last_error() {
  throw std::system_error(static_cast<int>(GetLastError()), std::system_category());
}

/// As on POSIX, others may read, rename or remove the file while it is open. Throws std::system_error.
inline int open_shared(const std::filesystem::path& path, DWORD creation) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_READ | GENERIC_WRITE,
                            FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, creation, 0, nullptr);
  if (file == INVALID_HANDLE_VALUE) throw_last_error();
  return _open_osfhandle(reinterpret_cast<std::intptr_t>(file), _O_BINARY);
}

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library keeps a handle as a number.
inline HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

/// For files of under 4 GiB. Throws std::system_error.
inline void write_at(int descriptor, std::size_t offset, const void* data, std::size_t size) {
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  DWORD written = 0;
  if (WriteFile(handle_of(descriptor), data, static_cast<DWORD>(size), &written, &place) == 0) throw_last_error();
}

}  // namespace reprise::detail
