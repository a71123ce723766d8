// Containers, and the nodes that are only looked at.

#include "ui/state.hpp"

namespace reprise {

using detail::UiNode;

Color ThemeColors::of(Role role) const {
  const Color all[] = {text, dim, panel, raised, well, edge, accent, on_accent, danger, good, focus, backdrop};
  return all[static_cast<std::size_t>(role) % std::size(all)];
}

UiNode& Ui::add(WidgetKind kind, const Layout& box, std::string_view key, std::string_view text) {
  if (view_.nodes.size() >= node_limit) fail("A view holds at most {} nodes. Show a page at a time.", node_limit);
  if (key.empty()) key = box.key;
  UiNode& node = view_.nodes.emplace_back();
  node.kind = kind;
  node.parent = parent_;
  node.end = static_cast<int>(view_.nodes.size());
  if (!key.empty()) node.key = view_.keep(key);
  if (!text.empty()) node.text = view_.keep(text);
  if (node.is_control() || kind == WidgetKind::scroll || (node.is_container() && !key.empty())) {
    int scope = parent_;
    while (scope > 0 && view_.nodes[scope].key.size == 0) scope = view_.nodes[scope].parent;
    node.id = view_.claim(key_of(key.empty() ? text : key) + static_cast<u64>(kind) +
                          (scope > 0 ? view_.nodes[scope].id : 0));
  }
  node.length[0] = box.w;
  node.length[1] = box.h;
  node.grow = box.grow;
  node.smallest = {box.min_w, box.min_h};
  node.largest = {box.max_w, box.max_h};
  node.absolute = box.absolute;
  node.text_size = state_.screen.text(theme().text_size);
  return node;
}

void Ui::open(WidgetKind kind, Direction direction, const Layout& box, int columns) {
  if (kind == WidgetKind::grid && columns < 1) fail("A grid can't have {} columns. Give it at least 1.", columns);
  UiNode& node = add(kind, box, {});
  const bool is_panel = kind == WidgetKind::panel;
  node.axis = (is_panel ? box.dir.value_or(direction) : direction) == Direction::row ? 0 : 1;
  node.count = columns;
  node.gap = box.gap.value_or(12);
  // A scroll leaves room for focus rings and shadows, which it would otherwise cut off.
  const Padding usual = kind == WidgetKind::scroll ? Padding(8, 8, detail::scroll_gutter + 2, 10) : is_panel ? 20 : 0;
  node.pad = box.pad.value_or(usual);
  node.align = box.align.value_or(node.axis == 0 && kind != WidgetKind::grid ? Across::center : Across::stretch);
  node.justify = box.justify;
  node.color = box.color.in(theme(), is_panel ? theme().colors.panel : transparent);
  parent_ = node.end - 1;
}

void Ui::close() {
  UiNode& node = view_.nodes[parent_];
  node.end = static_cast<int>(view_.nodes.size());
  parent_ = node.parent;
}

void Ui::label(std::string_view text, const LabelOptions& options) {
  UiNode& node = add(WidgetKind::label, options.box, options.key, text);
  const float size = options.size > 0 ? options.size : theme().text_size;
  node.text_size = options.tiny ? size * state_.screen.text_factor : state_.screen.text(size);
  node.color = options.color.in(theme(), theme().colors.text);
  node.bold = options.bold;
  node.outline = options.outline;
  node.align = options.align;
  node.count = options.lines;
  node.natural = state_.ruler.measure(view_.read(node.text), style_of(node, theme()));
  node.control_width = node.natural.x;
  node.least.x = std::min(node.natural.x, 3 * node.text_size);
}

void Ui::heading(std::string_view text, UiColor color) {
  label(text, {.size = 1.7f * theme().text_size, .color = color, .bold = true, .align = Across::center});
}

void Ui::bar(float share, const BarOptions& options) {
  UiNode& node = add(WidgetKind::bar, options.box, options.key, options.text);
  node.value = node.share = share > 0 ? std::min(share, 1.f) : 0;
  node.color = options.color.in(theme(), theme().colors.good);
  node.text_size = state_.screen.text(0.8f * theme().text_size);
  node.bold = true;
  node.natural = {180, options.text.empty() ? 20 : 1.25f * node.text_size + 10};
  node.least = {40, node.natural.y};
}

void Ui::image(AssetId name, const ImageOptions& options) {
  UiNode& node = add(WidgetKind::image, options.box, options.key);
  node.image = name;
  node.source = options.source;
  node.filter = options.filter;
  node.color = options.tint.in(theme(), Color());
  const Vec2 pixels = max(state_.ruler.atlas().find(name).cut(options.source).size, Vec2(1));
  const Layout& box = options.box;
  const float zoom = box.w.rule == Length::fixed   ? box.w.units / pixels.x
                     : box.h.rule == Length::fixed ? box.h.units / pixels.y
                                                   : 1;
  node.natural = node.least = pixels * zoom;
}

void Ui::spacer(Length length) {
  const int axis = view_.nodes[parent_].axis;
  add(WidgetKind::spacer, {}, {}).length[axis] = length;
}

void Ui::backdrop(UiColor color) {
  add(WidgetKind::backdrop, {.absolute = Absolute{}}, {}).color = color.in(theme(), theme().colors.backdrop);
}

void Ui::add_custom(const Layout& box, const detail::UiDrawing& drawing) {
  add(WidgetKind::custom, box, {}).count = static_cast<int>(view_.drawings.size());
  view_.drawings.push_back(drawing);
}

void Ui::tap(Name button, int seat) { service<Controls>().tap(button, seat); }
Commands Ui::commands() const { return Commands(*state_.context); }
const Game& Ui::game() const { return state_.context->game(); }
Views& Ui::views() const { return state_.owner; }
const UiTheme& Ui::theme() const { return state_.theme; }
Vec2 Ui::size() const { return state_.screen.size; }
float Ui::scale() const { return state_.screen.scale; }
DeviceKind Ui::device() const { return state_.screen.device; }
float Ui::time() const { return static_cast<float>(state_.now - view_.shown_at); }

}  // namespace reprise
