#include "import/atlas/atlas.hpp"

#include <deque>
#include <set>

#include <reprise/import/importers.hpp>

namespace reprise::importing::atlas {
namespace {

Json parse_atlas(const std::string& file, const std::string& text) {
  const auto refuse = [&](std::string_view what) {
    return BadInput(
        fmt::format("{}: {}. Name the JSON, hash or array, that Aseprite's Export Sprite Sheet or "
                    "TexturePacker writes beside the picture.",
                    file, what));
  };
  const std::size_t start = text.find_first_not_of(" \t\n");
  if (start == std::string::npos) throw refuse("It is empty");
  if (text[start] != '{') throw refuse("It isn't a sprite atlas in JSON");
  Json root = parse_listing_frames(file, text);
  if (root.contains("frames") || root.contains("textures")) return root;
  if (root.contains("jsonVersion")) throw refuse("It is an LDtk project, not a sprite atlas");
  if (root.contains("tilewidth")) throw refuse("It is a Tiled file, not a sprite atlas");
  throw refuse("It has no \"frames\" or \"textures\", so it isn't a sprite atlas");
}

/// A page is a picture and its frames.
void read_pages(Reading& reading, const std::string& file, const Members& root) {
  const std::span<const Json> textures = root.has("frames") ? std::span<const Json>() : root.list("textures");
  if (reading.sheet.pictures.size() + std::max<std::size_t>(textures.size(), 1) > most_pictures) {
    return root.problem(fmt::format("The atlas has over {} pictures. Split it into several.", most_pictures));
  }
  if (root.has("frames")) {
    reading.sheet.pictures.push_back(find_picture(reading, file, root.object("meta"), true));
    read_frames(reading, root);
  }
  for (std::size_t index = 0; index < textures.size(); ++index) {
    const Members page = root.within(textures[index], fmt::format("texture {}", index));
    reading.sheet.pictures.push_back(find_picture(reading, file, page, textures.size() == 1));
    read_frames(reading, page);
  }
}

/// The files of a multipack, each once, in the order that they are first named.
class Packs {
 public:
  Packs(Loading& loading, const std::string& text) : loading_(loading) {
    const std::string& file = loading.path();
    seen_.insert(path_from(file, file.substr(file.rfind('/') + 1)));
    add(file, text);
  }

  void add_those_named_by(std::size_t index) {
    const Members meta = roots[index].object("meta");
    for (const Json& name : meta.list("related_multi_packs")) {
      if (!name.is_string()) {
        meta.problem("\"related_multi_packs\" holds something that isn't text. Make it a list of file names.");
      } else if (seen_.size() <= most_pictures) {
        add_related(meta, paths[index], name.get<std::string>());
      }
    }
  }

  std::deque<std::string> paths;
  std::vector<Members> roots;

 private:
  void add(const std::string& path, const std::string& text) {
    roots.emplace_back(loading_, trees_.emplace_back(parse_atlas(path, text)), path);
    paths.push_back(path);
  }

  void add_related(const Members& meta, const std::string& file, const std::string& written) {
    std::string path, text;
    try {
      path = path_from(file, written);
      if (!seen_.insert(path).second) return;
      if (seen_.size() > most_pictures) {
        return meta.problem(fmt::format("The multipack has over {} files. Split it into several.", most_pictures));
      }
      text = loading_.read_text(path);
    } catch (const Error& error) {
      return meta.warn(
          fmt::format("The related pack '{}' can't be read, so its frames are left out. {}", written, error.what()));
    }
    try {
      add(path, text);
    } catch (const BadInput& error) {
      loading_.problem(error.what());
    }
  }

  Loading& loading_;
  std::deque<Json> trees_;
  std::set<std::string> seen_;
};

Sheet read_sheet(Loading& loading) {
  Reading reading(loading);
  Packs packs(loading, loading.read_text(loading.path()));
  const Members meta = packs.roots[0].object("meta");
  read_pages(reading, packs.paths[0], packs.roots[0]);
  read_tags(reading, meta);
  read_slices(reading.sheet, meta);

  const std::size_t own_frames = reading.sheet.frames.size();
  for (std::size_t index = 0; index < packs.roots.size(); ++index) {
    if (index > 0) read_pages(reading, packs.paths[index], packs.roots[index]);
    packs.add_those_named_by(index);
  }
  reading.sheet.related_frames = reading.sheet.frames.size() - own_frames;
  read_animations(reading, packs.roots);

  loading.require_no_problems();
  if (reading.sheet.frames.empty()) throw BadInput(loading.path() + ": It has no frames. Export at least one.");
  return std::move(reading.sheet);
}

}  // namespace
}  // namespace reprise::importing::atlas

reprise::Sheet reprise::import_atlas(Loading& loading) { return importing::atlas::read_sheet(loading); }
