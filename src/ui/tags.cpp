#include <algorithm>

#include <reprise/render2d/third_dimension.hpp>
#include <reprise/ui/tags.hpp>

#include "ui/brush.hpp"

namespace reprise {
namespace {

bool is_showing(const HealthBar& bar) { return bar.max > 0 && (bar.always || bar.value < bar.max); }

struct TagPainter : detail::UiBrush {
  static constexpr float bar_height = 12, widest_words = 220;

  /// Where the bottom of a tag goes, on top of `below` units of others.
  [[nodiscard]] Vec2 foot(Entity entity, float lift, float below = 0) const {
    if (const auto* third = detail::third_dimension_of(world)) {
      const auto [pixel, pixels_per_metre] = third->to_screen(world, third->drawn_position(holder, entity));
      return (pixel - Vec2(0, lift * pixels_per_metre)) / state.screen.scale - Vec2(0, below);
    }
    const Vec2 up{0, world.space() == Space::pixels2d ? -lift : lift};
    return state.renderer.world_to_screen(world, drawn_pose(holder, entity).at + up) / state.screen.scale -
           Vec2(0, below);
  }
  [[nodiscard]] TextStyle words() const { return bold(state.screen.text(0.75f * theme.text_size)); }
  [[nodiscard]] float bar_room(Entity entity) const {
    const auto* bar = holder.find<HealthBar>(entity);
    return bar != nullptr && is_showing(*bar) ? bar_height + 3 : 0;
  }
  [[nodiscard]] bool in_sight(const Rect& box) const { return box.overlaps({{0, 0}, state.screen.size}); }
  [[nodiscard]] bool is_hidden(Entity entity, const auto& tag) const {
    const auto* third = detail::third_dimension_of(world);
    if (third == nullptr || tag.through_walls) return false;
    const Vec3 point = third->drawn_position(holder, entity) + Vec3(0, tag.lift, 0);
    return third->is_behind_solid(world, point, &holder == &world ? entity : Entity{});
  }

  void paint(Entity entity, const HealthBar& bar) const {
    if (!is_showing(bar)) return;
    const Rect box = Rect::around(foot(entity, bar.lift, bar_height / 2), {bar.width, bar_height});
    const float share = bar.value > 0 ? std::min(bar.value / bar.max, 1.f) : 0;
    const Color usual = share > 0.5f ? theme.colors.good : share > 0.25f ? theme.colors.accent : theme.colors.danger;
    if (in_sight(box) && !is_hidden(entity, bar)) meter(box, share, bar.color.a > 0 ? bar.color : usual);
  }

  void paint(Entity entity, const NameTag& tag) const {
    const TextStyle style = words(), small = bold(0.75f * style.size);
    const float name = std::min(ruler.measure(tag.text, style).x, widest_words) + 20, height = 1.6f * style.size;
    const float badge = tag.badge.empty() ? 0 : ruler.measure(tag.badge, small).x + 10;
    const float icon = tag.icon ? height - 4 : 0;
    Rect box = Rect::around(foot(entity, tag.lift, bar_room(entity) + height / 2), {icon + name + badge, height});
    if (!in_sight(box) || is_hidden(entity, tag)) return;
    const ThemeColors& colors = theme.colors;
    canvas.rounded_rect(box, std::min(theme.radius, height / 2), tag.you ? colors.accent : colors.edge.faded(0.8f));
    if (tag.icon) picture(tag.icon, Rect::at(box.min + Vec2(4, 2), Vec2(icon)));
    box.min.x += icon;
    line(tag.text, Rect::at(box.min + Vec2(10, 0), {name - 20, height}), Align::left, style,
         tag.you ? colors.on_accent : colors.text);
    line(tag.badge, Rect::at(box.min + Vec2(name - 2, 0), {badge, height}), Align::left, small,
         tag.you ? colors.on_accent : colors.dim);
  }

  void paint(Entity entity, const Marker& marker) const {
    constexpr float radius = 16, reach = 35;
    const detail::UiScreen& screen = state.screen;
    const TextStyle style = outlined(words());
    const Vec2 target = foot(entity, 0);
    const float below = bar_room(entity) + (holder.has<NameTag>(entity) ? 1.6f * style.size : 0);
    const float width = std::min(ruler.measure(marker.label, style).x, widest_words);
    const float caption = marker.label.empty() ? 0 : 1.25f * style.size;
    const auto box_at = [&](Vec2 at) {
      const Vec2 half{std::max(reach, width / 2) + 6, reach + 6};
      return Rect{at - half - Vec2(0, caption), at + half};
    };
    Vec2 at = foot(entity, marker.lift, below + reach + 2), heading{0, 1};
    if (!screen.safe.contains(target)) {
      if (!marker.offscreen) return;
      const Vec2 middle = screen.safe.center(), out = abs(target - middle) / max(screen.safe.size() / 2.f, Vec2(1));
      const Vec2 edge = middle + (target - middle) / std::max({out.x, out.y, 1.f});
      at = edge + screen.clear_of_zones(box_at(edge)).min - box_at(edge).min;
      heading = direction(target - at);
    }
    const Color color = marker.color.a > 0 ? marker.color : theme.colors.accent;
    const Paint body{.fill = color, .stroke = theme.colors.edge, .stroke_width = theme.border};
    const Vec2 side = perpendicular(heading) * 14.f;
    canvas.triangle(at + heading * reach, at + heading * 10.f + side, at + heading * 10.f - side, body);
    canvas.circle(at, radius, body);
    if (marker.icon) {
      picture(marker.icon, Rect::around(at, Vec2(1.3f * radius)));
    } else {
      canvas.circle(at, radius / 3, theme.colors.edge);
    }
    const float above = std::max(radius, -heading.y * reach) + 3 + caption / 2;
    line(marker.label, Rect::around(at - Vec2(0, above), {width, caption}), Align::center, style, theme.colors.text);
  }

  const detail::UiState& state;
  const World& world;
  const World& holder;
};

}  // namespace

void detail::UiState::draw_tags(Canvas& canvas, const World& world) {
  if (world.space() == Space::world3d && third_dimension_of(world) == nullptr) return;
  for (const World* holder : std::initializer_list<const World*>{&world, &world.view()}) {
    const TagPainter painter{{canvas, theme, ruler}, *this, world, *holder};
    holder->each([&](Entity entity, const HealthBar& bar, const Transform&) { painter.paint(entity, bar); });
    holder->each([&](Entity entity, const NameTag& tag, const Transform&) { painter.paint(entity, tag); });
    holder->each([&](Entity entity, const Marker& marker, const Transform&) { painter.paint(entity, marker); });
  }
}

void describe(Schema<HealthBar>& schema) { schema.look().needs<Transform, Interpolated>(); }
void describe(Schema<NameTag>& schema) { schema.look().needs<Transform, Interpolated>(); }
void describe(Schema<Marker>& schema) { schema.look().needs<Transform, Interpolated>(); }

template const Type& type_of<HealthBar>();
template const Type& type_of<NameTag>();
template const Type& type_of<Marker>();

}  // namespace reprise
