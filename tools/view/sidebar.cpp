#include "view/sidebar.hpp"

#include <algorithm>

namespace reprise::tool {
namespace {

constexpr float inset = 14;
constexpr float inner_width = Sidebar::width - 2 * inset;
constexpr float row_height = 22;
constexpr float help_height = 18;

TextStyle plain(float size, Color color, Align align = Align::left) {
  return {.size = size, .color = color, .align = align};
}

/// Returns its top.
float draw_keys(Easel& easel, std::vector<KeyHelp> keys, float bottom) {
  keys.push_back({"H, Esc", "Hide this, quit"});
  const float top = bottom - help_height * keys.size() - 2 * inset;
  easel.screen.tile(Rect::at({inset, top}, {inner_width, 1}), palette::raised);
  float y = top + inset + help_height / 2;
  for (const KeyHelp& each : keys) {
    easel.label(each.keys, {inset, y}, inner_width, plain(12, palette::text));
    easel.label(each.does, {inset + 92, y}, inner_width, plain(12, palette::faint));
    y += help_height;
  }
  return top;
}

}  // namespace

void Sidebar::draw(Easel& easel, Listing& subject, const Words& words) {
  const Vec2 size = easel.frame.size;
  easel.screen.tile({{}, {width, size.y}}, palette::panel);
  easel.screen.tile({{width - 1, 0}, {width, size.y}}, palette::raised);
  easel.label(words.title, {inset, 22}, inner_width,
              {.size = 15, .color = palette::text, .align = Align::left, .weight = Weight::bold});
  easel.label(subject.summary(), {inset, 43}, inner_width, plain(12, palette::faint));

  const float bottom = draw_keys(easel, words.keys, size.y);
  float top = 62;
  if (const float height = std::min(170.f, (bottom - top) / 2); subject.has_preview() && height > 40) {
    const Rect box = Rect::at({inset, top}, {inner_width, height});
    easel.screen.rounded_rect(box, 4, palette::raised);
    subject.draw_preview(easel, box);
    top += height + 8;
  }
  draw_rows(easel, subject.rows(), {{0, top}, {width, bottom - 4}});

  const Rect status{{width, size.y - 24}, size};
  easel.screen.tile(status, palette::panel);
  std::string_view warning = words.warning;
  // The folders before the file's own name would leave no room for the rest.
  if (const std::size_t name = warning.find(std::string(words.title) + ": "); name != std::string_view::npos)
    warning.remove_prefix(name);
  easel.label(warning, {width + inset, status.center().y}, status.size().x - 90, plain(12, palette::accent));
  easel.label(words.status, {size.x - inset, status.center().y}, 60, plain(12, palette::faint, Align::right));
}

void Sidebar::draw_rows(Easel& easel, const std::vector<Row>& rows, const Rect& room) {
  const int count = static_cast<int>(rows.size());
  const int shown = std::clamp(static_cast<int>(room.size().y / row_height), 0, count);
  // Where just one row is on, it is brought into view when it changes.
  const int on = static_cast<int>(std::ranges::find_if(rows, &Row::on) - rows.begin());
  if (std::ranges::count_if(rows, &Row::on) == 1 && std::exchange(chosen_, on) != on)
    first_ = std::min(std::max(first_, on - shown + 1), on);
  first_ = std::clamp(first_, 0, count - shown);
  list_ = Rect::at(room.min, {width, shown * row_height});

  for (int index = first_; index < first_ + shown; ++index) {
    const Row& row = rows[index];
    const Vec2 at(inset + 16 + 12 * std::min(row.indent, 6), room.min.y + (index - first_ + 0.5f) * row_height);
    if (index < 9) easel.label(std::to_string(index + 1), {inset, at.y}, 12, plain(10, palette::faint));
    easel.screen.rounded_rect(Rect::around(at + Vec2(5, 0), {10, 10}), 2,
                              row.on ? Paint{.fill = palette::accent} : Paint{.stroke = palette::faint});
    easel.label(row.name, at + Vec2(18, 0), width - at.x - 80, plain(13, row.on ? palette::text : palette::faint));
    easel.label(row.note, {width - inset, at.y}, 48, plain(11, palette::faint, Align::right));
  }
  if (shown == count) return;
  const float pitch = list_.size().y / count;
  easel.screen.rounded_rect(Rect::at({width - 7, room.min.y + first_ * pitch}, {3, std::max(shown * pitch, 6.f)}), 1.5f,
                            palette::line);
}

std::optional<int> Sidebar::row_at(Vec2 pixel) const {
  if (!list_.contains(pixel)) return {};
  return first_ + static_cast<int>((pixel.y - list_.min.y) / row_height);
}

}  // namespace reprise::tool
