#include "look/touch/discs.hpp"

#include <algorithm>
#include <span>

#include <reprise/input/prompts.hpp>

#include "look/menus/heraldry.hpp"
#include "look/overhead/overhead.hpp"
#include "rules/combat/arms.hpp"

namespace commander {
namespace {

struct TouchName {
  std::string_view action;
  std::string_view words;
};
using TouchNames = std::span<const TouchName>;

/// In rows of four, from the top. What is wanted in a hurry is nearest to the thumb.
constexpr TouchName fighting_discs[] = {{"close_view", "View"}, {"stance", "Arms"},      {"rally", "Rally"},
                                        {"mode", "Mode"},       {"second_wind", "Wind"}, {"rush", "Rush"},
                                        {"bash", "Bash"},       {"lock", "Lock"},        {"cycle", "Next"},
                                        {"jump", "Jump"},       {"sprint", "Sprint"}};
constexpr TouchName leading_discs[] = {{"select_more", "Add"}, {"select_all", "All"},      {"rally", "Rally"},
                                       {"mode", "Mode"},       {"attack_move", "Advance"}, {"hold", "Hold"}};
constexpr TouchName gesture_names[] = {
    {"select", "Tap"}, {"order", "Tap"}, {"pan", "Drag"}, {"orbit", "Twist"}, {"zoom", "Pinch"}};
constexpr std::size_t discs_in_a_row = 4;
constexpr float disc_side = 53;

struct DiscState {
  /// What it switches is on.
  bool lit = false;
  bool usable = true;
  /// From 1, just used, to 0.
  float cooldown = 0;
};

DiscState state_of_disc(const Ui& ui, std::string_view action) {
  const World& world = ui.world();
  const Overhead& overhead = ui.service<Overhead>();
  if (action == "select_more") return {.lit = overhead.adding};
  if (action == "attack_move") return {.lit = overhead.advancing, .usable = !overhead.selection.empty()};
  if (action == "hold") return {.usable = !overhead.selection.empty()};
  if (!is_direct(world)) return {};
  const Entity hero = hero_of(world);
  const bool locked = static_cast<bool>(world.get<Sight>(hero).locked);
  if (action == "lock") return {.lit = locked};
  if (action == "cycle") return {.usable = locked};
  if (action == "sprint") return {.lit = world.resource<Requests>().sprint.held};
  for (const Ability ability : {Ability::bash, Ability::rush, Ability::second_wind}) {
    if (action != spec_of(spec_of(ability).move).name) continue;
    const float cooldown = world.get<Arms>(hero).cooldown(ability);
    return {.usable = cooldown <= 0 && world.get<Stamina>(hero).left >= spec_of(ability).stamina, .cooldown = cooldown};
  }
  return {};
}

void draw_disc(Canvas& canvas, const Rect& box, std::string_view words, DiscState state) {
  const float radius = box.size().x / 2 - 3;
  const Color ink = state.usable ? heraldry::cream : heraldry::mist.faded(0.55f);
  canvas.circle(box.center(), radius, state.lit ? heraldry::gold.faded(0.9f) : heraldry::ink.faded(0.45f));
  canvas.arc(box.center(), radius, -pi / 2, -pi / 2 + tau * (1 - state.cooldown), 2, ink.faded(0.6f));
  canvas.text(words, box.center(), heraldry::lettering(words.size() > 6 ? 10.5f : 14, ink));
}

}  // namespace

void show_discs(Ui& ui) {
  const TouchNames discs = is_direct(ui.world()) ? TouchNames(fighting_discs) : TouchNames(leading_discs);
  ui.column({.gap = 0, .align = Across::end}, [&] {
    for (std::size_t first = 0; first < discs.size(); first += discs_in_a_row) {
      ui.row({.gap = 0}, [&] {
        for (const TouchName& disc : discs.subspan(first, std::min(discs_in_a_row, discs.size() - first))) {
          const std::string key = disc_key(disc.action);
          ui.custom({.key = key, .w = disc_side, .h = disc_side},
                    [words = disc.words, state = state_of_disc(ui, disc.action)](Canvas& canvas, const Rect& box) {
                      draw_disc(canvas, box, words, state);
                    });
        }
      });
    }
  });
}

std::string_view disc_at(const Views& views, Vec2 pixel) {
  for (const TouchNames discs : {TouchNames(fighting_discs), TouchNames(leading_discs)}) {
    for (const TouchName& disc : discs) {
      const std::optional<Widget> shown = views.find(disc_key(disc.action));
      if (shown && shown->rect.contains(pixel)) return disc.action;
    }
  }
  return {};
}

std::string touch_control_for(const Bindings& bindings, std::string_view action) {
  for (const TouchNames names : {TouchNames(fighting_discs), TouchNames(leading_discs), TouchNames(gesture_names)}) {
    const auto found = std::ranges::find(names, action, &TouchName::action);
    if (found != names.end()) return std::string(found->words);
  }
  return prompt_for(bindings, action, DeviceKind::touch).text;
}

}  // namespace commander
