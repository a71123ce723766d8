#pragma once

#include <functional>
#include <memory>

#include <reprise/render2d/renderer.hpp>
#include <reprise/render3d/canvas.hpp>
#include <reprise/render3d/custom.hpp>
#include <reprise/render3d/module.hpp>

namespace reprise {

/// Drawing that is done again for each camera, and that only that camera sees.
struct RenderPass3D {
  using When = RenderPass::When;

  std::string name;
  /// Before the world's meshes, it lies over the sky and behind all of them, however near it is, and casts no shadow.
  /// After them, it takes its place among them by its depth.
  When when = When::after;
  std::function<void(Canvas3D& canvas, const World& world, const Camera3D& camera, const Projection3D& projection)>
      draw;
};

/// The service that Render3D provides. The picture's size and its frame are Renderer2D's.
class Renderer3D {
 public:
  Renderer3D(const Render3D& options, Game& game);
  ~Renderer3D();

  /// These take and give pixels from the top left, through the world's lowest-order camera that shows the point, or
  /// else its lowest. They work whether or not frames are drawn. A point behind the camera has no pixel.
  [[nodiscard]] std::optional<Vec2> world_to_screen(const World& world, Vec3 point) const;
  [[nodiscard]] Ray screen_to_ray(const World& world, Vec2 pixel) const;

  /// Replaces any pass of the same name. One that has no `draw` only removes it.
  void add_pass(RenderPass3D pass);
  /// A post pass, for the cameras whose `PostFx::passes` name it. It replaces any of the same name. Throws when the
  /// code returns nothing, or reads a uniform that isn't one of the struct's fields.
  template <class Uniforms>
  void add_pass(std::string_view name, const PostCode& code, const Uniforms& values) {
    add_post_pass(name, code, type_of<Uniforms>());
    uniforms<Uniforms>(name) = values;
  }
  void add_pass(std::string_view name, const PostCode& code);
  /// A post pass's values, to change in any frame. Throws when there is no such pass, or it has another struct.
  template <class Uniforms>
  Uniforms& uniforms(std::string_view pass) {
    return *static_cast<Uniforms*>(uniforms_of(pass, type_of<Uniforms>()));
  }

  /// The one in use.
  [[nodiscard]] Quality quality() const;

 private:
  friend struct Render3D;
  friend struct SystemParameter<Canvas3D>;
  friend void detail::add_material(Game& game, const MaterialCode& code, const Type& type, u32 component);

  void add_post_pass(std::string_view name, const PostCode& code, const Type& type);
  void* uniforms_of(std::string_view pass, const Type& type);

  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise
