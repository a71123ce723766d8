#include <fstream>

#include <reprise/desktop/files.hpp>

#include "desktop/system.hpp"

namespace reprise {

Bytes read_file(const std::filesystem::path& path, std::size_t limit) {
  std::error_code problem;
  std::uintmax_t size = std::filesystem::file_size(path, problem);
  if (problem) throw BadInput(problem.message() + ". Check the path.");
  // The path may have been given to another file since then.
  std::ifstream file(path, std::ios::binary | std::ios::ate);
  if (const std::streamoff end = file.tellg(); end >= 0) size = end;
  if (size > limit) {
    throw BadInput(
        fmt::format("It is over the limit of {} MiB. Check the path, or make the file smaller.", limit >> 20));
  }
  Bytes bytes(size);
  if (!file.seekg(0).read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size)))
    throw BadInput(std::generic_category().message(errno) + ".");
  return bytes;
}

std::filesystem::path program_folder() { return detail::program_file().parent_path(); }

void write_file(const std::filesystem::path& path, std::string_view contents) {
  std::filesystem::path draft = path;
  draft += ".new";
  std::error_code problem;
  if (path.has_parent_path()) std::filesystem::create_directories(path.parent_path(), problem);
  if (!problem && !(std::ofstream(draft, std::ios::binary) << contents << std::flush))
    problem.assign(errno, std::generic_category());
  if (!problem) std::filesystem::rename(draft, path, problem);
  if (!problem) return;
  const std::string cause = problem.message();
  std::filesystem::remove(draft, problem);
  throw BadInput(
      fmt::format("{}: It can't be written. {}. Choose a folder that you can write to.", path.string(), cause));
}

void write_file(const std::filesystem::path& path, ByteSpan contents) {
  write_file(path, std::string_view(reinterpret_cast<const char*>(contents.data()), contents.size()));
}

}  // namespace reprise
