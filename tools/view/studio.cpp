#include "view/studio.hpp"

#include <reprise/content/assets.hpp>
#include <reprise/draw3d/shapes.hpp>
#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d.hpp>

#include "commands.hpp"

namespace reprise::tool {
namespace {

constexpr float studio_fov = to_radians(32);
/// In lux, at the model's middle.
constexpr float brightest_own_light = 6;

Quat facing(const Orbit& orbit) { return rotation_from_euler(-orbit.pitch, orbit.yaw, 0); }

float own_light_in(const ModelData& model) {
  const Bounds bounds = bounds_through(model, -1);
  if (bounds.empty()) return 0;
  Pose pose;
  std::vector<Mat4> nodes;
  sample_pose(model, {}, pose);
  place_nodes(model, pose, nodes);
  float lux = 0;
  for (std::size_t place = 0; place < nodes.size(); ++place) {
    if (model.nodes[place].light < 0) continue;
    const ModelLight& light = model.lights[model.nodes[place].light];
    const float away = std::max({distance(Vec3(nodes[place][3]), bounds.center()), length(bounds.size()) / 4, 1e-6f});
    lux += light.kind == ModelLight::Kind::sun ? light.intensity : light.intensity / (away * away);
  }
  return lux;
}

}  // namespace

Studio::Studio() {
  game_.use(Render3D{.quality = Quality::high});
  assets_of(game_).on_warning([](const std::string& warning) { say("warning: " + warning); });
  assets_of(game_).provide("floor", cylinder_geometry(1, 0.01f, 128));
  View& view = game_.start().view();
  view.spawn(Sky{.zenith = "#8fa3c4", .horizon = "#78859c", .ground = "#555c6b", .sun = transparent, .light = 1.7f});
  sun_ = view.spawn(Transform{}, Light3D::sun({0.55f, -0.85f, -0.65f}, 1.3f));
  model_ = view.spawn(Transform{}, Model{.asset = "model"}, ClipMix{});
  floor_ = view.spawn(Transform{}, Mesh::of("floor", {.casts_shadow = false}), Material::standard("#6f7684", 0.95f));
  camera_ = view.spawn(Transform{}, Camera3D{.fov = studio_fov}, PostFx{.tone_map = ToneMap::neutral});
}

float Studio::load(ModelData model) {
  const float share =
      model.lights.empty() ? 1 : brightest_own_light / std::max(own_light_in(model), brightest_own_light);
  for (ModelLight& light : model.lights) light.intensity *= share;
  assets_of(game_).provide("model", std::move(model));
  return share;
}

void Studio::fit(int clip) {
  bounds_ = bounds_through(assets_of(game_).get<ModelData>("model"), clip);
  if (bounds_.empty()) bounds_.add(Vec3(0));
  if (radius() < 1e-6f) bounds_ = {bounds_.min - 1.f, bounds_.max + 1.f};
  // The model comes to the origin, where floats are finest.
  View& view = game_.view();
  const Vec3 size = bounds_.size();
  const float floor_radius = std::max(length(Vec2(size.x, size.z)) * 0.62f, radius() * 0.7f);
  view.get<Transform>(sun_).rotation = rotation_about({0, 1, 0}, home().yaw);
  view.get<Transform>(model_).position = -bounds_.center();
  view.get<Transform>(floor_) = {.position = {0, -size.y / 2 - floor_radius * 0.008f, 0}, .scale = Vec3(floor_radius)};
}

Orbit Studio::home() const {
  const Vec3 size = bounds_.size() / radius();
  if (size.z < 0.1f && size.y > 0.1f) return {.pitch = to_radians(6)};
  if (size.x < 0.1f && size.y > 0.1f) return {.yaw = pi / 2, .pitch = to_radians(6)};
  return {.yaw = to_radians(size.z > 1.5f * size.x ? 55 : 25), .pitch = to_radians(size.y < 0.1f ? 55 : 18)};
}

Vec3 Studio::slide(const Orbit& orbit, Vec2 share) const {
  return facing(orbit) * Vec3(-share.x, share.y, 0) * (2 * tan(studio_fov / 2) * fitting_ / orbit.zoom);
}

const Frame& Studio::frame(IVec2 size, const Rect& stage, const Orbit& orbit, std::span<const ClipSample> samples,
                           bool floor) {
  // Every corner fits as seen from home, so that the distance holds still as the camera goes round.
  const Vec2 slope = tan(studio_fov / 2) * 0.92f * Vec2(stage.size().x / stage.size().y, 1);
  fitting_ = 1.2f * radius();
  for (int corner = 0; corner < 8; ++corner) {
    const Vec3 side = Vec3(corner & 1, corner >> 1 & 1, corner >> 2) - 0.5f;
    const Vec3 seen = inverted(facing(home())) * (side * bounds_.size());
    fitting_ = std::max(fitting_, seen.z + std::max(std::abs(seen.x) / slope.x, std::abs(seen.y) / slope.y));
  }
  const float away = fitting_ / orbit.zoom;
  const Vec3 eye = orbit.shift + facing(orbit) * Vec3(0, 0, away);

  View& view = game_.view();
  view.get<Transform>(camera_) = {eye, facing(orbit)};
  auto& camera = view.get<Camera3D>(camera_);
  camera.viewport = {stage.min / Vec2(size), stage.max / Vec2(size)};
  camera.nearest = away / 40;
  camera.farthest = length(eye) + 4 * radius();
  view.get<Light3D>(sun_).shadow_range = std::max(2 * radius(), length(eye));
  view.get<Mesh>(floor_).options.visible = floor && eye.y > -bounds_.size().y / 2;
  auto& mix = view.get<ClipMix>(model_) = {};
  for (const ClipSample& sample : samples) mix.samples.push_back(sample);

  auto& renderer = game_.service<Renderer2D>();
  renderer.set_size(size);
  game_.step();
  return renderer.frame();
}

}  // namespace reprise::tool
