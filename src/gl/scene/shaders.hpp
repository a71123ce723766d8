#pragma once

#include <span>

#include "gl/scene/calls.hpp"
#include "gl/scene/copies.hpp"
#include "gl/scene/recipe.hpp"

namespace reprise::gl3d {

struct Linked {
  /// These three are for the program in use.
  void give(std::span<const Vec4> values) const;
  void give(Vec4 value) const { give({&value, 1}); }
  void look_through(const Mat4& matrix) const { glUniformMatrix4fv(to_clip, 1, GL_FALSE, &matrix[0].x); }

  Object program{Object::program};
  GLint given = -1;
  GLint to_clip = -1;
  GLint readings = -1;
};

/// Compiles each program when it is first used.
class Shaders {
 public:
  /// Throws when the driver refuses it.
  const Linked& use(const Recipe& recipe);
  /// Null when it doesn't compile, which is reported once on standard error.
  const Linked* use(const Recipe& recipe, const std::shared_ptr<const CustomShader>& custom);
  void drop_expired() { custom_.drop_expired(); }

 private:
  struct Variants {
    std::map<Recipe, Linked> programs;
    bool refused = false;
  };

  /// Null when the driver refuses it, with its reasons in `messages_`.
  const Linked* use_one_of(Variants& variants, const Recipe& recipe, const CustomShader* custom);

  Variants own_;
  Copies<CustomShader, Variants> custom_;
  std::string messages_;
};

}  // namespace reprise::gl3d
