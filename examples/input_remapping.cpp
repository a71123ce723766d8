// Steer, crouch and hop. Tab opens a map that takes the same keys, and R rebinds the hop to the next key pressed.

#include <reprise/app.hpp>

using namespace reprise;

struct Walker {
  bool reads_map = false;
};

struct MapOpened {
  bool open = false;
};

void walk(World& world, const Input& input, const Time& time) {
  world.each([&](Transform& transform, Walker& walker) {
    transform.move(input.axis("move") * (input.held("crouch") ? 2.f : 6.f) * time.dt);
    if (input.pressed("hop")) {
      transform.move({0, 1});
      world.post(Rumble{.low = 0.8f, .seconds = 0.1f});
    }
    if (input.pressed("map")) {
      walker.reads_map = !walker.reads_map;
      world.post(MapOpened{walker.reads_map});
    }
  });
}

void draw_controls(Overlay& overlay, Service<const Devices> devices) {
  const TextStyle style{.size = 24, .align = Align::top_left};
  overlay.text("Press " + prompt_for(*devices, "hop").text + " to hop", {24, 24}, style);
  overlay.text("R rebinds it", {24, 56}, style);
  float y = 80;
  for (const ControlsRow& row : controls_list(devices->bindings(), devices->last_used())) {
    y += 32;
    overlay.text(row.action, {24, y}, style);
    overlay.text(listed(row.keys), {180, y}, style);
  }
  const TouchLayout& touch = devices->touch();
  if (!touch.shown) return;
  const auto in_pixels = overlay.scope({.scale = overlay.visible().size().y / devices->screen().size.y});
  for (const TouchStick& stick : touch.sticks) {
    overlay.circle(stick.center, stick.radius, "#ffffff30");
    overlay.circle(stick.knob, stick.radius / 2, "#ffffff80");
  }
  for (const TouchButton& button : touch.buttons) {
    overlay.circle(button.center, button.radius, button.held ? Color("#ffffff80") : Color("#ffffff30"));
    overlay.text(button.label, button.center, {.size = button.radius / 2});
  }
}

void rebind_on_r(Devices& devices) {
  devices.intercept([&devices, waiting = false](const DeviceEvent& event) mutable {
    const BindingSlot slot{"hop", DeviceFamily::keyboard};
    const std::optional<PhysicalInput> input = devices.bindings().capture(slot, event);
    if (!input || (!waiting && input != PhysicalInput::key("R"))) return false;
    if (waiting) devices.bindings().rebind(slot, *input, OnConflict::swap);
    waiting = !waiting;
    return true;
  });
}

void define(Game& game) {
  game.use(Actions{
      .map = {Action::axis2d("move", {.keys = "wasd arrows", .pad = "left", .touch = OnTouch::analog_stick}),
              Action::button("hop", {.keys = "Space", .pad = "A", .touch = OnTouch::big_button}),
              Action::button("crouch", {.keys = "C", .pad = "B", .touch = OnTouch::button, .holding = Holding::toggle}),
              Action::button("map", {.keys = "Tab", .pad = "BACK", .touch = OnTouch::corner_button}),
              Action::axis2d("pan", {.keys = "wasd", .pad = "left", .touch = OnTouch::stick, .group = "map"})},
      .groups = {{"map"}}});
  game.use(Render2D{});
  auto& devices = game.service<Devices>();
  game.on([&devices](const MapOpened& map) { devices.set_group("map", map.open); });
  rebind_on_r(devices);
  game.system("walk", Stage::fixed, walk);
  game.system("draw controls", Stage::render, draw_controls);
  game.scene([](World& world) { world.spawn(Walker{}, Shape::circle(0.5f, "#4ee1ff")); });
}

int main(int argc, char** argv) { return run({.name = "input_remapping", .define = define}, argc, argv); }
