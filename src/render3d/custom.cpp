#include "render3d/custom.hpp"

#include <cstring>

#include "render3d/space.hpp"

namespace reprise::render3d {
namespace {

bool is_word_letter(char letter) { return is_plain_name({&letter, 1}) && letter != '-'; }

/// Its words and its other marks, without spaces or comments.
std::vector<std::string_view> tokens_of(std::string_view code) {
  std::vector<std::string_view> tokens;
  while (!code.empty()) {
    std::size_t size = 1;
    if (code.starts_with("//")) {
      size = code.find('\n');
    } else if (code.starts_with("/*")) {
      size = std::min(code.find("*/", 2), code.size()) + 2;
    } else if (code[0] > ' ') {
      while (is_word_letter(code[0]) && size < code.size() && is_word_letter(code[size])) ++size;
      tokens.push_back(code.substr(0, size));
    }
    code.remove_prefix(std::min(size, code.size()));
  }
  return tokens;
}

std::optional<CustomShader::Uniform::Kind> uniform_kind(const Type& type) {
  using enum CustomShader::Uniform::Kind;
  if (&type == &type_of<float>()) return number;
  if (&type == &type_of<bool>()) return flag;
  if (&type == &type_of<Vec2>()) return vec2;
  if (&type == &type_of<Vec3>()) return vec3;
  if (&type == &type_of<Vec4>() || type.kind == Kind::color) return vec4;
  return {};
}

void check_returns(const std::string& owner, const char* part, std::string_view code, const char* example) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t place = 0; place + 1 < tokens.size(); ++place) {
    if (tokens[place] == "return" && tokens[place + 1] != ";") return;
  }
  fail("The {} of {} returns nothing. It is the body of a function: end it with a line such as `{}`.", part, owner,
       example);
}

void check_uniforms(const std::string& owner, const char* part, std::string_view code, const Type& type) {
  const std::vector<std::string_view> tokens = tokens_of(code);
  for (std::size_t place = 0; place + 2 < tokens.size(); ++place) {
    if (tokens[place] != "u" || tokens[place + 1] != "." || (place > 0 && tokens[place - 1] == ".")) continue;
    const std::string_view name = tokens[place + 2];
    if (std::ranges::count(type.fields, name, &Field::name) > 0) continue;
    fail("The {} of {} reads u.{}, but its uniforms are: {}. Add a field to its struct, such as `float {} = 1;`.", part,
         owner, name, listed(type.fields, &Field::name), name);
  }
}

std::shared_ptr<const CustomShader> checked(CustomShader shader, const char* kind, const std::source_location& origin,
                                            const Type& type) {
  constexpr std::size_t most_uniforms = 16;
  const std::string owner = fmt::format("the {} '{}'", kind, shader.name);
  if (type.kind != Kind::structure) fail("The uniforms of {} aren't a struct. Make them the fields of one.", owner);
  if (type.fields.size() > most_uniforms) {
    fail("There are {} uniforms in {}. Pack them into at most {}, such as in Vec4s.", type.fields.size(), owner,
         most_uniforms);
  }
  for (const Field& field : type.fields) {
    const auto found = uniform_kind(*field.type);
    if (!found) {
      fail("The field '{}' of {} can't be a uniform. Make it a float, a bool, a Vec2, a Vec3, a Vec4 or a Color.",
           field.name, owner);
    }
    shader.uniforms.push_back({field.name, *found});
  }
  check_returns(owner, "fragment", shader.fragment, "return at.color;");
  if (!shader.vertex.empty()) check_returns(owner, "vertex", shader.vertex, "return at.normal * 0.1;");
  check_uniforms(owner, "fragment", shader.fragment, type);
  check_uniforms(owner, "vertex", shader.vertex, type);
  check_uniforms(owner, "helper code", shader.helpers, type);
  shader.origin = fmt::format("{}:{}", origin.file_name(), origin.line());
  return std::make_shared<const CustomShader>(std::move(shader));
}

}  // namespace

std::shared_ptr<const CustomShader> checked_shader(const MaterialCode& code, const Type& type) {
  return checked({type.name, {}, code.fragment, code.vertex, code.helpers}, "material", code.origin, type);
}

std::shared_ptr<const CustomShader> checked_shader(std::string_view name, const PostCode& code, const Type& type) {
  return checked({std::string(name), {}, code.fragment, {}, code.helpers}, "pass", code.origin, type);
}

void append_uniforms(const Type& type, const void* value, std::vector<Vec4>& numbers) {
  for (const Field& field : type.fields) {
    const void* part = static_cast<const char*>(value) + field.offset;
    Vec4& number = numbers.emplace_back(0);
    if (field.type->kind == Kind::color) {
      number = linear_of(*static_cast<const Color*>(part));
    } else if (field.type->kind == Kind::boolean) {
      number.x = *static_cast<const bool*>(part) ? 1 : 0;
    } else {
      std::memcpy(static_cast<void*>(&number), part, field.type->size);
    }
  }
}

}  // namespace reprise::render3d
