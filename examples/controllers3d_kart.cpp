// Race three rivals. Drive with WASD, or a pad's triggers and stick. Drifting (Space, A) fills the boost (Shift, B).
// Click to look around with the mouse. Try it with --bot, and --set laps=1.

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/camera3d.hpp>
#include <reprise/controllers3d.hpp>
#include <reprise/feel3d.hpp>
#include <reprise/render3d.hpp>
#include <reprise/ui.hpp>

using namespace reprise;

constexpr Color red = "#e8402f", chalk = "#f6f1e4", coal = "#22222e", amber = "#ffb627";
constexpr std::array<Color, 4> liveries{"#2f8fff", "#a55cf0", amber, red};
constexpr float half_width = 6.5f, countdown_seconds = 3, ramp_angle = 2.35f;
constexpr Vec3 upward{0, 1, 0};

struct Race {
  int laps = 3;
};
void describe(Schema<Race>& schema) { schema.field(&Race::laps).range(1, 99); }

struct Racer {
  /// Radians round the middle of the circuit, from the line.
  float progress = 0;
  float lane = 0;
  float top_speed = 0;
  float boost = 0.4f;
  float seconds = 0;
  float stuck_seconds = 0;
  bool finished = false;
  Color livery;
};

// The circuit is a distance from its middle for each angle, so a place's own angle says how far round it is.
Vec3 centre_line(float angle) {
  const Vec2 spot = from_angle(angle) * (58 + 11 * sin(2 * angle) + 10 * cos(3 * angle + 1));
  return {spot.x, 0, spot.y};
}
/// Its -z is the way to go.
Transform on_track(float angle, float across, float height = 0) {
  const Vec3 ahead = centre_line(angle + 0.01f) - centre_line(angle - 0.01f);
  const Quat heading = rotation_about(upward, atan2(-ahead.x, -ahead.z));
  return {centre_line(angle) + heading * Vec3(across, height, 0), heading};
}
float off_centre(Vec3 place) {
  const Transform nearest = on_track(atan2(place.z, place.x), 0);
  return abs(dot(place - nearest.position, nearest.rotation * Vec3(1, 0, 0)));
}

Geometry road() {
  Geometry made;
  constexpr int pieces = 200;
  for (int piece = 0; piece < pieces; ++piece) {
    const auto strip = [&](float left, float right, float height, Color color) {
      for (const IVec2 corner : {IVec2(0, 0), {1, 0}, {1, 1}, {0, 0}, {1, 1}, {0, 1}}) {
        made.positions.push_back(
            on_track(static_cast<float>(piece + corner.y) * tau / pieces, corner.x == 0 ? left : right, height)
                .position);
        made.normals.push_back(upward);
        made.colors.push_back(color);
      }
    };
    strip(-half_width, half_width, 0.02f, piece % 8 < 4 ? Color("#55566a") : Color("#505165"));
    for (const float edge : {-half_width - 1.1f, half_width})
      strip(edge, edge + 1.1f, 0.02f, piece % 2 == 0 ? red : chalk);
    for (const float edge : {-half_width - 2.3f, half_width + 1.1f}) strip(edge, edge + 1.2f, 0.02f, "#e2c384");
    if (piece % 4 < 2) strip(-0.12f, 0.12f, 0.04f, chalk);
  }
  return made;
}

void build_scenery(World& world, View& view) {
  const auto prop = [&](const Transform& place, const Mesh& mesh, Color color) {
    view.spawn(place, mesh, Material::standard(color, 0.9f));
  };
  view.spawn(Sky::day(), Fog::linear(90, 520), Light3D::sun({-0.6f, -0.8f, 0.35f}, 1.7f, "#ffeccc"));
  prop({}, Mesh::plane(1200, 1200, {.casts_shadow = false}), "#4c9c34");
  prop({}, Mesh::of("road", {.casts_shadow = false}), {});
  Random random(5);
  for (int tree = 0; tree < 240; ++tree) {
    const Vec2 spot = from_angle(static_cast<float>(tree)) * random.between(10, 125);
    const float size = random.between(1.6f, 2.8f);
    if (off_centre({spot.x, 0, spot.y}) < 16 || (spot.x > 60 && abs(spot.y) < 22)) continue;
    const Color leaves = random.pick(std::array<Color, 4>{"#2c8a4b", "#3fa046", "#1f7450", "#e8912d"});
    prop(Transform::at(spot.x, 1, spot.y), Mesh::box({0.6f, 2, 0.6f}), "#7a4d2b");
    for (const float tier : {1.f, 0.7f})
      prop({{spot.x, size * (4.2f - 2.6f * tier), spot.y}, no_rotation, Vec3(size * tier)}, Mesh::cone(1, 2), leaves);
  }
  for (int peak = 0; peak < 22; ++peak) {
    const Vec2 spot = from_angle(static_cast<float>(peak) * tau / 22) * random.between(260, 330);
    const float height = random.between(45, 100);
    prop(Transform::at(spot.x, height / 2, spot.y), Mesh::cone(height, height), "#5f86a8");
    prop(Transform::at(spot.x, height * 0.86f, spot.y), Mesh::cone(height * 0.3f, height * 0.3f), chalk);
  }
  for (int board = 0; board < 48; ++board) {
    const Transform place = on_track(static_cast<float>(board) * tau / 48, -11.5f, 0.5f);
    world.spawn(place, Collider3D::box({0.3f, 1, 5}, {.friction = 0}), Mesh::box({0.3f, 1, 5}),
                Material::standard(board % 2 == 0 ? liveries[0] : chalk));
  }

  // The line, its gantry, and a stand full of people.
  const Transform line = on_track(0, 0);
  const auto by_line = [&](float x, float y, float z) {
    return Transform{line.position + line.rotation * Vec3(x, y, z), line.rotation};
  };
  for (int square = 0; square < 34; ++square) {
    const int column = square / 2 - 8, row = square % 2;
    const Color color = (column + row) % 2 == 0 ? chalk : coal;
    prop(by_line(static_cast<float>(column), 6.5f + static_cast<float>(row), 0), Mesh::box({1, 1, 0.4f}), color);
    if (abs(column) < 7)
      prop(by_line(static_cast<float>(column), 0, static_cast<float>(row)), Mesh::box({1, 0.1f, 1}), color);
  }
  for (const float x : {-9.f, 9.f})
    world.spawn(by_line(x, 4.2f, 0), Collider3D::box({1, 8.4f, 1}), Mesh::box({1, 8.4f, 1}), Material::standard(red));
  for (const float tier : {1.f, 2.f, 3.f, 4.f}) {
    prop(by_line(-14 - tier * 1.5f, tier / 2, -4), Mesh::box({1.5f, tier, 24}), chalk);
    for (int seat = -15; seat < 8; ++seat) {
      prop(by_line(-14 - tier * 1.5f, tier + 0.45f, static_cast<float>(seat)), Mesh::box({0.5f, 0.9f, 0.6f}),
           random.pick(liveries));
      prop(by_line(-14 - tier * 1.5f, tier + 1.1f, static_cast<float>(seat)), Mesh::box(Vec3(0.4f)), "#e9b48a");
    }
  }
}

Entity spawn_kart(World& world, const Racer& racer) {
  const Entity kart =
      world.spawn(on_track(racer.progress, racer.lane, 0.5f), ArcadeVehicle::kart(), racer, Interpolated3D{});
  for (int index = 0; index < 4; ++index) {
    const Entity wheel =
        world.spawn(VehicleWheel{index}, Mesh::cylinder(0.28f, 0.32f), Material::standard(coal), ChildOf{kart});
    world.spawn(Mesh::box({0.24f, 0.34f, 0.24f}), Material::standard(chalk), ChildOf{wheel});
  }
  const auto part = [&](Vec3 at, const Mesh& mesh, Color color, float pitch = 0) {
    world.spawn(Transform{at, rotation_about({1, 0, 0}, pitch)}, mesh, Material::standard(color, 0.35f), ChildOf{kart});
  };
  part({0, -0.18f, 0}, Mesh::box({1.35f, 0.2f, 0.85f}), racer.livery);
  part({0, -0.05f, -0.1f}, Mesh::capsule(0.3f, 2), racer.livery, pi / 2);
  part({0, -0.25f, -1.15f}, Mesh::box({1.4f, 0.08f, 0.3f}), chalk);
  part({0, 0.45f, 0.95f}, Mesh::box({1.35f, 0.06f, 0.36f}), racer.livery, -0.25f);
  part({0, 0.3f, 0.2f}, Mesh::capsule(0.25f, 0.7f), chalk);
  part({0, 0.8f, 0.15f}, Mesh::sphere(0.27f), racer.livery);
  part({0, 0.81f, 0.04f}, Mesh::sphere(0.2f), coal);
  for (const float x : {-0.3f, 0.3f}) {
    part({x, 0.2f, 0.88f}, Mesh::box({0.05f, 0.5f, 0.16f}), coal);
    part({x, -0.05f, 0.95f}, Mesh::cylinder(0.09f, 0.4f), "#b8bcc8", pi / 2);
  }
  return kart;
}

void set_up(World& world, View& view) {
  world.spawn(Transform::at(0, -1), Collider3D::box({400, 2, 400}));
  Transform ramp = on_track(ramp_angle, 0, 0.35f);
  ramp.rotation = ramp.rotation * rotation_about({1, 0, 0}, 0.2f);
  const Entity jump =
      world.spawn(ramp, Collider3D::box({7, 0.5f, 6.5f}), Mesh::box({7, 0.5f, 6.5f}), Material::standard(amber));
  for (const float z : {-2.f, 0.f, 2.f})
    world.spawn(Transform::at(0, 0, z), Mesh::box({7.04f, 0.54f, 0.7f}), Material::standard(coal), ChildOf{jump});
  build_scenery(world, view);

  Entity kart;
  for (int place = 0; place < 4; ++place) {
    const auto back = static_cast<float>(place);
    kart = spawn_kart(world, {.progress = -0.07f - 0.045f * back,
                              .lane = place % 2 == 0 ? -2.f : 2.f,
                              .top_speed = place == 3 ? 22 : 21 - back * 0.7f,
                              .livery = liveries[place]});
  }
  world.add(kart, Intent3DFromInput{.lowest_pitch = -0.6f, .highest_pitch = 0.1f}, Gaze{}, Label{"player"});
  view.spawn(CameraRig3D::chase(kart, 5.5f), Camera3D{.nearest = 0.3f}, PostFx::polished());
}

/// What a driver does, who aims a little way up the road.
Intent3D driving(const World& world, Entity kart) {
  const auto& racer = world.get<Racer>(kart);
  const auto& place = world.get<Transform>(kart);
  const Vec3 aim = on_track(racer.progress + 12 / length(centre_line(racer.progress)), racer.lane).position;
  const Vec3 seen = inverted(place.rotation) * (aim - place.position);
  const float turn = atan2(seen.x, -seen.z), speed = world.get<ArcadeVehicle>(kart).speed;
  return {.move = {clamp(turn * 3, -1, 1), 1}, .brake = abs(turn) > 0.3f && speed > 14, .boost = abs(turn) < 0.1f};
}

void race(World& world, const Race& rules, const Time& time) {
  if (time.now < countdown_seconds + 0.5 && time.step % 60 == 1)
    play_sound(world, time.now < countdown_seconds ? "countdown" : "go");
  world.each([&](Entity kart, Racer& racer, ArcadeVehicle& car, Intent3D& intent, const Transform& place) {
    if (racer.finished || !world.has<Intent3DFromInput>(kart)) intent = driving(world, kart);
    if (time.now < countdown_seconds) intent = {.move = {intent.move.x, 0}};
    racer.progress += angle_delta(racer.progress, atan2(place.position.z, place.position.x));
    if (!racer.finished && time.now >= countdown_seconds) racer.seconds += time.dt;
    if (!racer.finished && racer.progress >= tau * static_cast<float>(rules.laps)) {
      racer.finished = true;
      burst(world, "confetti", kart, {.scale = 2});
    }

    intent.boost = intent.boost && racer.boost > 0;
    racer.boost = clamp01(racer.boost + (intent.boost ? -0.5f : car.drift * abs(car.slip) * 0.08f) * time.dt);
    const float wide = off_centre(place.position);
    const bool on_grass = wide > half_width + 1.5f;
    car.top_speed = on_grass ? 10 : racer.top_speed;
    car.coasting = on_grass ? 18 : 4;
    racer.stuck_seconds = intent.move.y > 0.5f && !intent.brake && car.speed < 1 ? racer.stuck_seconds + time.dt : 0;
    if (wide > 15 || racer.stuck_seconds > 2) {
      racer.stuck_seconds = 0;
      world.get<Transform>(kart) = on_track(racer.progress, 5, 0.6f);
      world.get<Body3D>(kart).velocity = {};
      teleport(world, kart);
    }
  });
}

// The Gaze is the driver's glance, which comes back to the road.
void settle_glance(Query<Gaze> gazes, const Time& time) {
  gazes.each([&](Gaze& gaze) { gaze = {damp(gaze.yaw, 0, 2.5f, time.dt), damp(gaze.pitch, 0, 2.5f, time.dt)}; });
}

void kick_up(World& world, Reader<CollisionHit3D> hits) {
  for (const CollisionHit3D hit : hits) {
    if (hit.speed < 3) continue;
    burst(world, "sparks", hit.point);
    play_sound(world, "impact", {.at = hit.point});
    if (world.has<Gaze>(hit.a) || world.has<Gaze>(hit.b)) shake(world, 0.3f);
  }
  world.each([&](const ArcadeVehicle& car, const Intent3D& intent, const Transform& place) {
    for (const int back : {2, 3}) {
      if (car.drift < 0.5f || !car.wheels[back].ground) continue;
      burst(world,
            {.count = 1,
             .speed = {0.5f, 1.5f},
             .size = {0.25f, 0.4f},
             .end_size = 3,
             .colors = {"#ffffff90"},
             .fade = 0.9f,
             .softness = 0.7f},
            car.wheels[back].contact);
    }
    if (intent.boost)
      burst(world, "sparks", place.position + place.rotation * Vec3(0, 0, 1), {.count = 2, .scale = 0.6f});
  });
}

void follow_glance(const World& world, View& view, Sounds& sounds) {
  const auto& gaze = world.get<Gaze>(world.named("player"));
  view.each([&](CameraRig3D& rig) {
    rig.yaw = gaze.yaw;
    rig.pitch = gaze.pitch - 0.2f;
  });
  sounds.music("action");
}

void draw_map(const World& world, Canvas& canvas, const Rect& box) {
  const auto on_map = [&](Vec3 place) { return box.center() + Vec2(place.x, place.z) * box.size() / 170.f; };
  std::array<Vec2, 65> outline{};
  for (int point = 0; point <= 64; ++point) outline[point] = on_map(centre_line(static_cast<float>(point) * tau / 64));
  canvas.polyline(outline, box.size().x * 0.07f, {.fill = coal});
  canvas.polyline(outline, box.size().x * 0.035f, {.fill = chalk});
  const auto mark = [&](Entity kart, float size) {
    canvas.circle(on_map(world.get<Transform>(kart).position), box.size().x * size,
                  {.fill = world.get<Racer>(kart).livery, .stroke = coal, .stroke_width = 2});
  };
  world.each<With<Racer>>([&](Entity kart) { mark(kart, 0.04f); });
  mark(world.named("player"), 0.06f);
}

void standings(Ui& ui) {
  const World& world = ui.world();
  const auto& own = world.get<Racer>(world.named("player"));
  int ahead = 0;
  world.each([&](const Racer& other) {
    ahead += (own.finished ? other.seconds < own.seconds : other.progress > own.progress) ? 1 : 0;
  });
  const int laps = world.resource<Race>().laps, lap = std::clamp(static_cast<int>(own.progress / tau) + 1, 1, laps);
  ui.label(std::array{"1st", "2nd", "3rd", "4th"}[ahead], {.size = 56, .color = amber, .bold = true, .outline = true});
  ui.label(fmt::format("Lap {} / {}\n{:.2f} s", lap, laps, own.seconds), {.size = 24, .bold = true, .outline = true});
}

void dials(Ui& ui) {
  const Entity kart = ui.world().named("player");
  ui.custom({.w = 150, .h = 150},
            [world = &ui.world()](Canvas& canvas, const Rect& box) { draw_map(*world, canvas, box); });
  ui.label(fmt::format("{:.0f} km/h", abs(ui.world().get<ArcadeVehicle>(kart).speed) * 3.6f),
           {.size = 26, .bold = true, .align = Across::center, .outline = true});
  ui.bar(ui.world().get<Racer>(kart).boost, {.color = amber});
}

void banner(Ui& ui) {
  const double left = countdown_seconds - ui.world().time().now;
  const auto key = [&](const char* action) { return prompt_for(ui.service<const Devices>(), action).text; };
  const LabelOptions large{.size = 80, .bold = true, .align = Across::center, .outline = true};
  if (ui.world().get<Racer>(ui.world().named("player")).finished) ui.label("Finish!", large);
  if (left > -1) ui.label(left > 0 ? fmt::format("{}", std::ceil(left)) : "Go!", large);
  if (left > 0) ui.label(fmt::format("{}: drift   {}: boost", key("brake"), key("boost")), {.outline = true});
}

void define(Game& game) {
  game.settings<Race>();
  game.use(Actions{
      {Action::axis("move", {.keys = "A D Left Right", .pad = "left_x"}),
       Action::axis("throttle", {.keys = "S W Down Up", .pad = "triggers"}),
       Action::button("brake", {.keys = "Space", .pad = "A"}), Action::button("boost", {.keys = "Shift", .pad = "B"}),
       Action::pointer("look", {.mouse = "left", .lock = true}), Action::axis2d("turn", {.pad = "right"})}});
  game.use(Physics3D{}, Controllers3D{}, Render3D{}, Cameras3D{}, Feel3D{}, Audio{}, UI{});
  assets_of(game).provide("road", road());
  game.scene(set_up);
  game.system("race", Stage::fixed, race);
  game.system("glance", Stage::fixed, settle_glance);
  game.system("kick_up", Stage::fixed, kick_up).after("physics3d");
  game.system("follow", Stage::update, follow_glance);
  views_of(game).add("standings", standings, {.anchor = Align::top_left});
  views_of(game).add("dials", dials, {.anchor = Align::bottom_right});
  views_of(game).add("banner", banner, {.anchor = Align::top});
}

void bot(const World& world, Controls& controls, Random&) {
  const Intent3D wanted = driving(world, world.named("player"));
  controls.set_value("move", wanted.move.x);
  controls.set_value("throttle", wanted.move.y);
  controls.hold("brake", wanted.brake);
  controls.hold("boost", wanted.boost);
}

Outcome outcome(const World& world) {
  const auto& own = world.get<Racer>(world.named("player"));
  bool beaten = false;
  world.each([&](const Racer& other) { beaten = beaten || other.seconds < own.seconds; });
  return !own.finished ? Outcome::none : beaten ? Outcome::lost : Outcome::won;
}

Program program() {
  return {.name = "kart", .space = Space::world3d, .define = define, .bot = bot, .outcome = outcome};
}

int main(int argc, char** argv) { return run(program(), argc, argv); }
