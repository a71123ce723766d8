#include "gl/scene/post.hpp"

#include <algorithm>

namespace reprise::gl3d {
namespace {

/// Returns what holds the picture afterwards.
Surface& run_passes(const Workshop& shop, Surfaces& surfaces, GLint format) {
  Surface* picture = &surfaces.light;
  std::size_t turn = 0;
  for (const ScenePass& pass : shop.scene.passes) {
    const Linked* linked = shop.shaders.use({.job = Job::pass}, pass.shader);
    if (linked == nullptr) continue;
    Surface& next = surfaces.passes[turn++ % 2];
    next.draw_into(surfaces.size, format);
    picture->bind(source_unit);
    linked->give(pass.values);
    shop.cover();
    picture = &next;
  }
  return *picture;
}

/// Halves what is bright until it is a few pixels, and blurs each level back over the one before. Leaves the result
/// in the first.
void spread_bloom(const Workshop& shop, Surfaces& surfaces, Surface& picture, LightStorage storage) {
  const auto size_of = [&](std::size_t level) {
    return glm::max(surfaces.size / ((surfaces.size.y >= 480 ? 4 : 2) << level), 1);
  };
  const auto step = [&](u8 kind, Surface& from, std::size_t level, Vec2 reach, float cover) {
    surfaces.bloom[level].draw_into(size_of(level), storage.format);
    from.bind(source_unit);
    shop.shaders.use({.job = Job::bloom, .bloom_step = kind})
        .give(Vec4(reach, shop.scene.post.bloom_threshold * storage.scale, cover));
    shop.cover();
  };
  step(0, picture, 0, 0.25f / Vec2(size_of(0)), 1);
  std::size_t level = 1;
  for (; level < surfaces.bloom.size() && (level < 2 || size_of(level).y >= 8); ++level) {
    step(1, surfaces.bloom[level - 1], level, 0.5f / Vec2(size_of(level)), 1);
  }
  glEnable(GL_BLEND);
  // The first level is a grid of boxes, so none of it is kept.
  while (--level > 0) step(2, surfaces.bloom[level], level - 1, 0.5f / Vec2(size_of(level)), level == 1 ? 1 : 0.7f);
  glDisable(GL_BLEND);
}

void use_resolve(const Workshop& shop, bool outlined, bool see_through, bool flipped) {
  const PostFx& post = shop.scene.post;
  const Color line = post.outline_color;
  const std::array<Vec4, 3> values{Vec4(Vec3(linear_of(post.tint)) * post.exposure, 2 * post.bloom),
                                   Vec4(post.contrast, post.saturation, post.vignette,
                                        std::max(post.outline * shop.lighting.block.size.y / 720, 1.f)),
                                   line.shares()};
  shop.shaders
      .use({.job = Job::resolve,
            .fog_kind = outlined ? shop.lighting.recipe.fog_kind : u8{0},
            .is_flipped = flipped,
            .tone_map = static_cast<u8>(post.tone_map),
            .has_bloom = post.bloom > 0,
            .has_outline = outlined,
            .is_graded = post.contrast != 1 || post.saturation != 1 || post.vignette != 0,
            .is_see_through = see_through})
      .give(values);
}

}  // namespace

void post_process(const Workshop& shop, Surfaces& surfaces, LightStorage storage, bool outlined,
                  const Destination& to) {
  const PostFx& post = shop.scene.post;
  const bool see_through = !shop.scene.sky && shop.scene.clear.a < 255;
  bind_texture(depth_unit, surfaces.depth());
  Surface& picture = run_passes(shop, surfaces, storage.format);
  if (post.bloom > 0) {
    spread_bloom(shop, surfaces, picture, storage);
    surfaces.bloom[0].bind(bloom_unit);
  }
  if (outlined) surfaces.outline_mask.bind(mask_unit);
  picture.bind(source_unit);
  use_resolve(shop, outlined, see_through, to.flipped && !post.fxaa);
  if (post.fxaa) {
    surfaces.display.draw_into(surfaces.size, GL_RGBA8);
    shop.cover();
    surfaces.display.bind(source_unit);
    shop.shaders.use({.job = Job::fxaa, .is_flipped = to.flipped});
  }
  glBindFramebuffer(GL_FRAMEBUFFER, to.framebuffer);
  glViewport(to.corner.x, to.corner.y, to.size.x, to.size.y);
  glEnable(GL_SCISSOR_TEST);
  if (see_through) glEnable(GL_BLEND);
  shop.cover();
}

}  // namespace reprise::gl3d
