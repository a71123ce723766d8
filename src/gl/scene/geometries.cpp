#include "gl/scene/geometries.hpp"

#include <algorithm>
#include <cstddef>

#include "gl/scene/recipe.hpp"

namespace reprise::gl3d {
namespace {

/// Moves the joints that have any weight to the front, so that a shader can stop early. Returns how many they are.
u8 gather_joints(JointWeights& vertex) {
  u8 count = 0;
  for (int joint = 0; joint < 4; ++joint) {
    if (vertex.weights[joint] == 0) continue;
    std::swap(vertex.weights[joint], vertex.weights[count]);
    std::swap(vertex.joints[joint], vertex.joints[count++]);
  }
  // A joint with no weight may not exist, and 0 times what lies in its place may not be 0.
  std::fill(vertex.joints.begin() + count, vertex.joints.end(), count > 0 ? vertex.joints[0] : 0);
  return std::max<u8>(count, 1);
}

std::vector<Vec4> morph_numbers(const Geometry& geometry) {
  const std::size_t count = geometry.positions.size();
  std::vector<Vec4> numbers(2 * count * geometry.morphs.size(), Vec4(0));
  Vec4* place = numbers.data();
  for (const MorphTarget& target : geometry.morphs) {
    for (std::size_t vertex = 0; vertex < count; ++vertex, place += 2) {
      if (vertex < target.positions.size()) place[0] = Vec4(target.positions[vertex], 0);
      if (vertex < target.normals.size()) place[1] = Vec4(target.normals[vertex], 0);
    }
  }
  return numbers;
}

}  // namespace

void DataTexture::fill(GLuint unit, std::span<const Vec4> numbers, const Abilities& abilities) {
  constexpr int row = 1 << data_row_bits;
  const int full_rows = static_cast<int>(numbers.size() / row), rest = static_cast<int>(numbers.size() % row);
  if (full_rows >= abilities.largest_texture) {
    fail("it can't hold {} vectors of joints or morph targets, but only {}.", numbers.size(),
         abilities.largest_texture * row);
  }
  bind(unit);
  if (full_rows >= rows_) {
    rows_ = std::min(std::max(full_rows + 1, 2 * rows_), abilities.largest_texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, row, rows_, 0, GL_RGBA, GL_FLOAT, nullptr);
    filter_by(GL_NEAREST);
  }
  if (full_rows > 0) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, row, full_rows, GL_RGBA, GL_FLOAT, numbers.data());
  if (rest > 0) glTexSubImage2D(GL_TEXTURE_2D, 0, 0, full_rows, rest, 1, GL_RGBA, GL_FLOAT, numbers.last(rest).data());
}

void Uploaded::fill(const Geometry& geometry, const Abilities& abilities) {
  size = geometry.bounds().size();
  std::vector<JointWeights> skinning = geometry.skinning;
  for (JointWeights& vertex : skinning) joint_count = std::max(joint_count, gather_joints(vertex));

  const auto bytes = [](const auto& list) { return std::as_bytes(std::span(list)); };
  const std::array<std::span<const std::byte>, 6> lists{bytes(geometry.positions), bytes(geometry.normals),
                                                        bytes(geometry.uvs),       bytes(geometry.second_uvs),
                                                        bytes(geometry.colors),    bytes(skinning)};
  std::size_t total = 0;
  for (const auto list : lists) total += list.size();
  glBindVertexArray(attributes.name());
  glBindBuffer(GL_ARRAY_BUFFER, vertices.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(total), nullptr, GL_STATIC_DRAW);

  std::size_t offset = 0;
  for (GLuint attribute = 0; attribute < lists.size(); offset += lists[attribute++].size()) {
    const std::span list = lists[attribute];
    if (list.empty()) continue;
    glBufferSubData(GL_ARRAY_BUFFER, static_cast<GLintptr>(offset), static_cast<GLsizeiptr>(list.size()), list.data());
    glEnableVertexAttribArray(attribute);
    if (attribute < 4) {
      glVertexAttribPointer(attribute, attribute < 2 ? 3 : 2, GL_FLOAT, GL_FALSE, 0, at_byte(offset));
    } else if (attribute == 4) {
      glVertexAttribPointer(attribute, 4, GL_UNSIGNED_BYTE, GL_TRUE, 0, at_byte(offset));
    } else {
      constexpr GLsizei stride = sizeof(JointWeights);
      glVertexAttribIPointer(attribute, 4, GL_UNSIGNED_SHORT, stride, at_byte(offset));
      glEnableVertexAttribArray(attribute + 1);
      glVertexAttribPointer(attribute + 1, 4, GL_FLOAT, GL_FALSE, stride,
                            at_byte(offset + offsetof(JointWeights, weights)));
    }
  }
  for (GLuint attribute = first_instance_attribute; attribute < attribute_count; ++attribute) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, 1);
  }
  if (const auto list = bytes(geometry.indices); !list.empty()) {
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices.name());
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(list.size()), list.data(), GL_STATIC_DRAW);
  }
  if (!geometry.morphs.empty()) morphs.fill(spare_unit, morph_numbers(geometry), abilities);
}

}  // namespace reprise::gl3d
