// Flex layout in four sweeps: widths up from the leaves and down again, then heights, which depend on wrapping.

#include <algorithm>

#include "ui/tree.hpp"

namespace reprise::detail {
namespace {

float padding_of(const UiNode& node, int axis) { return node.pad.before[axis] + node.pad.after[axis]; }

float limited(const UiNode& node, int axis, float extent) {
  return std::max(node.smallest[axis], std::min(extent, node.largest[axis]));
}

void set_span(UiNode& node, int axis, float from, float extent) {
  node.rect.min[axis] = from;
  node.rect.max[axis] = from + extent;
}

/// Gives each cell of a grid its row's height as its `extent`, and returns the sum of the rows and their gaps.
float size_rows(UiView& view, int index) {
  const UiNode& grid = view.nodes[index];
  float total = 0, tallest = 0;
  int column = 0;
  UiNode* first = nullptr;
  view.each_child(index, [&](UiNode& cell) {
    if (column++ % grid.count == 0) {
      total += first != nullptr ? tallest + grid.gap : 0;
      first = &cell;
      tallest = 0;
    }
    first->extent = tallest = std::max(tallest, cell.natural.y);
  });
  column = 0;
  view.each_child(index, [&](UiNode& cell) {
    if (column++ % grid.count == 0) first = &cell;
    cell.extent = first->extent;
  });
  return total + tallest;
}

void measure_node(UiView& view, int index, int axis, const UiScreen& screen) {
  UiNode& node = view.nodes[index];
  float &natural = node.natural[axis], &least = node.least[axis];
  if (node.is_container()) {
    const bool along = node.axis == axis && !node.is_grid();
    float gap = natural = least = 0;
    view.each_child(index, [&](const UiNode& child) {
      natural = along ? natural + gap + child.natural[axis] : std::max(natural, child.natural[axis]);
      least = along ? least + gap + child.least[axis] : std::max(least, child.least[axis]);
      gap = node.gap;
    });
    if (node.is_grid()) {
      natural = axis == 0 ? (natural + node.gap) * node.count - node.gap : size_rows(view, index);
      least = axis == 0 ? (least + node.gap) * node.count - node.gap : natural;
    }
    natural += padding_of(node, axis);
    least += padding_of(node, axis);
  }
  const bool is_scroll = axis == 1 && node.kind == WidgetKind::scroll;
  if (is_scroll) least = 2 * screen.least_target;
  if (node.length[axis].rule == Length::fixed) {
    const bool gives_way = is_scroll || (axis == 1 && least < natural);
    natural = node.length[axis].units;
    if (!gives_way) least = natural;
  }
  natural = limited(node, axis, natural);
  least = std::min(limited(node, axis, least), natural);
}

void grow_children(UiView& view, int index, int axis, float room) {
  const auto fills = [&](const UiNode& child) { return child.length[axis].rule == Length::fill; };
  const auto weight = [&](const UiNode& child) { return child.grow > 0 ? child.grow : fills(child) ? 1.f : 0.f; };
  const auto basis = [&](const UiNode& child) { return fills(child) ? 0 : child.natural[axis]; };
  view.each_child(index, [&](UiNode& child) { child.settled = weight(child) == 0; });
  // One that meets its limit is settled there, and the rest share again.
  for (bool again = true; std::exchange(again, false);) {
    float spare = room, weights = 0;
    view.each_child(index, [&](const UiNode& child) {
      spare -= child.settled ? child.extent : basis(child);
      weights += child.settled ? 0 : weight(child);
    });
    if (weights == 0) return;
    view.each_child(index, [&](UiNode& child) {
      if (child.settled) return;
      const float offered = basis(child) + spare * weight(child) / weights;
      child.extent = limited(child, axis, std::max(offered, child.least[axis]));
      if (abs(child.extent - offered) > 0.001f) again = child.settled = true;
    });
  }
}

void place_along(UiView& view, int index, int axis, float from, float room) {
  UiNode& node = view.nodes[index];
  float natural = 0, least = 0;
  int count = 0;
  view.each_child(index, [&](UiNode& child) {
    natural += child.extent = child.natural[axis];
    least += child.least[axis];
    ++count;
  });
  room -= node.gap * std::max(count - 1, 0);
  if (natural <= room) {
    grow_children(view, index, axis, room);
  } else if (axis == 0 || index == 0 || node.kind != WidgetKind::scroll) {
    const float kept = clamp01(inverse_lerp(least, natural, room));
    // Nothing scrolls sideways, so a row that still doesn't fit squeezes everything.
    const float squeeze = axis == 0 && least > 0 ? clamp01(room / least) : 1;
    view.each_child(index,
                    [&](UiNode& child) { child.extent = lerp(child.least[axis], child.extent, kept) * squeeze; });
  }
  view.each_child(index, [&](const UiNode& child) { room -= child.extent; });
  if (axis == 1 && node.kind == WidgetKind::scroll) {
    UiMemory& memory = view.memory_of(node);
    node.overflow = room < -0.5f ? -room : 0;
    from -= node.value = memory.position = clamp(memory.position, 0, node.overflow);
  }
  const float spare = std::max(room, 0.f);
  float gap = node.gap;
  if (node.justify == Justify::center) from += spare / 2;
  if (node.justify == Justify::end) from += spare;
  if (node.justify == Justify::between && count > 1) gap += spare / (count - 1);
  if (node.justify == Justify::around && count > 0) {
    gap += spare / count;
    from += spare / count / 2;
  }
  view.each_child(index, [&](UiNode& child) {
    set_span(child, axis, from, child.extent);
    from += child.extent + gap;
  });
}

void place_across(UiNode& child, int axis, Across align, float from, float room, float offset_share) {
  const Length::Rule rule = child.length[axis].rule;
  const bool stretches = rule == Length::fill || (rule == Length::content && align == Across::stretch);
  float extent = std::min(stretches ? limited(child, axis, room) : child.natural[axis], room);
  if (axis == 1) extent = std::max(extent, child.least.y);
  set_span(child, axis, from + (room - extent) * offset_share, extent);
}

void place_children(UiView& view, int index, int axis) {
  const UiNode& node = view.nodes[index];
  float from = node.rect.min[axis] + node.pad.before[axis];
  const float room = std::max(0.f, node.rect.size()[axis] - padding_of(node, axis));
  const float share = node.align == Across::center ? 0.5f : node.align == Across::end ? 1.f : 0.f;
  if (node.is_grid()) {
    const float width = std::max(0.f, (room + node.gap) / node.count - node.gap);
    if (axis == 1) size_rows(view, index);
    int column = 0;
    view.each_child(index, [&](UiNode& cell) {
      place_across(cell, axis, node.align, axis == 0 ? from + column * (width + node.gap) : from,
                   axis == 0 ? width : cell.extent, share);
      column = (column + 1) % node.count;
      if (axis == 1 && column == 0) from += cell.extent + node.gap;
    });
  } else if (node.axis == axis) {
    place_along(view, index, axis, from, room);
  } else {
    view.each_child(index, [&](UiNode& child) { place_across(child, axis, node.align, from, room, share); });
  }
}

void place_all(UiView& view, int axis) {
  for (int index = 0; index < std::ssize(view.nodes); ++index) {
    UiNode& node = view.nodes[index];
    if (index > 0) {
      const UiNode& parent = view.nodes[node.parent];
      if (node.kind == WidgetKind::backdrop) {
        node.rect = node.clip = view.nodes[0].clip;
        continue;
      }
      if (node.absolute) {
        place_across(node, axis, Across::start, parent.rect.min[axis] + node.absolute->offset[axis],
                     parent.rect.size()[axis], anchor_of(node.absolute->anchor)[axis]);
      }
      node.scroller = parent.scrolls() ? node.parent : parent.scroller;
      node.clip = parent.scrolls() ? shared_part(parent.clip, parent.rect) : parent.clip;
    }
    if (node.is_container()) place_children(view, index, axis);
  }
}

float wrapped_height(const UiView& view, const UiNode& label, UiRuler& ruler, const UiTheme& theme) {
  TextStyle style = style_of(label, theme);
  const float width = label.rect.size().x;
  float height = label.natural.y;
  if (label.count != 1 && width < label.control_width - 0.05f) {
    style.max_width = std::max(width, 1.f);
    height = ruler.measure(view.read(label.text), style).y;
  }
  return label.count > 0 ? std::min(height, label.count * style.size * style.line_height) : height;
}

void stack_if_narrow(UiNode& control) {
  if (control.control_width == 0 || control.text.size == 0) return;
  const Rect part = control_part(control);
  const bool label_fits = control.rect.min.x + control_inset + control.words + 5.9f <= part.min.x;
  if (label_fits && part.size().x >= 0.75f * control.control_width) return;
  control.stacked = true;
  control.natural.y = std::max(control.natural.y, control.smallest.y) + stacked_label_ems * control.text_size;
  control.least.y = control.natural.y;
}

}  // namespace

void follow_scrolling(UiView& view) { place_all(view, 1); }

void lay_out(UiView& view, const UiScreen& screen, UiRuler& ruler, const UiTheme& theme) {
  const ViewOptions& options = view.options;
  const int count = static_cast<int>(view.nodes.size());
  UiNode& root = view.nodes[0];
  root.clip = {{0, 0}, screen.size};
  const Rect area = options.safe ? screen.safe : root.clip;
  const auto extent = [&](int axis) {
    return options.fill ? area.size()[axis] : std::min(root.natural[axis], area.size()[axis]);
  };

  for (int index = count - 1; index >= 0; --index) measure_node(view, index, 0, screen);
  set_span(root, 0, 0, extent(0));
  place_all(view, 0);
  for (int index = count - 1; index >= 0; --index) {
    UiNode& node = view.nodes[index];
    if (node.kind == WidgetKind::label) node.natural.y = node.least.y = wrapped_height(view, node, ruler, theme);
    if (node.is_control()) stack_if_narrow(node);
    measure_node(view, index, 1, screen);
  }
  Rect place = anchored(area, options.anchor, {extent(0), extent(1)}, options.offset);
  if (options.safe) place = screen.clear_of_zones(place);
  for (UiNode& node : view.nodes) set_span(node, 0, node.rect.min.x + place.min.x, node.rect.size().x);
  root.rect = place;
  place_all(view, 1);
}

}  // namespace reprise::detail
