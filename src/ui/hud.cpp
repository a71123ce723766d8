#include <algorithm>

#include <reprise/ui/hud.hpp>

namespace reprise {
namespace {

float hint_size(const Ui& ui, const KeyHintOptions& options) {
  return options.size > 0 ? options.size : ui.theme().text_size;
}

}  // namespace

void key_cap(Ui& ui, std::string_view keys, const KeyHintOptions& options) {
  const float size = hint_size(ui, options);
  const std::string key = options.key.empty() ? "" : fmt::format("{}.keys", options.key);
  const Layout cap{
      .pad = Padding(0.4f * size, size / 14), .justify = Justify::center, .min_w = 1.5f * size, .color = options.cap};
  ui.row(cap, [&] {
    ui.label(keys,
             {.key = key, .size = size, .color = options.letters, .bold = true, .lines = 1, .tiny = options.tiny});
  });
}

void key_hint(Ui& ui, std::string_view keys, std::string_view words, const KeyHintOptions& options) {
  if (keys.empty() || words.empty()) return;
  const float size = hint_size(ui, options);
  ui.row({.gap = 0.4f * size}, [&] {
    key_cap(ui, keys, options);
    ui.label(words, {.key = options.key,
                     .size = size,
                     .color = options.color,
                     .bold = true,
                     .lines = 1,
                     .outline = true,
                     .tiny = options.tiny});
  });
}

std::string minutes_and_seconds(int seconds) {
  seconds = std::max(seconds, 0);
  return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

}  // namespace reprise
