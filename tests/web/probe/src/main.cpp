// A game that prints what the browser tells it, for the tests in the folder above.

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/save.hpp>

using namespace reprise;

namespace {

struct Tally {
  int jumps = 0;
};

std::string words_for(const KeyEvent& event) { return fmt::format("key {} {}", key_label(event.key), event.down); }
std::string words_for(const MouseButtonEvent& event) {
  return fmt::format("button {} {}", static_cast<int>(event.button), event.down);
}
std::string words_for(const MouseMoveEvent& event) {
  return fmt::format("move {} {}", event.position.x, event.position.y);
}
std::string words_for(const WheelEvent& event) { return fmt::format("wheel {}", event.notches); }
std::string words_for(const PadConnectionEvent& event) { return fmt::format("pad {} {}", event.pad, event.connected); }
std::string words_for(const PadButtonEvent& event) {
  return fmt::format("pad button {} {}", static_cast<int>(event.button), event.down);
}
std::string words_for(const PadAxisEvent& event) {
  return fmt::format("pad axis {} {}", static_cast<int>(event.axis), event.value);
}
std::string words_for(const TouchEvent& event) {
  return fmt::format("touch {} {} {}", static_cast<int>(event.phase), event.position.x, event.position.y);
}
std::string words_for(const TextEvent& event) { return fmt::format("text {}", event.text.view()); }
std::string words_for(const FocusLostEvent&) { return "blur"; }

// libc++'s would give a double.
static_assert(std::is_same_v<decltype(pow(1.f, 2) + pow(2, 1.f) + atan2(1.f, 2) + sin(1.f)), float>);

void jump(World& world, Tally& tally, const Input& input) {
  if (!input.pressed("jump")) return;
  ++tally.jumps;
  world.post(Rumble{.low = 1, .high = 0.25f});
  play_sound(world, "coin");
}

void define(Game& game) {
  game.use(Actions{{Action::button("jump", {.keys = "Space", .pad = "A"}),
                    Action::pointer("look", {.mouse = "right", .lock = true})}});
  // So long a pause that only the page's hiding writes it.
  game.use(Render2D{}, Audio{}, Save<Tally>{.pause_seconds = 600}, SaveService<Preferences>{});
  fmt::print("reduced motion {}\n", preferences_of(game).reduced_motion);
  game.system("jump", Stage::fixed, jump);

  auto& devices = game.service<Devices>();
  devices.lock().on_lost([] { fmt::print("lock lost\n"); });
  devices.intercept([&devices, &preferences = preferences_of(game)](const DeviceEvent& event) {
    const std::string words = std::visit([](const auto& each) { return words_for(each); }, event);
    fmt::print("{}\n", words);
    if (words == "key F2 true") devices.set_typing(!devices.typing());
    if (words == "key F4 true") preferences.fullscreen = !preferences.fullscreen;
    if (words == "key M true") preferences.reduced_motion = !preferences.reduced_motion;
    if (words == "key K true") __builtin_trap();
    if (words == "key P true") devices.lock().open_panel("map");
    if (words == "key C true") devices.lock().close_panel("map");
    return false;
  });

  const auto draw = [&devices, last = std::make_shared<std::string>()](Canvas& canvas, const Tally& tally) {
    canvas.circle({}, 2, "#ff0000");
    canvas.text("Probe", {0, 3});
    const TouchScreen& screen = devices.screen();
    const std::string state = fmt::format("jumps {}; locked {}; unsupported {}; screen {} {}; safe {} {};", tally.jumps,
                                          devices.lock().locked(), devices.lock().unsupported(), screen.size.x,
                                          screen.size.y, screen.safe.top, screen.safe.left);
    if (state != *last) fmt::print("{}\n", *last = state);
  };
  game.system("draw", Stage::render, draw);
}

}  // namespace

int main(int argc, char** argv) {
  return run({.name = "probe", .title = "<i>Probe</i>", .define = define}, argc, argv);
}
