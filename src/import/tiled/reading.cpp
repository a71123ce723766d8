#include "import/tiled/reading.hpp"

#include "import/tiled/encoding.hpp"

namespace reprise::importing::tiled {
namespace {

Picture embedded_picture(Reading& reading, const Node& owner, std::string_view base64, std::optional<Color> key) {
  Picture picture{fmt::format("{}#embedded-{}", owner.file(), reading.embedded_pixels)};
  try {
    Image image = decode_image(from_base64(base64), reading.embedded_pixels);
    if (key) std::ranges::replace(image.pixels, *key, transparent);
    picture.image = std::make_shared<const Image>(std::move(image));
  } catch (const Error& error) {
    picture.name += "-damaged";
    owner.warn(fmt::format("Its embedded picture can't be used, so a placeholder is drawn. {}", error.what()));
  }
  return picture;
}

}  // namespace

std::optional<SizedPicture> read_picture(Reading& reading, const Node& owner) {
  const bool xml = !owner.xml().empty();
  const Node node = xml ? owner.with(owner.xml().child("image")) : owner;
  const std::string source = node.text(xml ? "source" : "image");
  std::string_view embedded = node.xml().child("data").text().get();
  if (source.starts_with("data:")) embedded = std::string_view(source).substr(source.find(',') + 1);
  if (source.empty() && embedded.empty()) return {};

  const std::optional<Color> key = node.color(xml ? "trans" : "transparentcolor");
  const Picture picture = embedded.empty() ? reading.pictures.load(owner.file(), owner.place(), source, key)
                                           : embedded_picture(reading, owner, embedded, key);
  const IVec2 stated(std::max<i64>(node.whole(xml ? "width" : "imagewidth", 0, -1, longest_length), 0),
                     std::max<i64>(node.whole(xml ? "height" : "imageheight", 0, -1, longest_length), 0));
  return SizedPicture{picture, picture.image ? IVec2(picture.image->width, picture.image->height) : stated};
}

const Document* Reading::open(const Node& node, const char* key, std::string_view kind) {
  const std::string written = node.text(key);
  std::string path, text;
  try {
    path = path_from(node.file(), written);
    if (const auto [entry, is_new] = documents.try_emplace(path); !is_new) {
      return entry->second && entry->second->require_kind(kind) ? entry->second.get() : nullptr;
    }
    text = loading.read_text(path);
  } catch (const Error& error) {
    node.problem(fmt::format("The {} '{}' can't be read. {} Put the file there, or choose it again in Tiled.", kind,
                             written, error.what()));
    return nullptr;
  }
  std::unique_ptr<Document>& document = documents[path];
  try {
    document = std::make_unique<Document>(loading, path, text);
  } catch (const BadInput& error) {
    loading.problem(error.what());
  }
  return document && document->require_kind(kind) ? document.get() : nullptr;
}

bool Reading::may_copy(const Node& node, std::size_t bytes) {
  if (copied_bytes > most_copied_bytes) return false;
  copied_bytes += bytes;
  if (copied_bytes <= most_copied_bytes) return true;
  node.problem(
      fmt::format("What the map copies from templates, tiles and tilesets comes to over {} MiB. Split the map, or give "
                  "them fewer properties and points.",
                  most_copied_bytes >> 20));
  return false;
}

bool Reading::has_tile(Cell cell) const {
  const Tileset* tileset = map.tileset_of(cell);
  return tileset && (tileset->columns > 0 || tileset->find(cell.id() - tileset->first_id));
}

}  // namespace reprise::importing::tiled
