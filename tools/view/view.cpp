#include <chrono>
#include <thread>

#include <reprise/desktop.hpp>

#include "commands.hpp"
#include "view/map_parts.hpp"
#include "view/model_viewer.hpp"
#include "view/viewer.hpp"

namespace reprise::tool {
namespace {

Window open_window(const WindowOptions& options) {
  try {
    return Window(options);
  } catch (const Error& error) {
    // A window's advice names a game's flag.
    constexpr std::string_view flag = "--headless";
    std::string message = error.what();
    if (const std::size_t at = message.find(flag); at != std::string::npos)
      message.replace(at, flag.size(), "--screenshot OUT.png");
    throw BadInput(message);
  }
}

void show_in_window(auto& viewer, Assets& assets, const WindowOptions& options) {
  using Clock = std::chrono::steady_clock;
  Window window = open_window(options);
  LiveAssets live(assets, {});
  for (Clock::time_point last = Clock::now(); !window.close_requested() && !viewer.done();) {
    const Clock::time_point now = Clock::now();
    const double elapsed = std::chrono::duration<double>(now - std::exchange(last, now)).count();
    live.update(elapsed);
    window.present(viewer.frame(window.pixel_size(), elapsed));
    for (const DeviceEvent& event : window.poll()) viewer.handle(event);
    std::this_thread::sleep_until(now + std::chrono::milliseconds(window.waits_for_screen() ? 4 : 16));
  }
}

/// Its error is the importer's alone, as the user knows of no asset.
void load_file(Assets& assets) {
  try {
    assets.load("file");
  } catch (const BadInput& error) {
    constexpr std::string_view preface_end = "can't be loaded. ";
    const std::string message = error.what();
    const std::size_t at = message.find(preface_end);
    throw BadInput(message.substr(at == std::string::npos ? 0 : at + preface_end.size()));
  }
}

void require_viewable(const Document& document, const std::string& path, const ViewOptions& options) {
  if (const auto* replay = std::get_if<Replay>(&document.content)) {
    throw BadInput(fmt::format("{}: It is a replay, which only its game can show. Run `{} --replay FILE`.", path,
                               replay->info().game.name));
  }
  if (options.tiles_only && document.kind == Document::Kind::atlas) {
    throw BadInput(fmt::format("{}: It is an atlas, which has no tile layers. Leave out --tiles-only.", path));
  }
  const bool is_model = document.kind == Document::Kind::gltf;
  if (options.tiles_only && is_model) {
    throw BadInput(fmt::format("{}: It is a model, which has no tile layers. Leave out --tiles-only.", path));
  }
  if ((options.clip || options.seconds) && !is_model) {
    throw BadInput(fmt::format("{}: It isn't a model. Leave out --clip and --time.", path));
  }
  if (const double seconds = options.seconds.value_or(0); !std::isfinite(seconds) || seconds < 0) {
    throw BadInput(fmt::format("--time is {}. Give a number of seconds, from 0 up.", seconds));
  }
}

/// Its place among the model's clips. Without `--clip` that is the first, or -1 if there are none.
int clip_to_play(const ModelData& model, const std::string& path, const ViewOptions& options) {
  if (model.clips.empty() && (options.clip || options.seconds)) {
    throw BadInput(fmt::format("{}: It has no clips. Leave out --clip and --time.", path));
  }
  if (!options.clip) return model.clips.empty() ? -1 : 0;
  if (const int clip = model.find_clip(*options.clip); clip >= 0) return clip;
  std::string names;
  for (const ModelClip& clip : model.clips) names += (names.empty() ? "" : ", ") + clip.name;
  throw BadInput(fmt::format("{}: It has no clip '{}'. Give --clip one of: {:.2000}.", path, *options.clip, names));
}

void show(auto& viewer, Assets& assets, const std::string& name, const ViewOptions& options) {
  const IVec2 size = options.size.value_or(WindowOptions().size);
  if (!options.screenshot.empty()) return write_png(Offscreen().render(viewer.frame(size, 0)), options.screenshot);
  assets.on_warning([&](const std::string& warning) {
    say("warning: " + warning);
    viewer.warn(warning);
  });
  show_in_window(viewer, assets, {.title = name, .size = size});
}

}  // namespace

void view(const std::string& path, const ViewOptions& options) {
  const bool exports = options.tiles_only && !options.screenshot.empty();
  if (exports && options.size) throw BadInput("With --tiles-only, the picture has the map's size. Leave out --size.");

  Assets assets;
  assets.set_reader(folder_reader({}));
  assets.add_loader("document", open_document);
  assets.add("file", {.type = "document", .path = path});
  assets.on_warning([](const std::string& warning) { say("warning: " + warning); });
  load_file(assets);
  const auto& document = assets.get<Document>("file");
  require_viewable(document, path, options);
  if (exports) return write_png(export_tiles(document, path), options.screenshot);

  const std::string name = printable(std::filesystem::path(path).filename().string());
  if (const auto* model = std::get_if<ModelData>(&document.content)) {
    ModelViewer viewer(assets, name, clip_to_play(*model, path, options), options.seconds.value_or(0));
    return show(viewer, assets, name, options);
  }
  Viewer viewer(assets, name, options.tiles_only);
  show(viewer, assets, name, options);
}

}  // namespace reprise::tool
