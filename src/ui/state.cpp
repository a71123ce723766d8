// Which views are shown, and building them.

#include "ui/state.hpp"

#include <algorithm>

namespace reprise::detail {

UiState::UiState(Game& game, Views& service, const UiTheme& first_theme)
    : owner(service),
      renderer(game.service<Renderer2D>()),
      devices(game.service<Devices>()),
      preferences(preferences_of(game)),
      notices(notices_of(game)),
      theme(first_theme),
      ruler(renderer.atlas()) {}

void UiState::add(std::string_view name, ViewFunction show, ViewOptions options, bool is_scene) {
  if (!show) fail("The view '{}' has no function. Give it one that takes Ui&.", name);
  options.modal |= is_scene;
  options.transition = options.transition.value_or(is_scene ? Transition::slide : Transition::none);
  views.push_back(
      std::make_unique<UiView>(UiView{std::string(name), std::move(show), std::move(options), ++serials, is_scene}));
  stale = true;
}

void UiState::retire(UiView& view) {
  view.removed = stale = true;
  view.shown = false;
}

UiView* UiState::view_numbered(u64 serial) const {
  const auto found = std::ranges::find(views, serial, &UiView::serial);
  return found != views.end() && (*found)->shown ? found->get() : nullptr;
}

UiView* UiState::top_scene() const {
  UiView* top = nullptr;
  for (const auto& view : views) {
    if (view->is_scene && !view->removed && (top == nullptr || view->serial > top->serial)) top = view.get();
  }
  return top;
}

UiView* UiState::front_modal() const {
  for (const auto& view : views | std::views::reverse) {
    if (view->shown && view->options.modal) return view.get();
  }
  return nullptr;
}

void UiState::fit_screen(IVec2 pixels, DeviceKind used) {
  const TouchScreen& host = devices.screen();
  const float pixel_ratio = host.density;
  const float shorter = static_cast<float>(std::min(pixels.x, pixels.y)) / pixel_ratio;
  // Past 1080 lines everything keeps its share of the screen.
  const float zoom = std::max(clamp(shorter / 635, 0.8f, 1.7f), 1.7f * shorter / 1080);
  screen.scale = zoom * pixel_ratio;
  screen.size = Vec2(pixels) / screen.scale;
  screen.least_text = 16 / zoom;
  screen.least_target = (used == DeviceKind::touch || shorter < 500 ? 56 : 44) / zoom;
  screen.text_factor = preferences.text_size > 1 ? std::min(preferences.text_size, 2.f) : 1;
  screen.device = used;
  const Vec2 corner{host.safe.left, host.safe.top}, far{host.safe.right, host.safe.bottom};
  screen.safe = screen.to_units({corner, max(corner, Vec2(pixels) - far)});
  screen.zones.clear();
  for (const auto& [name, zone] : zones) {
    screen.zones.push_back(screen.to_units(anchored({{0, 0}, pixels}, zone.anchor, zone.size, zone.offset)));
  }
  if (!devices.touch().shown || front_modal() != nullptr) return;
  for (const Rect& thumbs : devices.touch().reserved) screen.zones.push_back(screen.to_units(thumbs));
}

void UiState::build(UiView& view) {
  view.nodes.clear();
  view.letters.clear();
  view.drawings.clear();
  std::ranges::fill(view.claims, std::pair<u64, u64>());
  view.claimed = 0;
  view.asks_back = false;
  ++view.builds;
  Ui ui(*this, view);
  const bool was_building = std::exchange(building, true);
  try {
    const float column = anchor_of(view.options.anchor).x;
    const Across align = view.options.fill ? Across::stretch : static_cast<Across>(2 * column);
    ui.scroll({.pad = 14, .align = align}, [&] { view.show(ui); });
  } catch (...) {
    building = was_building;
    view.nodes.clear();
    signal = next_signal = std::nullopt;
    try {
      throw;
    } catch (const Error& error) {
      fail("the view '{}': {}", view.name, error.what());
    }
  }
  building = was_building;
  lay_out(view, screen, ruler, theme);
  if (view.memories.size() > view.nodes.size() + 256) {
    std::erase_if(view.memories, [&](const auto& each) { return each.second.last_build != view.builds; });
  }
}

void UiState::choose_shown() {
  std::ranges::sort(views, {},
                    [](const auto& view) { return std::tuple(view->options.order, view->is_scene, view->serial); });
  const UiView* covering = nullptr;
  for (const auto& view : views) {
    if (view->is_scene && !view->removed && !view->options.over) covering = view.get();
  }
  for (const auto& view : views) {
    if (view.get() == covering) covering = nullptr;
    const bool covered = covering != nullptr && view->options.modal;
    const bool wanted = !view->removed && (!view->options.when || view->options.when(context->world()));
    const bool shown = wanted && !covered;
    if (shown && !view->shown) view->shown_at = now;
    if (!wanted) view->focus_rank = -1;
    if (covered && !view->removed) view->side = -1;
    view->shown = shown;
    if (view->options.transition == Transition::none) view->presence = shown ? 1 : 0;
  }
}

void UiState::refresh() {
  if (building) return;
  // Views may add and remove each other as they run.
  for (int pass = 0; pass == 0 || (stale && pass < 4); ++pass) {
    stale = false;
    choose_shown();
    fit_screen(renderer.size(), device());
    for (std::size_t index = 0; index < views.size(); ++index) {
      UiView& view = *views[index];
      if (!view.shown) continue;
      build(view);
      if (view.options.modal) settle_focus(view);
    }
    frame_seconds = 0;
    stale |= signal || next_signal;
    signal = std::exchange(next_signal, std::nullopt);
    if (editing.view != 0) {
      const UiView *edited = view_numbered(editing.view), *front = front_modal();
      const int field = edited != nullptr ? edited->index_of(editing.node) : -1;
      const bool covered = front != nullptr && front != edited && front->name != key_grid_name;
      if (field < 0 || covered || edited->nodes[field].disabled) end_editing();
    }
  }
  std::erase_if(views, [](const auto& view) { return view->removed && view->presence == 0; });
  const bool has_modal = front_modal() != nullptr;
  if (std::exchange(had_modal, has_modal) == has_modal) return;
  if (has_modal) devices.cancel_holds();
  has_modal ? devices.lock().open_panel("ui") : devices.lock().close_panel("ui");
}

void UiState::deliver(const UiSignal& sent) {
  signal = sent;
  refresh();
}

void UiState::update(float seconds) {
  now += seconds;
  for (const auto& view : views) view->presence = approach(view->presence, view->shown ? 1 : 0, seconds / 0.22f);
  frame_seconds = seconds;
  refresh();
  repeat_intent(seconds);
  glide(seconds);
  age_passing(seconds);
}

void UiState::sound(std::string_view name) const {
  if (play) play(name);
}

}  // namespace reprise::detail
