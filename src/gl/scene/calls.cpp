#include "gl/scene/calls.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/html5_webgl.h>
#endif

#include <string_view>

namespace reprise::gl3d {

Abilities prepare_device([[maybe_unused]] GlLoader loader) {
  constexpr GLenum most_anisotropy = 0x84FF;
  Abilities abilities;
  bool anisotropic = false;
#ifdef __EMSCRIPTEN__
  const auto enable = [](const char* name) -> bool {
    return emscripten_webgl_enable_extension(emscripten_webgl_get_current_context(), name);
  };
  if (!enable("EXT_color_buffer_float")) enable("EXT_color_buffer_half_float");
  anisotropic = enable("EXT_texture_filter_anisotropic");
#else
  const auto load = [loader]<class Function>(Function& function, const char* name) {
    void* const found = loader(name);
    if (found == nullptr) fail("its driver has no {}.", name);
    function = reinterpret_cast<Function>(found);
  };
#define REPRISE_GL_LOAD(name) load(name, #name);
  REPRISE_GL3D_FUNCTIONS(REPRISE_GL_LOAD)
#undef REPRISE_GL_LOAD
  const auto text = [](const GLubyte* bytes) { return std::string_view(reinterpret_cast<const char*>(bytes)); };
  GLint extensions = 0;
  glGetIntegerv(GL_NUM_EXTENSIONS, &extensions);
  for (GLint index = 0; index < extensions; ++index) {
    anisotropic |= text(glGetStringi(GL_EXTENSIONS, index)).ends_with("_texture_filter_anisotropic");
  }
  // llvmpipe's anisotropic filter takes many times as long as the rest of a frame.
  anisotropic &= !text(glGetString(GL_RENDERER)).starts_with("llvmpipe");
  abilities.core = !text(glGetString(GL_VERSION)).starts_with("OpenGL ES");
  constexpr GLenum program_point_size = 0x8642;
  if (abilities.core) glEnable(program_point_size);
#endif
  if (anisotropic) glGetIntegerv(most_anisotropy, &abilities.anisotropy);
  glGetIntegerv(GL_MAX_TEXTURE_SIZE, &abilities.largest_texture);
  return abilities;
}

void filter_by(GLint filter, GLenum kind) {
  glTexParameteri(kind, GL_TEXTURE_MIN_FILTER, filter);
  glTexParameteri(kind, GL_TEXTURE_MAG_FILTER, filter);
  glTexParameteri(kind, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(kind, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

Object::~Object() {
  if (name_ == 0) return;
  if (kind_ == buffer) glDeleteBuffers(1, &name_);
  if (kind_ == texture) glDeleteTextures(1, &name_);
  if (kind_ == framebuffer) glDeleteFramebuffers(1, &name_);
  if (kind_ == vertex_array) glDeleteVertexArrays(1, &name_);
  if (kind_ == sampler) glDeleteSamplers(1, &name_);
  if (kind_ == program) glDeleteProgram(name_);
}

GLuint Object::name() {
  if (name_ != 0) return name_;
  if (kind_ == buffer) glGenBuffers(1, &name_);
  if (kind_ == texture) glGenTextures(1, &name_);
  if (kind_ == framebuffer) glGenFramebuffers(1, &name_);
  if (kind_ == vertex_array) glGenVertexArrays(1, &name_);
  if (kind_ == sampler) glGenSamplers(1, &name_);
  if (kind_ == program) name_ = glCreateProgram();
  return name_;
}

}  // namespace reprise::gl3d
