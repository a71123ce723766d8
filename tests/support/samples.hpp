#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>

#include <reprise/core/error.hpp>

namespace reprise::test {

/// The bytes of a file under tests/ that a release made. See docs/formats.md.
inline std::string stored_sample(const std::string& name) {
  const std::ifstream file(std::filesystem::path(TESTS_FOLDER) / name, std::ios::binary);
  if (!file) fail("The sample tests/{} is missing. Restore it from git.", name);
  std::ostringstream contents;
  contents << file.rdbuf();
  return contents.str();
}

}  // namespace reprise::test
