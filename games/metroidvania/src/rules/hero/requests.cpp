#include "rules/hero/requests.hpp"

#include <array>
#include <utility>

namespace metroidvania {
namespace {

constexpr std::array<std::pair<Name, Button Requests::*>, 8> buttons{{{"jump", &Requests::jump},
                                                                      {"dash", &Requests::dash},
                                                                      {"melee", &Requests::melee},
                                                                      {"ranged", &Requests::ranged},
                                                                      {"grapple", &Requests::grapple},
                                                                      {"guard", &Requests::guard},
                                                                      {"power", &Requests::power},
                                                                      {"heal", &Requests::heal}}};

}  // namespace

Actions actions() {
  Actions all{
      .map = {
          Action::axis2d("move", {.keys = "wasd arrows", .pad = "left dpad", .label = "Move and aim"}),
          Action::button("jump", {.keys = "Space", .pad = "A"}),
          Action::button("dash", {.keys = "LeftShift", .pad = "RB"}),
          Action::button("melee", {.keys = "J", .pad = "X", .label = "Strike, or use"}),
          Action::button("ranged", {.keys = "K", .pad = "LT", .label = "Shoot"}),
          Action::button("grapple", {.keys = "L", .pad = "RT"}),
          Action::button("guard", {.keys = "I", .pad = "LB", .holding = Holding::hold, .label = "Guard, or let go"}),
          Action::button("power",
                         {.keys = "U", .pad = "Y", .holding = Holding::hold, .label = "Rail shot, or discharge"}),
          Action::button("heal", {.keys = "H", .pad = "B", .holding = Holding::hold, .label = "Heal, or siphon"}),
          Action::button("map", {.keys = "Tab", .pad = "BACK"}),
          Action::button("pause", {.keys = "Escape", .pad = "START"})}};
  // The menus work these: see run/flow.hpp.
  const Binding in_menus{.in_controls_list = false, .remappable = false};
  for (const char* name : {"onward", "close", "quit", "buy", "equip", "travel", "save"})
    all.map.push_back(Action::button(name, in_menus));
  all.map.push_back(Action::axis("choice", in_menus));
  return all;
}

void read_requests(Requests& requests, const Input& input) {
  constexpr float least_lean = 0.2f;
  // The sine of 22.5 degrees, which makes the eight sectors equal.
  constexpr float sector_edge = 0.3827f;
  const Vec2 stick = input.axis("move");
  const float lean = length(stick);
  for (const int axis : {0, 1}) {
    requests.intent[axis] = lean > least_lean && abs(stick[axis]) > sector_edge * lean ? side_of(stick[axis], 0) : 0;
  }
  if (requests.steering()) requests.aim = direction(Vec2(requests.intent));

  for (const auto& [name, button] : buttons) requests.*button = {input.pressed(name), input.held(name)};
}

void answer(World& world, std::string_view action, bool taken) {
  world.post(PressHandled{action, taken ? PressFate::consumed : PressFate::refused});
}

void refuse_presses(World& world, Requests& requests) {
  for (const auto& [name, button] : buttons) {
    if (std::exchange((requests.*button).pressed, false)) answer(world, name.text, false);
  }
}

}  // namespace metroidvania
