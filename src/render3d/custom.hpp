#pragma once

#include <reprise/draw3d/scene.hpp>
#include <reprise/render3d/custom.hpp>

namespace reprise::render3d {

struct CustomMaterial {
  u32 component = 0;
  const Type* type = nullptr;
  std::shared_ptr<const CustomShader> shader;
  bool transparent = false;
};

struct PostPass {
  std::string name;
  std::shared_ptr<const CustomShader> shader;
  detail::Box values;
};

/// These throw for the mistakes that can be found without a graphics driver.
std::shared_ptr<const CustomShader> checked_shader(const MaterialCode& code, const Type& type);
std::shared_ptr<const CustomShader> checked_shader(std::string_view name, const PostCode& code, const Type& type);

/// Adds a Vec4 for each of the struct's fields. Its type is one that a shader was checked with.
void append_uniforms(const Type& type, const void* value, std::vector<Vec4>& numbers);

}  // namespace reprise::render3d
