#pragma once

// The part of OpenGL that ES 3.0, WebGL2 and desktop 3.3 core have in common, and that the backend uses. On the desktop
// each function is a pointer, found when a backend is made, so no program links a GL library.

#include <GLES3/gl3.h>

// clang-format off
#define REPRISE_GL_FUNCTIONS(EACH) \
  EACH(glActiveTexture) EACH(glAttachShader) EACH(glBindBuffer) EACH(glBindFramebuffer) EACH(glBindRenderbuffer) \
  EACH(glBindTexture) EACH(glBindVertexArray) EACH(glBlendFuncSeparate) EACH(glBufferData) EACH(glBufferSubData) \
  EACH(glCheckFramebufferStatus) EACH(glClear) EACH(glClearColor) EACH(glCompileShader) EACH(glCreateProgram) \
  EACH(glCreateShader) EACH(glDeleteBuffers) EACH(glDeleteFramebuffers) EACH(glDeleteProgram) \
  EACH(glDeleteRenderbuffers) EACH(glDeleteShader) EACH(glDeleteTextures) EACH(glDeleteVertexArrays) EACH(glDisable) \
  EACH(glDrawArraysInstanced) EACH(glDrawElements) EACH(glEnable) EACH(glEnableVertexAttribArray) EACH(glFinish) \
  EACH(glFramebufferRenderbuffer) EACH(glFramebufferTextureLayer) EACH(glGenBuffers) EACH(glGenFramebuffers) \
  EACH(glGenRenderbuffers) EACH(glGenTextures) EACH(glGenVertexArrays) EACH(glGetIntegerv) EACH(glGetProgramInfoLog) \
  EACH(glGetProgramiv) EACH(glGetShaderInfoLog) EACH(glGetString) EACH(glGetUniformLocation) EACH(glLinkProgram) \
  EACH(glReadPixels) EACH(glRenderbufferStorage) EACH(glScissor) EACH(glShaderSource) EACH(glTexImage2D) \
  EACH(glTexImage3D) EACH(glTexParameteri) EACH(glTexSubImage2D) EACH(glTexSubImage3D) EACH(glUniform1f) \
  EACH(glUniform1i) EACH(glUniform2f) EACH(glUniform4fv) EACH(glUniformMatrix3x2fv) EACH(glUseProgram) \
  EACH(glVertexAttribDivisor) EACH(glVertexAttribIPointer) EACH(glVertexAttribPointer) EACH(glViewport)
// clang-format on

namespace reprise {

#ifndef __EMSCRIPTEN__
// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define REPRISE_GL_POINTER(name) inline decltype(&::name) name = nullptr;
REPRISE_GL_FUNCTIONS(REPRISE_GL_POINTER)  // NOLINT(readability-identifier-naming)
#undef REPRISE_GL_POINTER
#endif

}  // namespace reprise
