#pragma once

// What the standard library can't do. posix/ and windows/ each define this, sealed_file.hpp and child.hpp.

#include <array>
#include <filesystem>
#include <string>

#include <reprise/core/numbers.hpp>

namespace reprise::detail {

bool errors_go_to_terminal();
/// Makes reaching a limit on file size a failed write, like a full disk, and not the end of the program.
void survive_file_size_limit();
/// Lets the program have as many files open as the system allows, up to `wanted`. Returns how many that is.
int allow_open_files(int wanted);
std::filesystem::path program_file();
/// Where the user's programs keep their data. Empty when there is no such place.
std::filesystem::path user_data_home();

/// Differs after any change to the file. All zeros when there is none.
std::array<i64, 4> stamp_of(const std::filesystem::path& path);
/// Returns once the text is on the disk. Throws std::system_error.
void write_synced(const std::filesystem::path& path, std::string_view text);

/// Keeps other programs that use one from changing a folder, until it or the process ends, however that ends.
class FolderLock {
 public:
  /// Throws std::system_error.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// False while another has it.
  [[nodiscard]] bool take() const;
  /// A new name is not on the disk until its folder is.
  void sync() const;

 private:
  int descriptor_;
};

/// Each is empty where it can't be told.
struct SystemNames {
  std::string processor;
  std::string system;
  std::string kernel;
};

SystemNames system_names();

}  // namespace reprise::detail
