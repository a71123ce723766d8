#include <algorithm>
#include <set>

#include <reprise/core/words.hpp>
#include <reprise/desktop/files.hpp>

#include "commands.hpp"

namespace reprise::tool {
namespace {

namespace fs = std::filesystem;

/// Each of `marks` gets a backslash.
std::string escaped(std::string_view text, std::string_view marks) {
  std::string result;
  for (const char letter : text) {
    if (marks.find(letter) != std::string_view::npos) result += '\\';
    result += static_cast<u8>(letter) < ' ' ? ' ' : letter;
  }
  return result;
}

void replace_all(std::string& text, std::string_view old, std::string_view replacement) {
  for (std::size_t at = text.find(old); at != std::string::npos; at = text.find(old, at + replacement.size())) {
    text.replace(at, old.size(), replacement);
  }
}

std::string program_name_for(std::string name) {
  std::ranges::replace_if(name, [](char letter) { return !is_plain_name(std::string_view(&letter, 1)); }, '_');
  const std::set<std::string> taken{"all", "clean", "help", "install", "package", "reprise", "test"};
  if (name.find_first_not_of("_-") == std::string::npos || name.starts_with('-') || taken.contains(name)) {
    throw BadInput(
        fmt::format("A program can't be named '{}'. Choose a folder with another name, such as 'my_game'.", name));
  }
  return name;
}

/// "space_rocks" is "Space Rocks".
std::string title_for(std::string name) {
  for (std::size_t at = 0; at < name.size(); ++at) {
    if (name[at] == '_' || name[at] == '-') name[at] = ' ';
    if ((at == 0 || name[at - 1] == ' ') && name[at] >= 'a' && name[at] <= 'z') name[at] -= 'a' - 'A';
  }
  return name;
}

fs::path template_named(const fs::path& templates, const std::string& name) {
  std::set<std::string> names;
  std::error_code missing;
  for (const auto& entry : fs::directory_iterator(templates, missing)) {
    if (entry.is_directory()) names.insert(entry.path().filename().string());
  }
  if (names.empty()) fail("{} has no templates. Install Reprise again.", templates.string());
  if (!names.contains(name)) {
    throw BadInput(fmt::format("There is no template '{}'. The templates: {}.", name, listed(names)));
  }
  return templates / name;
}

std::string fetched_from(const std::string& url) {
  return fmt::format(
      "include(FetchContent)\nFetchContent_Declare(reprise GIT_REPOSITORY \"{}\" GIT_TAG main)\n"
      "FetchContent_MakeAvailable(reprise)",
      escaped(url, "\\\"$;"));
}

std::string for_shell(std::string word) {
  if (word.find_first_of(" \t\n'\"\\$`&;|<>()*?[]#~!{}") == std::string::npos) return word;
  replace_all(word, "'", "'\\''");
  return "'" + word + "'";
}

}  // namespace

void new_game(const NewOptions& options) {
  const fs::path prefix = program_folder().parent_path();
  const fs::path source = template_named(prefix / "share/reprise/templates", options.template_name);
  const fs::path folder = (fs::absolute(options.folder) / "").lexically_normal().parent_path();
  const std::string name = program_name_for(folder.filename().string()), title = title_for(folder.filename().string());
  if (std::error_code unknown; fs::exists(fs::symlink_status(folder, unknown)) &&
                               !(fs::is_directory(folder, unknown) && fs::is_empty(folder, unknown))) {
    throw BadInput(fmt::format("{}: Something is there already. Name a new or empty folder.", options.folder));
  }

  for (const auto& entry : fs::recursive_directory_iterator(source)) {
    if (entry.is_directory()) continue;
    const fs::path path = entry.path().lexically_relative(source);
    const Bytes bytes = read_file(entry.path(), std::size_t{1} << 30);
    std::string text(bytes.begin(), bytes.end());
    const bool is_cmake = path == "CMakeLists.txt";
    if (*path.begin() != "assets") {
      replace_all(text, "new_game", name);
      replace_all(text, "New Game",
                  escaped(title, is_cmake                    ? "\\\"$;"
                                 : path.extension() == ".md" ? "\\<[*`"
                                                             : "\\\""));
    }
    if (is_cmake && !options.git.empty())
      replace_all(text, "find_package(reprise 0.1 REQUIRED)", fetched_from(options.git));
    write_file(folder / path, text);
  }
  const std::string root = options.git.empty() ? " -Dreprise_ROOT=" + for_shell(prefix.string()) : "";
  fmt::print("Made {}. To play it:\n\n  cd {}\n  cmake -B build -G Ninja{}\n  cmake --build build\n  build/bin/{}\n",
             printable(title), printable(for_shell(options.folder)), printable(root), name);
}

}  // namespace reprise::tool
