#pragma once

// A game's own GLSL ES 3.00. Each text is the body of a function, and can read `time.now`, `time.dt`, and `u.NAME` for
// each field of the struct that it is defined with: a float, a bool, a Vec2, a Vec3, a Vec4, or a Color, which is a
// linear vec4.

#include <source_location>
#include <string>

#include <reprise/core/game.hpp>

namespace reprise {

struct MaterialCode {
  /// Returns a linear vec4 with straight alpha. It can read `at.uv`, and in the world's space `at.position`,
  /// `at.normal` and `at.to_eye`. `at.color` is the vec4 that the entity's Material would start from.
  std::string fragment;
  /// Returns a vec3 to add to the vertex. It can read `at.uv`, and in the mesh's own space `at.position` and
  /// `at.normal`.
  std::string vertex;
  /// Whole functions, for the bodies to call.
  std::string helpers;
  bool transparent = false;
  std::source_location origin = std::source_location::current();
};

struct PostCode {
  /// Returns the pixel's linear vec4, before tone mapping. It can read `at.uv`, from {0, 0} at the top left, `at.size`
  /// in pixels and `at.color`, and call `picture(uv)` and `metres_to(uv)`.
  std::string fragment;
  std::string helpers;
  std::source_location origin = std::source_location::current();
};

namespace detail {
void add_material(Game& game, const MaterialCode& code, const Type& type, u32 component);
}

/// From now on, a Mesh whose entity has this component is drawn with the code, and the component's fields are its
/// uniforms. Throws when a body returns nothing or reads a uniform that isn't a field, or a field can't be a uniform.
template <class Component>
void define_material(Game& game, const MaterialCode& code) {
  detail::add_material(game, code, type_of<Component>(), detail::index_of<Component>());
}

}  // namespace reprise
