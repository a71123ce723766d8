#pragma once

#include <functional>
#include <memory>

#include <reprise/draw/frame.hpp>
#include <reprise/render2d/module.hpp>

namespace reprise {

class Assets;

/// Drawing that is done again for each camera, in its world's units.
struct RenderPass {
  enum class When : u8 { before, after };

  std::string name;
  /// Under all of the camera's layers, where it is lit with them, or over them, where it isn't.
  When when = When::after;
  std::function<void(Canvas& canvas, const World& world, const Camera2D& camera)> draw;
};

/// The service that Render2D provides. A host sets the size, runs a frame, and hands `frame()` to a backend.
class Renderer2D {
 public:
  Renderer2D(const Render2D& options, Assets& assets);
  ~Renderer2D();

  /// In pixels; 1280 by 720 until it is set.
  void set_size(IVec2 size);
  [[nodiscard]] IVec2 size() const;
  /// What the last render stage drew. It lasts until the next one.
  const Frame& frame();

  /// Replaces any pass of the same name. One that has no `draw` only removes it.
  void add_pass(RenderPass pass);

  /// These take and give pixels from the top left, through the world's lowest-order camera that shows the point, or
  /// else its lowest. They work whether or not frames are drawn.
  [[nodiscard]] Vec2 screen_to_world(const World& world, Vec2 pixel) const;
  [[nodiscard]] Vec2 world_to_screen(const World& world, Vec2 point) const;
  [[nodiscard]] Vec2 screen_to_overlay(Vec2 pixel) const;

  /// What its canvases draw from. A Canvas of your own on it measures text in frames that aren't drawn.
  Atlas& atlas();

 private:
  friend struct Render2D;
  friend struct SystemParameter<Canvas>;
  friend struct SystemParameter<Overlay>;

  /// Ends the time in which systems may draw.
  void close();
  /// Opens the world's canvas, and draws its entities on it.
  void draw(const Game& game, const World& world);
  Canvas& canvas_of(const World& world);
  Overlay& overlay();

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
