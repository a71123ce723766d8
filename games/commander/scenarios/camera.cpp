#include "camera.hpp"

#include <utility>

#include <reprise/lab3d/camera.hpp>
#include <reprise/render3d.hpp>

#include "look/camera/shot.hpp"
#include "look/figures/figures.hpp"
#include "look/look.hpp"
#include "rules/sight/lens.hpp"
#include "rules/sight/tuning.hpp"

namespace commander {
namespace {

/// The frame that has just been shown.
struct Filmed {
  [[nodiscard]] Vec3 ahead() const { return place.rotation * Vec3(0, 0, -1); }
  /// The commander's model, until it tips over to lie on the ground.
  [[nodiscard]] Transform drawn() const {
    const Entity hero = hero_of(world), twin = twin_of(world, hero);
    const bool upright = twin && world.get<Fighter>(hero).alive();
    return upright ? drawn_transform(world.view(), twin) : drawn_transform(world, hero);
  }
  /// From 0 to 1, across and down.
  [[nodiscard]] Vec2 on_screen(Vec3 point) const {
    const Projection3D projection = projection_of(world.view(), camera);
    return projection.world_to_screen(point).value_or(Vec2(-1e6f)) / projection.viewport.size();
  }

  const World& world;
  const ChaseShot& shot;
  const Lens& lens;
  Entity camera;
  const Transform& place;
};

Probe filmed_probe(std::string_view name, std::function<double(const Filmed&)> read) {
  return {"camera." + std::string(name), [read = std::move(read)](const World& world) -> std::optional<double> {
            const View& view = world.view();
            const auto& shot = view.resource<ChaseShot>();
            if (!shot.live || shot.tick != world.time().tick) return {};
            const Entity camera = view.query<With<MainCamera>>().first();
            return read({world, shot, world.resource<Lens>(), camera, view.get<Transform>(camera)});
          }};
}

void add_filmed_point(std::vector<Probe>& probes, const std::string& name, Vec3 (*read)(const Filmed&)) {
  for (int axis = 0; axis < 3; ++axis) {
    probes.push_back(filmed_probe(name + '.' + "xyz"[axis], [=](const Filmed& seen) { return read(seen)[axis]; }));
  }
}

std::vector<Probe> shot_probes() {
  const auto height_on_screen = [](float height) {
    return [height](const Filmed& seen) { return seen.on_screen(seen.drawn().position + Vec3(0, height, 0)).y; };
  };
  const auto from_body = [](const Filmed& seen) { return seen.place.position - seen.drawn().position; };
  std::vector<Probe> probes{
      filmed_probe("frame_seconds", [](const Filmed& seen) { return seen.world.time().frame_dt; }),
      filmed_probe("model_shown",
                   [](const Filmed& seen) {
                     const View& view = seen.world.view();
                     const auto* model = view.find<Model>(twin_of(seen.world, hero_of(seen.world)));
                     return model != nullptr && model->options.visible;
                   }),
      filmed_probe("feet_down", height_on_screen(0)),
      filmed_probe("head_down", height_on_screen(1.8f)),
      filmed_probe("body_across", [](const Filmed& seen) { return seen.on_screen(seen.shot.pivot).x; }),
      filmed_probe("aim_off_middle",
                   [](const Filmed& seen) {
                     return distance(seen.on_screen(seen.world.get<Sight>(hero_of(seen.world)).aim), Vec2(0.5f));
                   }),
      filmed_probe("roll",
                   [](const Filmed& seen) { return to_degrees(asin((seen.place.rotation * Vec3(1, 0, 0)).y)); }),
      filmed_probe("sway", [](const Filmed& seen) { return distance(seen.place.position, seen.shot.eye); }),
      filmed_probe("lag", [](const Filmed& seen) { return length(flat(seen.shot.anchor - seen.drawn().position)); }),
      filmed_probe("range", [=](const Filmed& seen) { return length(flat(from_body(seen))); }),
      filmed_probe("reach", [](const Filmed& seen) { return distance(seen.shot.eye, seen.shot.pivot); }),
      filmed_probe("ground_gap", [](const Filmed& seen) {
        return seen.place.position.y - field_of(seen.world).ground_at(flat(seen.place.position));
      })};
  add_filmed_point(probes, "from_body", from_body);
  return probes;
}

/// The standard bundle's part.
void audit_camera(Drive& drive) {
  if (drive.trace("camera.boom").samples().empty()) return;
  expect_boom_continuous(drive);
  expect_no_uncommanded_turn(drive);
  expect_camera_on_drawn_pose(drive);
  expect_eye_clear(drive);
}

Script play_in_sight(Drive& drive, const Playing& playing) {
  co_await playing(drive);
  expect_subject_in_sight(drive);
}

}  // namespace

void add_camera_probes(Book& book) {
  std::vector<Probe>& probes = book.probes;
  add_filmed_point(probes, "subject", [](const Filmed& seen) { return seen.shot.subject.position; });
  add_filmed_point(probes, "anchor", [](const Filmed& seen) { return seen.shot.anchor; });
  add_filmed_point(probes, "pivot", [](const Filmed& seen) { return seen.shot.pivot; });
  add_filmed_point(probes, "free_eye", [](const Filmed& seen) { return seen.shot.free_eye; });
  add_filmed_point(probes, "eye", [](const Filmed& seen) { return seen.place.position; });
  add_filmed_point(probes, "free_target", [](const Filmed& seen) {
    return seen.shot.free_eye + seen.ahead() * (seen.lens.frame.back + seen.lens.frame.look_distance);
  });
  add_filmed_point(probes, "target", [](const Filmed& seen) { return seen.world.get<Sight>(hero_of(seen.world)).aim; });

  const auto add = [&](std::string_view name, std::function<double(const Filmed&)> read) {
    probes.push_back(filmed_probe(name, std::move(read)));
  };
  add("boom", [](const Filmed& seen) { return seen.shot.boom; });
  add("free_boom", [](const Filmed& seen) { return distance(seen.shot.free_eye, seen.shot.pivot); });
  add("obstructed", [](const Filmed& seen) { return seen.shot.obstructed; });
  add("buried", [](const Filmed& seen) { return field_of(seen.world).clearance(seen.shot.pivot).distance < 0; });
  add("lift", [](const Filmed& seen) { return seen.shot.lift; });
  add("clearance", [](const Filmed& seen) { return field_of(seen.world).clearance(seen.place.position).distance; });
  add("sees_subject", [](const Filmed& seen) {
    const Vec3 chest = seen.drawn().position + Vec3(0, sight_tuning::pivot_height, 0);
    return field_of(seen.world).in_sight(seen.place.position, chest);
  });
  add("fov", [](const Filmed& seen) { return to_degrees(seen.world.view().get<Camera3D>(seen.camera).fov); });
  add("yaw", [](const Filmed& seen) { return to_degrees(yaw_of(flat(seen.ahead()))); });
  add("pitch", [](const Filmed& seen) { return to_degrees(atan2(seen.ahead().y, length(flat(seen.ahead())))); });
  add("turns_asked",
      [](const Filmed& seen) { return seen.shot.turns_asked + seen.world.view().resource<CameraGlide>().frames; });
  add("glide", [](const Filmed& seen) { return seen.world.view().resource<CameraGlide>().progress; });
  add("framing", [](const Filmed& seen) { return static_cast<int>(seen.lens.framing); });
  add("close", [](const Filmed& seen) { return seen.lens.close; });
  add("framing_changes", [](const Filmed& seen) { return seen.lens.framing_changes; });
  add("pose_offset", [](const Filmed& seen) { return distance(seen.shot.subject.position, seen.drawn().position); });
  add("pose_turn", [](const Filmed& seen) {
    const Vec3 forward{0, 0, -1};
    return to_degrees(angle_between(seen.shot.subject.rotation * forward, seen.drawn().rotation * forward));
  });
  probes.push_back(hero_probe("camera.locked",
                              [](const World& world, Entity hero) { return world.get<Sight>(hero).locked ? 1 : 0; }));
}

Scenario& add_shot(Book& book, std::string id, std::string claim, Staging staging, Playing playing) {
  Scenario& scenario = book.add(std::move(id), std::move(claim), std::move(staging),
                                [playing = std::move(playing)](Drive& drive) { return play_in_sight(drive, playing); });
  scenario.probes = shot_probes();
  scenario.size = {640, 360};
  return scenario;
}

void add_camera_scenarios(Book& book) {
  add_camera_probes(book);
  book.audits.emplace_back(audit_camera);
  for (const auto add : {add_boom_scenarios, add_framing_scenarios, add_comfort_scenarios, add_lock_scenarios})
    add(book);
}

}  // namespace commander
