#include "look/framing.hpp"

#include <reprise/camera.hpp>

#include "rules/round/round.hpp"
#include "rules/sling/sling.hpp"

namespace slingshot {
namespace {

constexpr float opening_seconds = 1.1f;

void take_in(Rect& area, Vec2 point, float margin) {
  area = {min(area.min, point - margin), max(area.max, point + margin)};
}

/// All of the land beyond the sling's own, with what stands on it.
Rect fort_area(const World& world) {
  const float right = land_bounds(world).max.x + 0.6f;
  Rect area{{right - 18, sea_level}, {right, sea_level + 9}};
  world.each<With<Health>>([&](const Transform& piece) { area.max.y = std::max(area.max.y, piece.position.y + 3.5f); });
  area.max.y = std::min(area.max.y, sea_level + 15);
  area.min.x -= 2;
  return area;
}

Rect field_area(const World& world) {
  Rect area = fort_area(world);
  take_in(area, world.resource<Sling>().rest, 4);
  world.each([&](const Transform& transform, const Bird& bird) {
    if (bird.state == BirdState::waiting) take_in(area, transform.xy(), 1.8f);
  });
  return area;
}

/// `sea_share` of the picture lies under the waterline.
void show_area(World& view, Entity camera, const Rect& area, Vec2 pixels, float sea_share, bool cut) {
  const float height = std::max(area.size().x * pixels.y / pixels.x, (area.max.y - sea_level) / (1 - sea_share));
  const RigPoint point{.position = {area.center().x, sea_level + height * (0.5f - sea_share)},
                       .zoom = view.get<Camera2D>(camera).height / height};
  view.get<CameraRig>(camera) = CameraRig::fixed({point}).smoothed(0.5f).with(&CameraRig::cut, cut);
}

}  // namespace

void spawn_cameras(View& view) {
  view.spawn(Camera2D{}, CameraRig::fixed({RigPoint{}}));
  view.spawn(Camera2D{.order = 1, .viewport = {{0, 0}, {1, close_up_share}}}, CameraRig::fixed({RigPoint{}}),
             CloseUp{});
}

void frame_the_action(View& view, const World& world, Service<Renderer2D> renderer) {
  const Round& round = world.resource<Round>();
  const Sling& sling = world.resource<Sling>();
  const Vec2 pixels = max(Vec2(renderer->size()), Vec2(1));
  const bool upright = pixels.y > 1.2f * pixels.x, split = upright && round.level > 0;
  const float age = seconds_since(world, round.began_step);
  const Rect fort = fort_area(world);

  Rect area = field_area(world);
  const bool opening = age < opening_seconds && !sling.drawn() && !sling.dragging;
  if (!split && round.phase == Phase::playing && (opening || !sling.bird)) area = fort;
  world.each([&](const Transform& transform, const Bird& bird, const Body2D& body) {
    if (bird.state != BirdState::flying || transform.position.x > fort.max.x + 4) return;
    take_in(area, transform.xy() - Vec2(4, 0), 2.5f);
    // Ahead of the bird too, since the camera lags.
    const Vec2 ahead = transform.xy() + max(body.velocity * 0.6f, Vec2(0));
    take_in(area, {std::min(ahead.x, fort.max.x + 3), ahead.y}, 2.5f);
  });
  if (round.level == 0)
    area = Rect::around({area.center().x, sea_level + 6}, {area.size().x + (upright ? 0.f : 3), 12});

  const Entity main = view.query<const CameraRig, Without<CloseUp>>().first();
  const Entity close_up = view.query<const CloseUp>().first();
  const float top = split ? close_up_share : 0;
  const bool cut = age < 0.3f || view.get<Camera2D>(close_up).active != split;
  view.get<Camera2D>(main).viewport = {{0, top}, {1, 1}};
  view.get<Camera2D>(close_up).active = split;
  const float sea_share = upright ? 0.38f : (round.level == 0 ? 0.2f : 0.13f);
  show_area(view, main, area, pixels * Vec2(1, 1 - top), sea_share, cut);
  show_area(view, close_up, fort, pixels * Vec2(1, close_up_share), 0.08f, cut);
}

void hold_the_field(View& view, const World& world, Service<Renderer2D> renderer) {
  const Entity main = view.query<const CameraRig, Without<CloseUp>>().first();
  show_area(view, main, field_area(world), max(Vec2(renderer->size()), Vec2(1)), 0.13f, true);
}

void draw_divider(Overlay& overlay, const World& world) {
  if (!world.view().get<Camera2D>(world.view().query<const CloseUp>().first()).active) return;
  const Vec2 size = overlay.visible().size();
  overlay.line({-9, size.y * close_up_share}, {size.x + 9, size.y * close_up_share}, 6, outlined(palette::paper, 2));
}

}  // namespace slingshot
