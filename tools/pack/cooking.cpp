#include "pack/cooking.hpp"

#include <reprise/content/bundle.hpp>
#include <reprise/desktop/live_assets.hpp>

#include "commands.hpp"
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

std::set<std::string> files_in(const std::filesystem::path& folder) {
  using Walk = std::filesystem::recursive_directory_iterator;
  std::set<std::string> paths;
  try {
    for (Walk walk(folder, std::filesystem::directory_options::follow_directory_symlink); walk != Walk(); ++walk) {
      const std::string name = walk->path().filename().string();
      // LDtk keeps copies of a project in "backups".
      if (name.starts_with('.') || name == "backups") {
        walk.disable_recursion_pending();
      } else if (walk->is_regular_file()) {
        paths.insert(walk->path().lexically_relative(folder).generic_string());
      }
    }
  } catch (const std::filesystem::filesystem_error& error) {
    throw BadInput(
        fmt::format("{}: {}. Name the game's asset folder.", error.path1().string(), error.code().message()));
  }
  return paths;
}

class Kitchen {
 public:
  explicit Kitchen(const std::filesystem::path& folder) : read_(folder_reader(folder)) {}

  void add(const std::string& path) {
    Loading loading(read_, path);
    if (ends_as(path, " .wav .ogg .oga .opus .flac .mp3 ")) return keep(loading, "sound", import_sound(loading));
    if (ends_as(path, " .tmx .tmj .ldtk .gltf .glb ")) return cook_document(loading, kind_at(path));
    if (ends_as(path, " .json .xml ") && try_as_document(path)) return;
    Bytes bytes = read_(path);
    if (starts_as_sound(bytes)) return keep(loading, "sound", import_sound(loading));
    if (ends_as(path, " .png .jpg .jpeg .bmp .tga .gif ")) import_image(loading);
    entries[path] = std::move(bytes);
  }

  std::map<std::string, Bytes> entries;
  /// Files that were cooked into models.
  std::set<std::string> buffers;

 private:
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
        say(fmt::format("{} is packed as plain data, since it isn't a good map, atlas or model. {}", path,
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
    for (const std::string& warning : loading.warnings()) say(warning);
    entries[importing::cooked_name(loading.path(), "model")] = importing::cook_model(imported, loading);
    for (std::size_t index = 0; index < imported.embedded.size(); ++index) {
      const Picture& picture = imported.model.pictures[index];
      if (picture.image && imported.embedded[index].empty()) entries[picture.name] = read_(picture.name);
    }
    buffers.insert(imported.buffer_files.begin(), imported.buffer_files.end());
  }

  template <class Asset>
  void keep(const Loading& loading, std::string_view type, const Asset& asset) {
    loading.require_no_problems();
    for (const std::string& warning : loading.warnings()) say(warning);
    importing::Cooker cooker(entries[importing::cooked_name(loading.path(), type)], loading);
    cooker.put(asset);
    for (const std::string& picture : cooker.pictures) entries[picture] = read_(picture);
  }

  FileReader read_;
};

}  // namespace

Bytes cook_folder(const std::filesystem::path& folder) {
  if (folder.empty()) return Bundle::write({});
  Kitchen kitchen(folder);
  Loading all({}, {});
  for (const std::string& path : files_in(folder)) {
    try {
      if (!is_left_out(path)) kitchen.add(path);
    } catch (const BadInput& error) {
      const std::string_view why = error.what();
      all.problem(why.find(path) == std::string_view::npos ? fmt::format("{}: {}", path, why) : std::string(why));
    }
  }
  all.require_no_problems();
  for (const std::string& buffer : kitchen.buffers) kitchen.entries.erase(buffer);
  return Bundle::write(kitchen.entries);
}

}  // namespace reprise::tool
