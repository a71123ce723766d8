#include "bot/route.hpp"

#include <fmt/format.h>

#include <array>
#include <charconv>

#include "rules/gyms/gyms.hpp"
#include "rules/run/flow.hpp"

namespace metroidvania {
namespace {

constexpr char route_text[] =
#include "route.inc"
    ;

constexpr std::string_view button_letters = "jdmrgbphPOCBE";
constexpr std::array<Name, button_letters.size()> button_actions{
    "jump", "dash", "melee", "ranged", "grapple", "guard", "power", "heal", "pause", "onward", "close", "buy", "equip"};

int number_at(std::string_view& text) {
  int number = 0;
  text.remove_prefix(std::from_chars(text.data(), text.data() + text.size(), number).ptr - text.data());
  return number;
}

}  // namespace

void take(Controls& controls, const Grip& grip) {
  controls.set_axis("move", Vec2(grip.way));
  for (std::size_t bit = 0; bit < button_actions.size(); ++bit)
    controls.hold(button_actions[bit], (grip.buttons >> bit & 1) != 0);
  set_choice(controls, grip.choice);
}

std::string text_of(const Route& route) {
  std::string text;
  std::size_t line_start = 0;
  for (auto from = route.begin(); from != route.end();) {
    const auto to = std::find_if(from, route.end(), [&](const Grip& grip) { return grip != *from; });
    text += fmt::format("{}:{}", to - from, 5 + from->way.x - 3 * from->way.y);
    for (std::size_t bit = 0; bit < button_letters.size(); ++bit) {
      if ((from->buttons >> bit & 1) != 0) text += button_letters[bit];
    }
    if (from->choice != 0) text += fmt::format("/{}", from->choice);
    from = to;
    const bool ends_line = text.size() - line_start > 110 || from == route.end();
    text += ends_line ? '\n' : ' ';
    if (ends_line) line_start = text.size();
  }
  return text;
}

Route route_from(std::string_view text) {
  Route route;
  for (std::size_t start = 0; (start = text.find_first_not_of(" \r\n")) != std::string_view::npos;) {
    text.remove_prefix(start);
    const int ticks = number_at(text);
    if (ticks < 1 || !text.starts_with(':'))
      fail("The bot's route is damaged at '{}'. Run metroidvania-route.", text.substr(0, 20));
    text.remove_prefix(1);
    const int key = number_at(text) - 1;
    Grip grip{{key % 3 - 1, 1 - key / 3}};
    for (; !text.empty() && button_letters.find(text[0]) != std::string_view::npos; text.remove_prefix(1)) {
      grip.buttons |= 1 << button_letters.find(text[0]);
    }
    if (text.starts_with('/')) {
      text.remove_prefix(1);
      grip.choice = number_at(text);
    }
    route.insert(route.end(), ticks, grip);
  }
  return route;
}

const Route& winning_route() {
  static const Route route = route_from(route_text);
  return route;
}

Bot route_bot() {
  return [](const World& world, Controls& controls, Random&) {
    const u64 tick = world.time().tick;
    const Settings& settings = world.resource<Settings>();
    const bool from_title = settings.gym == Gym::none && settings.section.empty();
    take(controls, from_title && tick < winning_route().size() ? winning_route()[tick] : Grip{});
  };
}

}  // namespace metroidvania
