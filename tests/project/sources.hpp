#pragma once

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace reprise::test {

inline std::filesystem::path source_folder() { return SOURCE_FOLDER; }

/// The files under one of the project's folders that end in one of the endings.
inline std::vector<std::filesystem::path> files_under(const std::filesystem::path& folder, std::string_view endings) {
  std::vector<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder() / folder)) {
    const std::string ending = entry.path().extension();
    if (!ending.empty() && endings.find(ending) != std::string_view::npos) files.push_back(entry.path());
  }
  return files;
}

inline std::string text_of(const std::filesystem::path& file) {
  return (std::ostringstream() << std::ifstream(file).rdbuf()).str();
}

/// Each piece of the text that follows `opening`, up to the next `closing`.
inline std::vector<std::string> pieces_of(const std::string& text, std::string_view opening, std::string_view closing) {
  std::vector<std::string> pieces;
  for (std::size_t at = text.find(opening); at != std::string::npos; at = text.find(opening, at)) {
    at += opening.size();
    pieces.push_back(text.substr(at, text.find(closing, at) - at));
  }
  return pieces;
}

}  // namespace reprise::test
