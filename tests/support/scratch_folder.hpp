#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>

#include <reprise/core/error.hpp>

namespace reprise::test {

/// A new, empty folder, which is removed with all that it holds.
struct ScratchFolder {
  ScratchFolder() {
    std::string name = testing::TempDir() + "reprise-XXXXXX";
    if (mkdtemp(name.data()) == nullptr) fail("Can't make {}. Set TMPDIR to a folder that you can write to.", name);
    path = name;
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  [[nodiscard]] bool has(const std::string& name) const { return std::filesystem::exists(path / name); }
  /// Empty when there is no such file.
  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream contents;
    contents << std::ifstream(path / name, std::ios::binary).rdbuf();
    return contents.str();
  }
  void write(const std::string& name, std::string_view contents) const {
    std::filesystem::create_directories((path / name).parent_path());
    std::ofstream(path / name, std::ios::binary) << contents;
  }

  std::filesystem::path path;
};

}  // namespace reprise::test
