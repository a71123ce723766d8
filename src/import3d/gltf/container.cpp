#include "import3d/gltf/container.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>

#include <reprise/core/values.hpp>

#include "import/references.hpp"
#include "import/tiled/encoding.hpp"

namespace reprise::importing::gltf {
namespace {

constexpr std::string_view export_as_glb = "Export it from your 3D tool as glTF 2.0 (.glb).";
constexpr std::size_t longest_json = std::size_t{256} << 20;

// Each of these lists has a space before and after every name.
constexpr std::string_view honoured_extensions =
    " KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression KHR_mesh_quantization "
    "KHR_texture_transform KHR_materials_unlit KHR_materials_emissive_strength KHR_lights_punctual "
    "EXT_mesh_gpu_instancing KHR_node_visibility KHR_xmp_json_ld "
    // A picture in one of these forms gets a warning of its own.
    "KHR_texture_basisu EXT_texture_webp EXT_texture_avif MSFT_texture_dds ";
/// Without one, every surface is still where it belongs, in a material that the file gives it.
constexpr std::string_view shading_extensions =
    " KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_diffuse_transmission KHR_materials_dispersion "
    "KHR_materials_ior KHR_materials_iridescence KHR_materials_sheen KHR_materials_specular "
    "KHR_materials_transmission KHR_materials_variants KHR_materials_volume KHR_materials_pbrSpecularGlossiness "
    "EXT_lights_image_based ";

std::string_view as_text(ByteSpan bytes) { return {reinterpret_cast<const char*>(bytes.data()), bytes.size()}; }

u32 word_at(ByteSpan bytes, std::size_t at) {
  u32 word = 0;
  std::memcpy(&word, &bytes[at], sizeof word);
  return word;
}

/// Returns the JSON chunk.
std::string_view split_glb(Container& container) {
  constexpr std::size_t header = 12, chunk_header = 8;
  const ByteSpan file = container.file;
  const auto cut_short = [&](u64 needed) {
    return BadInput(
        fmt::format("It is cut short: it has {} bytes of {}. Copy or export it again.", file.size(), needed));
  };
  if (file.size() < header + chunk_header) throw cut_short(file.size() < header ? header : word_at(file, 8));
  if (word_at(file, 4) != 2) throw BadInput(fmt::format("It is glTF {}.0. {}", word_at(file, 4), export_as_glb));
  const u64 end = word_at(file, 8);
  if (end > file.size()) throw cut_short(end);
  std::optional<std::string_view> json;
  for (u64 at = header; at + chunk_header <= end;) {
    const u64 size = word_at(file, at);
    const std::string_view type = as_text(file.subspan(at + 4, 4));
    at += chunk_header;
    if (at + size > file.size()) throw cut_short(at + size);
    if (!json && type != "JSON") break;
    if (!json) json = as_text(file.subspan(at, size));
    if (!container.binary && type == std::string_view("BIN\0", 4)) container.binary = file.subspan(at, size);
    at += size;
  }
  if (!json) throw BadInput(fmt::format("Its first chunk isn't JSON. {}", export_as_glb));
  // Some exporters pad it with zeros.
  return json->substr(0, json->find('\0'));
}

void require_json_object(std::string_view text) {
  if (text.starts_with("version https://git-lfs")) throw BadInput("It is a Git LFS pointer. Run `git lfs pull`.");
  const std::size_t first = text.find_first_not_of(" \t\r\n\xef\xbb\xbf");
  if (first == std::string_view::npos) throw BadInput(fmt::format("It is empty. {}", export_as_glb));
  if (text[first] != '{') throw BadInput(fmt::format("It isn't glTF. {}", export_as_glb));
  if (text.size() > longest_json) throw BadInput(fmt::format("Its JSON is over 256 MiB long. {}", export_as_glb));
}

/// A '+' stands for itself, and so does a '%' that starts no escape.
std::string unescaped(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    u8 byte = 0;
    const char* digits = uri.data() + at + 1;
    const bool escapes =
        uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    text += escapes ? static_cast<char>(byte) : uri[at];
    if (escapes) at += 2;
  }
  return text;
}

}  // namespace

Container open_container(Loading& loading) {
  Container container;
  std::string text;
  try {
    container.file = loading.read_look(loading.path());
    if (as_text(container.file).starts_with("glTF")) {
      loading.add_to_digest(hash_of(container.file));
      text = split_glb(container);
    } else {
      // Read as text, its line endings don't count in the digest.
      container.file = Bytes();
      text = loading.read_text(loading.path());
    }
    require_json_object(text);
  } catch (const Error& error) {
    throw BadInput(fmt::format("{}: {}", loading.path(), error.what()));
  }
  container.json = parse_json(loading.path(), text);
  return container;
}

void require_readable(const Members& root) {
  const Members asset = root.object("asset");
  const Json* given = asset.find("version");
  if (!given) refuse(root, "It isn't glTF 2.0, as it has no \"asset\" with a \"version\".", export_as_glb);
  const std::string version = given->is_string() ? given->get<std::string>() : json_text(*given);
  if (version != "2" && !version.starts_with("2."))
    refuse(root, fmt::format("It is glTF {:.20}.", version), export_as_glb);
  if (const std::string least = asset.text("minVersion", "2.0"); least != "2.0") {
    refuse(root, fmt::format("It needs a reader of glTF {:.20}.", least), export_as_glb);
  }

  for (const auto& [key, list] : root.json().get_ref<const Json::object_t&>()) {
    if (list.is_array() && list.size() > most_model_parts) {
      refuse(root, fmt::format("It has {} {:.60}.", list.size(), key), "Keep to 1,048,576, or split the model.");
    }
  }
  for (const Json& each : root.list("extensionsRequired")) {
    const std::string name = each.is_string() ? each.get<std::string>() : json_text(each);
    const auto is_in = [&](std::string_view names) { return names.find(' ' + name + ' ') != std::string_view::npos; };
    if (is_in(shading_extensions)) {
      root.warn(
          fmt::format("It requires {}, a kind of shading that Reprise lacks, so it will look plainer than it "
                      "should. Export it with plain metallic-roughness materials to choose how.",
                      name));
    } else if (!is_in(honoured_extensions)) {
      root.problem(fmt::format("It requires the extension {:.80}, which Reprise lacks. Export it without that.", name));
    }
  }
}

std::optional<Bytes> data_in(std::string_view uri) {
  if (!uri.starts_with("data:")) return {};
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos) throw BadInput(fmt::format("Its data uri has no comma. {}", export_again));
  const std::string text = unescaped(uri.substr(comma + 1));
  if (!uri.substr(0, comma).ends_with(";base64")) return Bytes(text.begin(), text.end());
  try {
    return tiled::from_base64(text);
  } catch (const BadInput&) {
    throw BadInput(fmt::format("Its data isn't valid base64. {}", export_again));
  }
}

std::string path_in(const std::string& file, std::string_view uri) {
  const std::string written = unescaped(uri);
  if (written.empty() || written.find('\0') != std::string::npos) {
    throw BadInput(fmt::format("Its uri names no file. {}", export_again));
  }
  return path_from(file, written);
}

}  // namespace reprise::importing::gltf
