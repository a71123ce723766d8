#include "pack/cooking.hpp"

#include <algorithm>

#include <reprise/content/bundle.hpp>
#include <reprise/desktop/live_assets.hpp>

#include "commands.hpp"
#include "desktop/progress.hpp"
#include "document.hpp"
#include "import/cooked/codec.hpp"
#include "import3d/read_gltf.hpp"

namespace reprise::tool {
namespace {

/// An editor's own file, or a part of a map, which is cooked with the map.
bool is_left_out(const std::string& path) {
  return path.ends_with('~') || ends_as(path,
                                        " .tsx .tsj .tx .tj .ldtkl .tiled-project .tiled-session .ase .aseprite .psd "
                                        ".xcf .kra .blend .blend1 .tps .bak .bundle ");
}

bool starts_as_sound(const Bytes& bytes) {
  const std::string start(bytes.begin(), bytes.begin() + std::min<std::ptrdiff_t>(std::ssize(bytes), 12));
  return (start.starts_with("RIFF") && start.ends_with("WAVE")) || start.starts_with("OggS") ||
         start.starts_with("fLaC");
}

bool is_model(const std::string& path) { return ends_as(path, " .gltf .glb "); }

/// Models come first, since they tell which other files are their buffers.
std::vector<std::string> files_to_pack(const std::filesystem::path& folder) {
  using Walk = std::filesystem::recursive_directory_iterator;
  std::vector<std::string> paths;
  try {
    for (Walk walk(folder, std::filesystem::directory_options::follow_directory_symlink); walk != Walk(); ++walk) {
      const std::string name = walk->path().filename().string();
      // LDtk keeps copies of a project in "backups".
      if (name.starts_with('.') || name == "backups") {
        walk.disable_recursion_pending();
      } else if (walk->is_regular_file()) {
        paths.push_back(walk->path().lexically_relative(folder).generic_string());
      }
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw BadInput(
        fmt::format("{}: {}. Name the game's asset folder.", error.path1().string(), error.code().message()));
  }
  std::erase_if(paths, is_left_out);
  std::ranges::sort(paths, {},
                    [](const std::string& path) { return std::pair(!is_model(path), std::string_view(path)); });
  return paths;
}

class Kitchen {
 public:
  Kitchen(const std::filesystem::path& folder, const detail::Progress& progress)
      : read_(folder_reader(folder)), progress_(progress) {}

  void add(const std::string& path) {
    if (buffers_.contains(path)) return;
    Loading loading(read_, path);
    if (ends_as(path, " .wav .ogg .oga .opus .flac .mp3 ")) return keep(loading, "sound", import_sound(loading));
    if (is_model(path) || ends_as(path, " .tmx .tmj .ldtk ")) return cook_document(loading, kind_at(path));
    if (ends_as(path, " .json .xml ") && try_as_document(path)) return;
    Bytes bytes = read_(path);
    if (starts_as_sound(bytes)) return keep(loading, "sound", import_sound(loading));
    if (ends_as(path, " .png .jpg .jpeg .bmp .tga .gif ")) import_image(loading);
    put(path, std::move(bytes));
  }

  [[nodiscard]] const std::map<std::string, Bytes>& entries() const { return entries_; }
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  void put(const std::string& name, Bytes bytes) {
    Bytes& entry = entries_[name];
    bytes_ = bytes_ - entry.size() + bytes.size();
    entry = std::move(bytes);
  }

  void warn(std::string_view message) const {
    progress_.wipe();
    say(message);
  }

  /// One that no importer takes is the game's own data, which may look like an editor's.
  bool try_as_document(const std::string& path) {
    bool looks_like_one = false;
    try {
      const Document::Kind kind = kind_at(path);
      looks_like_one = ends_as(path, " .json ");
      Loading loading(read_, path);
      cook_document(loading, kind);
      return true;
    } catch (const BadInput& error) {
      if (looks_like_one)
        warn(fmt::format("{} is packed as plain data, since it isn't a good map, atlas or model. {}", path,
                         error.what()));
      return false;
    }
  }

  /// With a Loading of its own: telling the kind adds to a digest, which must be the one that a game gets.
  [[nodiscard]] Document::Kind kind_at(const std::string& path) const {
    Loading glance(read_, path);
    return kind_of(glance);
  }

  void cook_document(Loading& loading, Document::Kind kind) {
    if (kind == Document::Kind::tiled) return keep(loading, "tiled", import_tiled(loading));
    if (kind == Document::Kind::ldtk) return keep(loading, "ldtk", import_ldtk(loading));
    if (kind == Document::Kind::gltf) return cook_gltf(loading);
    keep(loading, "atlas", import_atlas(loading));
  }

  void cook_gltf(Loading& loading) {
    const importing::ImportedModel imported = importing::read_gltf(loading);
    for (const std::string& warning : loading.warnings()) warn(warning);
    put(importing::cooked_name(loading.path(), "model"), importing::cook_model(imported, loading));
    for (std::size_t index = 0; index < imported.embedded.size(); ++index) {
      const Picture& picture = imported.model.pictures[index];
      if (picture.image && imported.embedded[index].empty()) put(picture.name, read_(picture.name));
    }
    buffers_.insert(imported.buffer_files.begin(), imported.buffer_files.end());
  }

  template <class Asset>
  void keep(const Loading& loading, std::string_view type, const Asset& asset) {
    loading.require_no_problems();
    for (const std::string& warning : loading.warnings()) warn(warning);
    Bytes cooked;
    importing::Cooker cooker(cooked, loading);
    cooker.put(asset);
    for (const std::string& picture : cooker.pictures) put(picture, read_(picture));
    put(importing::cooked_name(loading.path(), type), std::move(cooked));
  }

  FileReader read_;
  const detail::Progress& progress_;
  std::map<std::string, Bytes> entries_;
  std::size_t bytes_ = 0;
  /// Files that were cooked into models.
  std::set<std::string> buffers_;
};

}  // namespace

Cooked cook_folder(const std::filesystem::path& folder) {
  if (folder.empty()) return {Bundle::write({})};
  const std::vector<std::string> paths = files_to_pack(folder);
  const detail::Progress progress;
  Kitchen kitchen(folder, progress);
  Loading all({}, {});
  for (std::size_t at = 0; at < paths.size(); ++at) {
    const std::string& path = paths[at];
    // A line that wraps can't be wiped.
    progress.show(fmt::format("Packing {} of {}: {:.50}", at + 1, paths.size(), printable(path)));
    try {
      kitchen.add(path);
    } catch (const BadInput& error) {
      const std::string_view why = error.what();
      all.problem(why.find(path) == std::string_view::npos ? fmt::format("{}: {}", path, why) : std::string(why));
    }
    if (kitchen.bytes() <= Bundle::size_limit) continue;
    all.problem(fmt::format("{}: With it, the assets come to over 1 GiB. Leave some out, or make them smaller.", path));
    break;
  }
  all.require_no_problems();
  return {Bundle::write(kitchen.entries()), kitchen.entries().size()};
}

}  // namespace reprise::tool
