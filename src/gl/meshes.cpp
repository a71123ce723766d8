#include "gl/meshes.hpp"

#include <cstddef>

#include "gl/programs.hpp"

namespace reprise::detail {
namespace {

constexpr int mesh_unit = 2;

constexpr char mesh_vertex_source[] = R"(
layout(location = 0) in vec4 position_and_source;
layout(location = 1) in vec4 tint;
uniform vec2 screen_size;
out vec2 v_source;
out vec4 v_tint;
void main() {
  v_source = position_and_source.zw;
  v_tint = tint;
  gl_Position = vec4((position_and_source.xy / screen_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
})";

constexpr char mesh_fragment_source[] = R"(
precision highp float;
uniform sampler2D picture;
in vec2 v_source;
in vec4 v_tint;
out vec4 pixel;
void main() {
  vec4 straight = texture(picture, v_source) * v_tint;
  pixel = vec4(straight.rgb * straight.a, straight.a);
})";

// NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into a buffer as a pointer.
const void* buffer_offset(std::size_t bytes) { return reinterpret_cast<const void*>(bytes); }

}  // namespace

MeshPainter::MeshPainter() : program_(link_shaders(mesh_vertex_source, mesh_fragment_source)) {
  glUseProgram(program_);
  glUniform1i(glGetUniformLocation(program_, "picture"), mesh_unit);
  glGenTextures(1, &texture_);
  glGenBuffers(1, &vertices_);
  glGenBuffers(1, &indices_);
  glGenVertexArrays(1, &attributes_);
  glBindVertexArray(attributes_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_);
  constexpr GLsizei stride = sizeof(PanelMesh::Vertex);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, buffer_offset(offsetof(PanelMesh::Vertex, position)));
  glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, buffer_offset(offsetof(PanelMesh::Vertex, tint)));
  for (const GLuint attribute : {0, 1}) glEnableVertexAttribArray(attribute);
}

MeshPainter::~MeshPainter() {
  glDeleteVertexArrays(1, &attributes_);
  glDeleteBuffers(1, &indices_);
  glDeleteBuffers(1, &vertices_);
  glDeleteTextures(1, &texture_);
  glDeleteProgram(program_);
}

int MeshPainter::draw(const PanelMesh& mesh, IVec2 size) {
  if (!mesh.picture) return 0;
  glActiveTexture(GL_TEXTURE0 + mesh_unit);
  glBindTexture(GL_TEXTURE_2D, texture_);
  if (uploaded_ != mesh.picture) {
    uploaded_ = mesh.picture;
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, uploaded_->width, uploaded_->height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 uploaded_->pixels.data());
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  }
  glUseProgram(program_);
  glUniform2f(glGetUniformLocation(program_, "screen_size"), size.x, size.y);
  glBindVertexArray(attributes_);
  glBindBuffer(GL_ARRAY_BUFFER, vertices_);
  glBufferData(GL_ARRAY_BUFFER, mesh.vertices.size() * sizeof(PanelMesh::Vertex), mesh.vertices.data(), GL_STREAM_DRAW);
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, mesh.indices.size() * sizeof(u32), mesh.indices.data(), GL_STREAM_DRAW);
  for (const PanelMesh::Part& part : mesh.parts) {
    const IVec2 low(clamp(part.clip.min, Vec2(0), Vec2(size))), high(clamp(part.clip.max, Vec2(low), Vec2(size)));
    glScissor(low.x, size.y - high.y, high.x - low.x, high.y - low.y);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(part.count), GL_UNSIGNED_INT,
                   buffer_offset(part.first * sizeof(u32)));
  }
  return static_cast<int>(mesh.parts.size());
}

}  // namespace reprise::detail
