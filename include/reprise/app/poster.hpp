#pragma once

#include <concepts>
#include <functional>
#include <string>

#include <reprise/app/bot.hpp>
#include <reprise/draw/camera.hpp>

namespace reprise {

struct Camera3D;

/// Where a poster is staged: the game, started with all its systems and assets, but with none of its scenes.
class Studio {
 public:
  Studio(Game& game, IVec2 size, Bot bot);

  /// A scene added to it runs at once.
  [[nodiscard]] Game& game() const { return game_; }
  [[nodiscard]] World& world() const { return game_.world(); }
  /// Of the picture, in pixels.
  [[nodiscard]] IVec2 size() const { return size_; }

  /// Takes the place of the main world's cameras.
  void camera(const Camera2D& camera, Vec2 at = {}) const;
  /// The same in 3D: `studio.camera({.fov = 0.7f}, looking_at({4, 2, 6}, {0, 1, 0}))`.
  template <std::same_as<Camera3D> Camera = Camera3D>
  void camera(const Camera& camera, const Transform& place) const {
    for (World* each : {&world(), static_cast<World*>(&game_.view())}) {
      each->each([](Camera& other) { other.active = false; });
    }
    game_.scene([&](View& view) { view.spawn(place, camera); });
  }
  /// Runs the game, a tick a frame.
  void settle(double seconds) const;
  /// The same, with the game's bot at the controls.
  void let_bot_play(double seconds);

 private:
  void run(double seconds, const std::function<void()>& before_tick) const;

  Game& game_;
  IVec2 size_;
  Bot bot_;
  Random bot_random_;
};

/// A staged picture, for a store or a README.
struct Poster {
  /// Letters, digits, '-' and '_'.
  std::string name;
  /// Left out, it is 512 by 512 for "icon", 256 by 256 for "badge", and 1920 by 1080 for any other.
  IVec2 size{};
  u64 seed = 1;
  /// The picture is taken when this returns.
  std::function<void(Studio&)> stage;
};

}  // namespace reprise
