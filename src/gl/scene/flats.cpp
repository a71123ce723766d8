#include "gl/scene/flats.hpp"

#include <cmath>
#include <cstddef>

namespace reprise::gl3d {
namespace {

static_assert(offsetof(Speck, radius) == 12 && offsetof(Speck, angle) == offsetof(Speck, streak) + 12 &&
                  offsetof(Speck, flatness) == offsetof(Speck, glow) + 4 &&
                  offsetof(Speck, additive) == offsetof(Speck, shape) + 2,
              "flat.vert reads neighbouring fields together.");

template <class Item>
void upload_flats(const Workshop& shop, Object& attributes, Object& buffer, const std::vector<Item>& items,
                  bool are_specks) {
  shop.shaders.use({.job = Job::flat, .fog_kind = shop.lighting.recipe.fog_kind, .is_specks = are_specks})
      .look_through(shop.to_clip);
  glBindVertexArray(attributes.name());
  glBindBuffer(GL_ARRAY_BUFFER, buffer.name());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STREAM_DRAW);
  ++shop.cost.draw_calls;
}

}  // namespace

FlatPainter::FlatPainter() {
  GLuint attribute = 0, divisor = 0;
  GLsizei stride = sizeof(FlatCorner);
  const auto add = [&](GLint count, GLenum type, std::size_t offset, bool normalized = false) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribDivisor(attribute, divisor);
    glVertexAttribPointer(attribute++, count, type, normalized, stride, at_byte(offset));
  };
  glBindVertexArray(corner_attributes_.name());
  glBindBuffer(GL_ARRAY_BUFFER, corners_.name());
  add(3, GL_FLOAT, offsetof(FlatCorner, at));
  add(4, GL_UNSIGNED_BYTE, offsetof(FlatCorner, color), true);
  add(1, GL_FLOAT, offsetof(FlatCorner, additive));

  attribute = 0;
  divisor = 1;
  stride = sizeof(Speck);
  glBindVertexArray(speck_attributes_.name());
  glBindBuffer(GL_ARRAY_BUFFER, specks_.name());
  add(4, GL_FLOAT, offsetof(Speck, at));
  add(4, GL_UNSIGNED_BYTE, offsetof(Speck, color), true);
  add(4, GL_FLOAT, offsetof(Speck, streak));
  add(2, GL_FLOAT, offsetof(Speck, glow));
  add(3, GL_UNSIGNED_BYTE, offsetof(Speck, shape));
}

void FlatPainter::draw(const Workshop& shop, const SceneThings& things) {
  if (!things.triangles.empty()) {
    upload_flats(shop, corner_attributes_, corners_, things.triangles, false);
    glDrawArraysInstanced(GL_TRIANGLES, 0, static_cast<GLsizei>(things.triangles.size()), 1);
  }
  if (!things.specks.empty()) {
    upload_flats(shop, speck_attributes_, specks_, things.specks, true);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(things.specks.size()));
  }
}

void draw_sky(const Workshop& shop) {
  const Mat4& lens = shop.scene.projection.lens;
  Vec2 spread(1 / lens[0][0], 1 / lens[1][1]);
  // Parallel rays would all meet one point of it.
  if (shop.lighting.block.perspective == 0) spread *= 0.5f / std::abs(spread.y);
  const Recipe& air = shop.lighting.recipe;
  shop.shaders
      .use({.job = Job::sky,
            .has_clouds = air.has_clouds,
            .has_stars = shop.lighting.block.stars > 0,
            .fog_kind = air.fog_kind})
      .give(Vec4(spread, 0, 0));
  shop.cover();
}

}  // namespace reprise::gl3d
