#include <algorithm>

#include <reprise/audio/module.hpp>
#include <reprise/audio/sounds.hpp>
#include <reprise/content/host.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/save/save.hpp>

#include "screens/state.hpp"

namespace reprise {

using detail::ScreensState;

namespace {

/// A system's parameter that gives the screens their way to the record, as the system is added.
struct RecordLink {};

template <class Module>
void use_unless_listed(Game& game) {
  if (!game.uses(Module::name)) game.use(Module{});
}

void add_pause_button(Game& game, const Screens& options) {
  if (detail::has_system(game.world(), "action.pause_button")) {
    if (!options.can_pause) return;
    fail("Timing's pause_action would ignore Screens' can_pause. Give the action as Screens' pause_action instead.");
  }
  if (options.pause_action.empty()) return;
  const auto toggle = [button = options.pause_action, can_pause = options.can_pause](World& world, const Input& input) {
    bool pressed = false;
    for (int seat = 0; seat < input.seats(); ++seat) pressed = pressed || input.pressed(button, seat);
    if (pressed) set_paused(world, !is_paused(world) && (!can_pause || can_pause(world)));
  };
  game.system("screens.pause_button", Stage::fixed, toggle).every_tick().after("input");
}

}  // namespace

template <>
struct SystemParameter<const RecordLink> {
  static void declare(SystemContext& context) { context.service<ScreensState>().context.emplace(context); }
  static RecordLink fetch(SystemContext&) { return {}; }
};

ScreensState::ScreensState(Game& game, Screens given)
    : options(std::move(given)),
      views(views_of(game)),
      devices(game.service<Devices>()),
      preferences(preferences_of(game)),
      words(strings_of(game)) {
  for (const MenuItem& item : options.items) {
    if (!item.choose) fail("The menu item '{}' does nothing. Give it sends(...), taps(...) or a function.", item.label);
  }
  for (const SettingsTab& tab : options.tabs) {
    if (!tab.rows) fail("The settings tab '{}' has no rows. Give it a function that takes Ui&.", tab.label);
  }
  const ActionMap& map = devices.bindings().map();
  const bool lacks_usual = std::ranges::count(map.actions(), "pause", &Action::name) == 0;
  if (options.pause_action == "pause" && lacks_usual) options.pause_action.clear();
  // This throws unless the action is a button.
  if (!options.pause_action.empty()) std::ignore = map.channel(options.pause_action, ActionKind::button, 0);
}

void Screens::install(Game& game) const {
  use_unless_listed<UI>(game);
  use_unless_listed<Audio>(game);
  use_unless_listed<Timing>(game);
  use_unless_listed<SaveService<Preferences>>(game);
  const Host& host = host_of(game);
  ScreensState& state = game.provide<ScreensState>(game, *this);
  add_pause_button(game, state.options);

  state.views.on_sound(
      [&sounds = game.service<Sounds>()](std::string_view sound) { sounds.play(sound, {.bus = Bus::ui}); });
  state.devices.intercept(
      [&state](const DeviceEvent& event) { return state.hear_capture(event) || state.hear_pausing(event); });
  state.devices.lock().on_lost([&state] { state.ask_for_pause(); });

  game.system("screens", Stage::late, [&state, &host](RecordLink, const Game& whole, const Time& time) {
    const bool paused = is_paused(whole.world());
    // The pause action and the rules reach only the main world.
    if (std::exchange(state.was_paused, paused) != paused && whole.worlds().size() > 1) state.send_paused(paused);
    if (host.real_time && !paused) state.watch_frame(time.real_dt);
  });
}

void Screens::start(Game& game) {
  auto& state = game.service<ScreensState>();
  if (state.preferences.automatic_quality) state.preferences.quality = Quality::high;
  // Added last, so that they lie over the game's own views.
  state.views.add("pause.corner", [&state](Ui& ui) { state.show_corner_button(ui); },
                  {.anchor = Align::top_right, .safe = false});
  state.views.add(ScreensState::pause_view, [&state](Ui& ui) { state.show_pause(ui); },
                  {.modal = true, .when = is_paused, .transition = Transition::fade});
}

std::function<void(Ui&)> taps(std::string button, int seat) {
  return [button = std::move(button), seat](Ui& ui) { ui.tap(button, seat); };
}

void quit_game(Ui& ui) {
  std::ignore = detail::screens_of(ui);
  ui.service<Host>().quitting = true;
}

bool can_quit(Ui& ui) {
  std::ignore = detail::screens_of(ui);
  return ui.service<Host>().can_quit;
}

ScreensState& detail::screens_of(Ui& ui) {
  if (!ui.game().provides<ScreensState>()) fail("This game has no screens. Call game.use(Screens{{}}).");
  return ui.service<ScreensState>();
}

}  // namespace reprise
