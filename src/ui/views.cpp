#include <algorithm>

#include "ui/state.hpp"

namespace reprise {

using detail::UiState;
using detail::UiView;

namespace {

/// A system's parameter that gives Views its way to the game, as the system is added.
struct GameLink {};

Widget widget_of(const UiView& view, int index, const detail::UiScreen& screen, bool has_focus) {
  const detail::UiNode& node = view.nodes[index];
  const bool is_hint = node.kind == WidgetKind::text_field && node.count == 0;
  return {.kind = node.kind,
          .view = view.name,
          .key = std::string(view.read(node.key)),
          .text = std::string(view.read(node.text)),
          .value = node.value * (node.kind == WidgetKind::scroll ? screen.scale : 1),
          .share = node.kind == WidgetKind::slider || node.kind == WidgetKind::bar ? node.share : 0,
          .detail = is_hint ? "" : std::string(view.read(node.detail)),
          .rect = screen.to_pixels(node.rect),
          .control = screen.to_pixels(node.kind == WidgetKind::slider ? slider_track(node) : control_part(node)),
          .text_size = node.text_size * screen.scale,
          .focused = has_focus && node.id != 0 && node.id == view.focus,
          .disabled = node.disabled,
          .goes_back = node.hotkey == key_named("Escape"),
          .visible = node.clip.contains(node.rect.center())};
}

}  // namespace

template <>
struct SystemParameter<const GameLink> {
  static void declare(SystemContext& context) { context.service<Views>().state_->context.emplace(context); }
  static GameLink fetch(SystemContext&) { return {}; }
};

void UI::install(Game& game) const {
  if (!game.uses(Actions::name)) game.use(Actions{});
  if (!game.uses(Render2D::name)) game.use(Render2D{});
  UiState* state = game.provide<Views>(game, theme).state_.get();
  state->devices.intercept([state](const DeviceEvent& event) { return state->handle(event); });
  game.system("ui", Stage::late, [state](GameLink, const Time& time) { state->update(time.real_dt); }).last();
  game.system("ui.draw", Stage::render, [state](Overlay& overlay) { state->draw(overlay); }).last();
}

Views& views_of(Game& game) {
  if (!game.provides<Views>()) game.use(UI{});
  return game.service<Views>();
}

Views::Views(Game& game, const UiTheme& theme) : state_(std::make_unique<UiState>(game, *this, theme)) {}

Views::~Views() = default;

void Views::add(std::string_view name, ViewFunction show, ViewOptions options) {
  remove(name);
  state_->add(name, std::move(show), std::move(options), false);
}

void Views::remove(std::string_view name) {
  for (const auto& view : state_->views) {
    if (view->name == name) state_->retire(*view);
  }
}

bool Views::shown(std::string_view name) const {
  return std::ranges::any_of(state_->views, [&](const auto& view) { return view->shown && view->name == name; });
}

bool Views::modal_shown() const { return state_->front_modal() != nullptr; }

void Views::push(std::string_view name, ViewFunction show, ViewOptions options) {
  const auto stacked = [](const auto& view) { return view->is_scene && !view->removed; };
  if (std::ranges::count_if(state_->views, stacked) == scene_limit) {
    fail("The scene '{}' would lie on {} others. Push it once, not in every frame, or use replace.", name, scene_limit);
  }
  state_->add(name, std::move(show), std::move(options), true);
}

void Views::replace(std::string_view name, ViewFunction show, ViewOptions options) {
  if (UiView* top = state_->top_scene()) {
    state_->retire(*top);
    top->side = -1;
  }
  push(name, std::move(show), std::move(options));
}

void Views::pop() {
  if (UiView* top = state_->top_scene()) {
    state_->retire(*top);
    top->side = 1;
  }
}

void Views::pop_all() {
  while (state_->top_scene() != nullptr) pop();
}

std::string_view Views::scene() const {
  const UiView* top = state_->top_scene();
  return top != nullptr ? std::string_view(top->name) : std::string_view();
}

void Views::on_sound(std::function<void(std::string_view)> play) { state_->play = std::move(play); }
void Views::sound(std::string_view name) { state_->sound(name); }
UiTheme& Views::theme() { return state_->theme; }

void Views::reserve(std::string_view name, const Zone& zone) {
  std::erase_if(state_->zones, [&](const auto& each) { return each.first == name; });
  if (zone.size.x > 0 && zone.size.y > 0) state_->zones.emplace_back(name, zone);
}

Rect Views::clear_of_zones(const Rect& pixels) const {
  const detail::UiScreen& screen = state_->screen;
  if (!state_->building) state_->fit_screen(state_->renderer.size(), state_->device());
  return screen.to_pixels(screen.clear_of_zones(screen.to_units(pixels)));
}

Preview Views::preview(ViewFunction show, const PreviewOptions& options) {
  UiView view{"preview", std::move(show), options.view, ++state_->serials};
  view.shown_at = state_->now;
  const detail::UiScreen live = state_->screen;
  state_->fit_screen(options.size, options.touch ? DeviceKind::touch : DeviceKind::keyboard);
  try {
    state_->build(view);
  } catch (...) {
    state_->screen = live;
    throw;
  }
  const detail::UiScreen screen = std::exchange(state_->screen, live);
  Preview result{screen.to_pixels(view.nodes[0].rect), screen.scale};
  for (int index = 1; index < std::ssize(view.nodes); ++index) {
    result.widgets.push_back(widget_of(view, index, screen, false));
  }
  return result;
}

const Widget& Preview::operator[](std::string_view key_or_label) const {
  for (const auto field : {&Widget::key, &Widget::text}) {
    const auto found = std::ranges::find(widgets, key_or_label, field);
    if (found != widgets.end()) return *found;
  }
  fail("No node has the key or the label '{}'. Give it one with .key.", key_or_label);
}

std::vector<Widget> Views::widgets() const {
  std::vector<Widget> all;
  for (const auto& view : state_->views) {
    for (int index = 1; view->shown && index < std::ssize(view->nodes); ++index) {
      all.push_back(widget_of(*view, index, state_->screen, view.get() == state_->front_modal()));
    }
  }
  return all;
}

std::optional<Widget> Views::find(std::string_view key_or_label) const {
  for (const auto& view : state_->views | std::views::reverse) {
    const int index = view->shown ? view->index_named(key_or_label) : -1;
    if (index >= 0) return widget_of(*view, index, state_->screen, view.get() == state_->front_modal());
  }
  return std::nullopt;
}

std::optional<Widget> Views::focused() const {
  const UiView* view = state_->front_modal();
  const int index = view != nullptr ? view->index_of(view->focus) : -1;
  return index >= 0 ? std::optional(widget_of(*view, index, state_->screen, true)) : std::nullopt;
}

bool Views::focus(std::string_view key_or_label) {
  if (state_->stale) state_->refresh();
  UiView* view = state_->front_modal();
  const int index = view != nullptr ? view->index_named(key_or_label) : -1;
  if (index < 0 || !view->nodes[index].focusable) return false;
  // A view that is still being built has no places to scroll to yet.
  if (state_->building) {
    state_->wanted_focus = view->nodes[index].id;
  } else {
    UiState::set_focus(*view, index);
  }
  return true;
}

}  // namespace reprise
