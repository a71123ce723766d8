#pragma once

#include <gtest/gtest.h>
#include <unistd.h>

#include <filesystem>

namespace reprise::test {

struct ScratchFolder {
  ScratchFolder() { std::filesystem::create_directories(path); }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  std::filesystem::path path = testing::TempDir() + "reprise-desktop-" + std::to_string(getpid());
};

}  // namespace reprise::test
