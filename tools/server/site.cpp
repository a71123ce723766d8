#include "server/site.hpp"

#include <algorithm>
#include <map>

#include <reprise/core/words.hpp>

namespace reprise::server {
namespace {

std::string type_of_file(const std::filesystem::path& file) {
  static const std::map<std::string, const char*> types{{".html", "text/html; charset=utf-8"},
                                                        {".js", "text/javascript; charset=utf-8"},
                                                        {".wasm", "application/wasm"},
                                                        {".css", "text/css; charset=utf-8"},
                                                        {".txt", "text/plain; charset=utf-8"},
                                                        {".json", "application/json"},
                                                        {".png", "image/png"},
                                                        {".jpg", "image/jpeg"},
                                                        {".svg", "image/svg+xml"},
                                                        {".ico", "image/x-icon"}};
  const auto found = types.find(file.extension().string());
  return found == types.end() ? "application/octet-stream" : found->second;
}

/// As `reprise pack` names them: game.HASH.wasm.
bool is_named_by_contents(const std::filesystem::path& file) {
  const std::string hash = file.stem().extension().string();
  return hash.size() > 8 && hash.find_first_not_of("0123456789abcdef", 1) == std::string::npos;
}

}  // namespace

websocket::HttpReply serve_site(const std::filesystem::path& folder, const std::string& path, bool has_query) {
  websocket::HttpReply missing{.status = 404, .body = "There is nothing here.\n"};
  if (folder.empty() || !path.starts_with('/') || path.find("/.") != std::string::npos ||
      path.find('\0') != std::string::npos)
    return missing;
  std::error_code problem;
  std::filesystem::path file = folder / std::filesystem::path(path).relative_path();
  const bool is_folder = is_directory(file, problem);
  // Links are followed first, so none leads out.
  file = canonical(is_folder ? file / "index.html" : file, problem);
  if (problem || std::ranges::mismatch(folder, file).in1 != folder.end() || !is_regular_file(file, problem))
    return missing;

  // A page needs its folder's slash to find its files, and a query to know that it has a server.
  if (is_folder && !path.ends_with('/')) {
    const std::string name = path.substr(path.rfind('/') + 1);
    return is_plain_name(name) ? websocket::HttpReply{.status = 302, .location = name + "/"} : missing;
  }
  if (is_folder && !has_query) return {.status = 302, .location = "?online"};
  return {.type = type_of_file(file),
          .file = file,
          .cache = is_named_by_contents(file) ? "public, max-age=31536000, immutable" : "no-cache"};
}

}  // namespace reprise::server
