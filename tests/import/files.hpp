#pragma once

#include <gmock/gmock.h>

#include <map>

#include <reprise/desktop/files.hpp>
#include <reprise/import.hpp>

#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

inline std::string png_of(const Image& image) {
  const ScratchFolder folder;
  write_png(image, folder.path / "picture.png");
  return folder.read("picture.png");
}

/// Files in memory, for an importer to read.
struct Imported : testing::Test {
  template <class Importer>
  auto load(Importer importer, const std::string& path) {
    const auto reader = [this](const std::string& wanted) {
      if (!files.contains(wanted)) throw BadInput("There is no such file.");
      return Bytes(files[wanted].begin(), files[wanted].end());
    };
    Loading loading(reader, path);
    auto asset = importer(loading);
    warnings = loading.warnings();
    return asset;
  }

  std::map<std::string, std::string> files;
  std::vector<std::string> warnings;
};

}  // namespace reprise::test
