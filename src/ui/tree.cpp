#include "ui/tree.hpp"

#include <algorithm>
#include <bit>

namespace reprise::detail {

UiText UiView::keep(std::string_view text) {
  text = text.substr(0, letter_start(text, Ui::text_limit));
  const UiText kept{static_cast<u32>(letters.size()), static_cast<u32>(text.size())};
  letters += text;
  return kept;
}

u64 UiView::claim(u64 wanted) {
  const auto slot_of = [&](u64 id) -> auto& {
    std::size_t at = id >> 32 & (claims.size() - 1);
    while (claims[at].second != 0 && claims[at].first != id) at = (at + 1) & (claims.size() - 1);
    return claims[at];
  };
  if (2 * claimed >= claims.size()) {
    const auto earlier = std::exchange(claims, decltype(claims)(std::max<std::size_t>(32, 2 * claims.size())));
    for (const auto& each : earlier) {
      if (each.second != 0) slot_of(each.first) = each;
    }
  }
  wanted *= 0x9e3779b97f4a7c15;
  auto& [id, uses] = slot_of(wanted);
  id = wanted;
  claimed += uses == 0 ? 1 : 0;
  return wanted + ++uses;
}

int UiView::index_of(u64 id) const {
  const auto found = std::ranges::find(nodes, id, &UiNode::id);
  return id == 0 || found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

int UiView::index_named(std::string_view key_or_label) const {
  if (key_or_label.empty()) return -1;
  auto found = std::ranges::find_if(nodes, [&](const UiNode& node) { return read(node.key) == key_or_label; });
  for (const WidgetKind first_kind : {WidgetKind::button, WidgetKind::group}) {
    if (found != nodes.end()) break;
    found = std::ranges::find_if(
        nodes, [&](const UiNode& node) { return node.kind >= first_kind && read(node.text) == key_or_label; });
  }
  return found == nodes.end() ? -1 : static_cast<int>(found - nodes.begin());
}

UiMemory& UiView::memory_of(const UiNode& node, float first_position) {
  UiMemory& memory = memories.try_emplace(node.id, UiMemory{first_position}).first->second;
  memory.last_build = builds;
  return memory;
}

Rect UiScreen::clear_of_zones(const Rect& box) const {
  const Vec2 extent = box.size();
  const auto inside = [&](Vec2 corner) { return max(safe.min, min(corner, safe.max - extent)); };
  // The nearest free place keeps each coordinate, or else lies against a zone.
  const auto coordinate = [&](int axis, std::size_t which) {
    if (which == 2 * zones.size()) return box.min[axis];
    return which % 2 == 0 ? zones[which / 2].min[axis] - extent[axis] : zones[which / 2].max[axis];
  };
  Vec2 best = inside(box.min);
  float shortest = Layout::unlimited;
  for (std::size_t x = 0; x <= 2 * zones.size(); ++x) {
    for (std::size_t y = 0; y <= 2 * zones.size(); ++y) {
      const Vec2 corner = inside({coordinate(0, x), coordinate(1, y)});
      const Rect tried = Rect::at(corner, extent).grown(-0.01f);
      if (distance(corner, box.min) >= shortest) continue;
      if (std::ranges::any_of(zones, [&](const Rect& zone) { return zone.overlaps(tried); })) continue;
      shortest = distance(corner, box.min);
      best = corner;
    }
  }
  return Rect::at(best, extent);
}

Vec2 UiRuler::measure(std::string_view text, const TextStyle& style) {
  u64 key = std::hash<std::string_view>()(text);
  for (const u64 part : {u64{std::bit_cast<u32>(style.size)}, u64{std::bit_cast<u32>(style.max_width)},
                         static_cast<u64>(style.weight), style.font.key, atlas().revision()}) {
    key = std::rotl((key ^ part) * 0x9e3779b97f4a7c15, 29);
  }
  // Two places for each key, so that a pair of texts can't keep pushing each other out.
  Known* pair = &known_[key % known_.size() & ~u64{1}];
  if (pair[1].key == key) return pair[1].size;
  if (pair[0].key != key) pair[1] = std::exchange(pair[0], {key, canvas_.measure(text, style)});
  return pair[0].size;
}

std::string_view UiRuler::fit(std::string_view text, TextStyle style, float width, int lines) {
  style.max_width = lines > 1 ? std::max(width, 1.f) : 0;
  const auto fits = [&](std::string_view tried) {
    const Vec2 size = measure(tried, style);
    return size.x <= width + 0.1f && size.y < (lines + 0.5f) * style.size * style.line_height;
  };
  const auto cut = [&](std::size_t bytes) -> std::string_view {
    fitted_ = text.substr(0, letter_start(text, bytes));
    while (fitted_.ends_with(' ')) fitted_.pop_back();
    return fitted_ += "…";
  };
  if (text.empty() || fits(text)) return text;
  std::size_t kept = 0;
  for (std::size_t step = std::bit_floor(text.size()); step > 0; step /= 2) {
    if (kept + step < text.size() && fits(cut(kept + step))) kept += step;
  }
  return fits(cut(kept)) ? std::string_view(fitted_) : std::string_view();
}

Rect control_part(const UiNode& node) {
  if (node.control_width == 0 || !node.is_control()) return node.rect;
  const Rect row{node.rect.min + Vec2(0, node.stacked ? stacked_label_ems * node.text_size : 0), node.rect.max};
  const Rect inner{row.min + Vec2(control_inset, 0), row.max - Vec2(control_inset, 0)};
  if (node.kind == WidgetKind::toggle) return anchored(inner, Align::right, Vec2(1, 0.54f) * node.control_width);
  const Rect room = node.kind == WidgetKind::slider ? inner : row.grown(-6);
  const float left = node.text.size == 0 || node.stacked ? room.min.x : lerp(inner.min.x, inner.max.x, label_share);
  return {{left, room.min.y}, room.max};
}

Rect slider_track(const UiNode& node) {
  const Rect part = control_part(node);
  const float left = part.min.x + 0.6f * node.text_size;
  return {{left, part.min.y}, {std::max(left + 1, part.max.x - 4.f * node.text_size), part.max.y}};
}

Rect scroll_thumb(const UiNode& node) {
  const float room = node.rect.size().y - 8;
  const float height = std::min(room, std::max(32.f, room * room / (room + node.overflow)));
  return Rect::at({node.rect.max.x - 9, node.rect.min.y + 4 + (room - height) * node.value / node.overflow},
                  {7, height});
}

bool scroll_by(UiView& view, int index, float distance) {
  if (index < 0) return false;
  const UiNode& node = view.nodes[index];
  const float wanted = clamp(node.value + distance, 0, node.overflow);
  if (nearly(wanted, node.value, 0.01f)) return false;
  view.memory_of(node).position = wanted;
  follow_scrolling(view);
  return true;
}

}  // namespace reprise::detail
