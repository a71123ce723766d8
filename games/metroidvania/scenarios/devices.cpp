// One routine, played on the keyboard, the D-pad and the stick. Each is compared with the same played as actions.

#include <array>

#include "lab.hpp"

namespace metroidvania {
namespace {

enum class Device : u8 { keyboard, dpad, stick };

struct Control {
  const char* action;
  const char* key;
  PadButton button;
};

constexpr std::array<Control, 8> controls{{{"jump", "Space", PadButton::a},
                                           {"dash", "LeftShift", PadButton::rb},
                                           {"melee", "J", PadButton::x},
                                           {"ranged", "K", PadButton::lt},
                                           {"grapple", "L", PadButton::rt},
                                           {"guard", "I", PadButton::lb},
                                           {"power", "U", PadButton::y},
                                           {"heal", "H", PadButton::b}}};

/// A direction and at most one button, held for so many ticks.
struct Beat {
  IVec2 way;
  std::string_view action;
  int ticks;
};

constexpr std::array<Beat, 20> routine{
    {{{1, 0}, "", 12},       {{1, 1}, "", 14},      {{0, 0}, "", 20},       {{0, 0}, "melee", 24},
     {{0, -1}, "melee", 40}, {{0, 0}, "jump", 14},  {{-1, 0}, "dash", 40},  {{1, -1}, "ranged", 20},
     {{1, 0}, "", 20},       {{0, 0}, "guard", 30}, {{0, 0}, "", 40},       {{0, 0}, "grapple", 12},
     {{0, 0}, "melee", 20},  {{1, 0}, "", 2},       {{1, -1}, "melee", 40}, {{0, 0}, "power", 50},
     {{0, 0}, "", 10},       {{0, 0}, "heal", 60},  {{-1, -1}, "jump", 20}, {{0, 0}, "", 40}}};

void set_button(Drive& drive, Device device, const Control& control, bool down) {
  if (device == Device::keyboard) return drive.device(KeyEvent{key_named(control.key), down});
  if (control.button != PadButton::lt && control.button != PadButton::rt) {
    return drive.device(PadButtonEvent{0, control.button, down});
  }
  const PadAxis trigger = control.button == PadButton::lt ? PadAxis::left_trigger : PadAxis::right_trigger;
  drive.device(PadAxisEvent{0, trigger, down ? 1.f : 0});
}

void set_way(Drive& drive, Device device, IVec2 was, IVec2 way) {
  if (device == Device::stick) {
    // Neither fully over nor true, as a thumb holds it. The right stick does nothing.
    const Vec2 lean = rotated(direction(Vec2(way)), 0.2f) * 0.8f;
    drive.device(PadAxisEvent{0, PadAxis::left_x, lean.x});
    drive.device(PadAxisEvent{0, PadAxis::left_y, lean.y});
    drive.device(PadAxisEvent{0, PadAxis::right_x, -lean.x});
    return;
  }
  const auto set = [&](int axis, int side, const char* key, PadButton button) {
    const bool held = way[axis] == side;
    if (held != (was[axis] == side)) set_button(drive, device, {"", key, button}, held);
  };
  set(0, -1, "A", PadButton::left);
  set(0, 1, "D", PadButton::right);
  set(1, -1, "W", PadButton::up);
  set(1, 1, "S", PadButton::down);
}

/// All that the routine changes.
u64 result_of(const World& world) {
  Hasher result;
  result.add(hash_of(world.resource<Tally>()));
  result.add(hash_of(world.get<Energy>(hero_of(world))));
  world.each([&](const Transform& transform, const Combatant& body) {
    result.add(hash_of(transform));
    result.add(hash_of(body));
  });
  return result.value();
}

u64 result_as_actions(const Game& game) {
  Game copy = game.fork();
  Controls hands(game.service<const ActionMap>());
  Record record;
  record.values.resize(copy.channels().size());
  for (const Beat& beat : routine) {
    hands.set_axis("move", Vec2(beat.way));
    for (const Control& control : controls) hands.hold(control.action, beat.action == control.action);
    for (int tick = 0; tick < beat.ticks; ++tick) {
      hands.write(record);
      copy.tick(record);
    }
    // So that the same button in the next beat is a new press.
    for (const Control& control : controls) hands.release(control.action);
    hands.write(record);
    copy.tick(record);
  }
  return result_of(copy.world());
}

Script play_routine(Play play, Device device) {
  const u64 wanted = result_as_actions(play.drive.game());
  if (device != Device::keyboard) play.drive.device(PadConnectionEvent{0, true});
  IVec2 way{};
  for (const Beat& beat : routine) {
    set_way(play.drive, device, std::exchange(way, beat.way), beat.way);
    const Control* control = std::ranges::find(controls, beat.action, &Control::action);
    if (control != controls.end()) set_button(play.drive, device, *control, true);
    co_await play.drive.ticks(beat.ticks);
    if (control != controls.end()) set_button(play.drive, device, *control, false);
    co_await play.drive.ticks(1);
  }
  play.check("the result is the same", result_of(play.world()) == wanted);
  for (const Deed deed : {Deed::slid, Deed::dashed, Deed::caught, Deed::thrown, Deed::healed}) play.check(deed, 1);
  play.check(Deed::jumped, 2);
  play.check(Deed::fired, 2);
  play.check(Deed::hit, 4);
}

}  // namespace

void add_devices(Book& book) {
  for (const auto& [id, device] : std::array<std::pair<const char*, Device>, 3>{
           {{"parity_keyboard", Device::keyboard}, {"parity_dpad", Device::dpad}, {"parity_stick", Device::stick}}}) {
    book.add(
        id, "A routine that uses every binding ends the same, to the bit, on the keyboard, the D-pad and the stick.",
        [](const Room& room) {
          room.dummy(150);
          room.hero<Combatant>().health = 50;
        },
        [chosen = device](Play play) { return play_routine(play, chosen); });
  }
}

}  // namespace metroidvania
