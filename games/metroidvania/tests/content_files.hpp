#pragma once

#include <gmock/gmock.h>

#include <filesystem>

#include <reprise/desktop.hpp>
#include <reprise/import.hpp>

#include "rules/content/content_loader.hpp"

namespace metroidvania::authoring {

inline const std::filesystem::path fixture_folder = METROIDVANIA_FOLDER "/tests/fixtures";

inline std::string text_in(const std::filesystem::path& file) {
  const Bytes bytes = read_file(file, 1 << 26);
  return {bytes.begin(), bytes.end()};
}

/// A folder's files, with changes that are kept in memory.
struct ContentFiles {
  std::string& operator[](const std::string& file) {
    if (!changed.contains(file)) changed[file] = text_in(folder / file);
    return changed[file];
  }

  /// Every occurrence, of which there must be one at least.
  void replace(const std::string& file, std::string_view from, std::string_view to) {
    std::string& text = (*this)[file];
    auto at = text.find(from);
    EXPECT_NE(at, std::string::npos) << file << " doesn't hold " << from;
    for (; at != std::string::npos; at = text.find(from, at + to.size())) text.replace(at, from.size(), to);
  }

  [[nodiscard]] FileReader reader() const {
    return [*this](const std::string& file) {
      if (removed.contains(file)) throw BadInput("There is no such file.");
      return changed.contains(file) ? Bytes(changed.at(file).begin(), changed.at(file).end())
                                    : folder_reader(folder)(file);
    };
  }

  [[nodiscard]] CheckedContent load(std::vector<std::string> sections = {"alpha", "beta"}) const {
    Assets assets;
    assets.set_reader(reader());
    assets.add_loader("tiled", import_tiled);
    return load_content(assets, {std::move(sections), "alpha.start"});
  }

  std::filesystem::path folder = fixture_folder;
  std::map<std::string, std::string> changed;
  std::set<std::string> removed;
};

inline std::vector<std::string> codes_in(const CheckedContent& checked) {
  std::vector<std::string> codes;
  codes.reserve(checked.diagnostics.size());
  for (const Diagnostic& each : checked.diagnostics) codes.emplace_back(each.code());
  return codes;
}

inline std::string lines_in(const CheckedContent& checked) {
  std::string lines;
  for (const Diagnostic& each : checked.diagnostics) lines += each.line() + '\n';
  return lines;
}

}  // namespace metroidvania::authoring
