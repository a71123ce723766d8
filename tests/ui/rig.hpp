#pragma once

#include <gmock/gmock.h>

#include <reprise/ui.hpp>

namespace reprise::test {

/// A game with a UI, whose frames aren't drawn, and hands to work it with.
struct UiRig {
  explicit UiRig(IVec2 size = {1280, 720}, const Actions& actions = {}) {
    game.use(actions, UI{});
    game.service<Renderer2D>().set_size(size);
    devices().set_screen({.size = size});
    views().on_sound([this](std::string_view name) { sounds.emplace_back(name); });
  }

  Views& views() { return views_of(game); }
  Devices& devices() const { return game.service<Devices>(); }
  void frames(int count = 1) {
    for (int done = 0; done < count; ++done) game.frame(1. / 60, {.draw = false});
  }
  void menu(ViewFunction show) {
    views().add("menu", std::move(show), {.modal = true});
    frames();
  }
  void send(const DeviceEvent& event) const { devices().handle(event); }
  void keys(std::initializer_list<const char*> names) const {
    for (const char* name : names) {
      send(KeyEvent{key_named(name), true});
      send(KeyEvent{key_named(name), false});
    }
  }
  void pad(std::initializer_list<PadButton> buttons) const {
    for (const PadButton button : buttons) {
      send(PadButtonEvent{0, button, true});
      send(PadButtonEvent{0, button, false});
    }
  }
  void click(Vec2 pixel) const {
    send(MouseMoveEvent{pixel, {1, 0}});
    send(MouseButtonEvent{MouseButton::left, true});
    send(MouseButtonEvent{MouseButton::left, false});
  }
  void swipe(Vec2 from, Vec2 to) const {
    send(TouchEvent{0, TouchPhase::began, from});
    send(TouchEvent{0, TouchPhase::moved, to});
    send(TouchEvent{0, TouchPhase::ended, to});
  }
  void touch(std::string_view name) { swipe(get(name).rect.center(), get(name).rect.center()); }
  Widget get(std::string_view name) { return views().find(name).value(); }
  std::string focus() { return views().focused().value().text; }
  std::vector<Drawing> drawn() {
    game.frame(1. / 60);
    RecordingBackend backend;
    backend.draw(game.service<Renderer2D>().frame());
    return backend.drawings();
  }
  std::optional<Drawing> drawn_in(Color color) {
    const std::vector<Drawing> all = drawn();
    const auto found = std::ranges::find(all, color, &Drawing::color);
    return found != all.end() ? std::optional(*found) : std::nullopt;
  }

  Game game;
  std::vector<std::string> sounds;
};

inline bool lies_within(const Rect& inner, const Rect& outer) {
  const Rect loose = outer.grown(0.1f);
  return loose.contains(inner.min) && loose.contains(inner.max);
}

}  // namespace reprise::test
