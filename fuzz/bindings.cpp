// An action's binding, as three lines (keys, mouse, pad). One that is accepted can be played with the same bytes.
// Bytes with a brace in them are imported as exported bindings instead.

#include <sstream>

#include <reprise/input.hpp>

#include "fuzz.hpp"

using namespace reprise;
using namespace reprise::fuzz;

namespace {

DeviceEvent event_from(u8 kind, u8 detail) {
  const bool down = kind >= 128;
  const int pad = kind / 8 % 3;
  switch (kind % 8) {
    case 0:
      return KeyEvent{Key{detail}, down};
    case 1:
      return MouseButtonEvent{static_cast<MouseButton>(detail % 5), down};
    case 2:
      return MouseMoveEvent{Vec2(kind, detail), Vec2(detail, -kind)};
    case 3:
      return WheelEvent{detail % 5 - 2};
    case 4:
      return PadConnectionEvent{pad, down};
    case 5:
      return PadButtonEvent{pad, static_cast<PadButton>(detail % 16), down};
    case 6:
      return PadAxisEvent{pad, static_cast<PadAxis>(detail % 6), static_cast<float>(detail) / 127.5f - 1};
    default:
      if (detail % 8 != 0) return TouchEvent{pad, static_cast<TouchPhase>(detail / 8 % 4), Vec2(kind, detail) * 5.f};
      return FocusLostEvent{};
  }
}

void import_bindings(std::string_view json) {
  Game game({.transforms = false});
  game.use(Actions{{Action::button("jump", {.keys = "Space"}), Action::axis2d("move", {.keys = "wasd", .pad = "left"}),
                    Action::axis("turn", {.pad = "triggers"}), Action::button("pause", {.remappable = false})}});
  auto& devices = game.service<Devices>();
  devices.import_bindings(json);
  const std::string exported = devices.export_bindings();
  require(devices.import_bindings(exported).empty(), "what was exported imports whole");
  require(devices.export_bindings() == exported, "and exports the same");
}

}  // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(u8* data, std::size_t size, std::size_t capacity, unsigned seed) {
  constexpr std::array valid{
      "Space Shift F1\nleft wheel_up\nA RT right_up\n", "A D\n\nleft_y triggers\n", "wasd arrows\n\nright dpad\n",
      R"({"version":1,"actions":{"jump":{"keyboard":["J","mouse_left"],"toggle":true},"pause":{"pad":[]}}})",
      R"({"version":1,"actions":{"move":{"pad.stick":["right_stick"]},"turn":{"pad.positive":["RB"]}}})"};
  return mutate_from(bytes_of(valid[seed % valid.size()]), data, size, capacity, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const u8* data, std::size_t size) {
  const std::string text(data, data + size);
  if (text.find('{') != std::string::npos) {
    import_bindings(text);
    return 0;
  }
  std::istringstream lines(text);
  Binding binding;
  for (std::string* line : {&binding.keys, &binding.mouse, &binding.pad}) std::getline(lines, *line);

  for (const ActionKind kind : {ActionKind::pointer, ActionKind::axis, ActionKind::axis2d}) {
    binding.touch = kind == ActionKind::pointer ? OnTouch::none : OnTouch::stick;
    Game game({.transforms = false});
    if (!accepts([&] { game.use(Actions{{Action{"it", kind, binding}}, 1 + static_cast<int>(size % 2)}); })) continue;
    auto& devices = game.service<Devices>();
    for (std::size_t at = 1; at < std::min<std::size_t>(size, 100); at += 2) {
      devices.handle(event_from(data[size - at], data[size - at - 1]));
    }
    devices.handle(FocusLostEvent{});
    Record record;
    for (int tick = 0; tick < 202; ++tick) game.gather(record);
    require(record.value(1) == 0, "losing focus lets go");
  }
  return 0;
}
