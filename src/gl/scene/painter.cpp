#include <fmt/core.h>

#include <algorithm>
#include <cstdio>
#include <list>

#include "gl/scene/flats.hpp"
#include "gl/scene/post.hpp"
#include "gl/scene/shadows.hpp"

namespace reprise::gl3d {
namespace {

/// All that the device holds for 3D, and the order in which a view is drawn.
class Studio {
 public:
  explicit Studio(GlLoader loader) : abilities_(prepare_device(loader)) {}

  void begin_frame() {
    shaders_.drop_expired();
    pictures_.drop_expired();
    batches_.drop_expired();
    std::erase_if(surfaces_, [](const Surfaces& each) { return !each.used_this_frame; });
    for (Surfaces& each : surfaces_) each.used_this_frame = false;
  }

  void paint(const Scene3D& scene, const Destination& to, detail::Textures& targets, DrawCost& cost) {
    const IVec2 size(glm::clamp(Vec2(to.size) * scene.resolution + 0.5f, Vec2(1), Vec2(abilities_.largest_texture)));
    const Lighting lighting(scene, size, storage_.scale, abilities_.largest_texture);
    const Workshop shop{scene,
                        lighting,
                        abilities_,
                        shaders_,
                        pictures_,
                        targets,
                        cost,
                        no_attributes_.name(),
                        scene.projection.lens * scene.projection.view};
    glBindBufferBase(GL_UNIFORM_BUFFER, 0, block_.name());
    glBufferData(GL_UNIFORM_BUFFER, sizeof(SceneBlock), &lighting.block, GL_STREAM_DRAW);
    if (lighting.block.clouds > 0 || lighting.block.stars > 0) pictures_.bind_noise();
    batches_.begin(shop);

    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_BLEND);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    sun_shadows_.draw(shop, lighting.suns, batches_);
    lamp_shadows_.draw(shop, lighting.lamps, batches_);
    Surfaces& surfaces = surfaces_for(size);
    draw_light(shop, surfaces);
    const bool outlined = draw_outline_mask(shop, surfaces);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    for (GLuint unit = first_map_unit; unit < numbers_unit; ++unit) glBindSampler(unit, 0);
    post_process(shop, surfaces, storage_, outlined, to);
  }

 private:
  Surfaces& surfaces_for(IVec2 size) {
    const auto found = std::ranges::find(surfaces_, size, &Surfaces::size);
    Surfaces& surfaces = found != surfaces_.end() ? *found : surfaces_.emplace_back();
    surfaces.size = size;
    surfaces.used_this_frame = true;
    return surfaces;
  }

  void draw_light(const Workshop& shop, Surfaces& surfaces) {
    const Scene3D& scene = shop.scene;
    surfaces.light.draw_into(surfaces.size, storage_.format, surfaces.depth());
    const Vec4 clear = linear_of(scene.clear);
    const Vec3 stored = Vec3(clear) * clear.a * storage_.scale;
    glClearColor(stored.r, stored.g, stored.b, clear.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    const bool has_backdrop = !scene.backdrop.empty();
    if (has_backdrop) {
      draw_things(shop, scene.backdrop, scene.sky.has_value());
      glDepthMask(GL_TRUE);
      glClear(GL_DEPTH_BUFFER_BIT);
    }
    draw_things(shop, scene, scene.sky && !has_backdrop);
  }

  /// The sky fills in what the solids leave.
  void draw_things(const Workshop& shop, const SceneThings& things, bool with_sky) {
    batches_.draw_solids(shop, things.solid);
    glDepthMask(GL_FALSE);
    glDisable(GL_CULL_FACE);
    if (with_sky) draw_sky(shop);
    glEnable(GL_BLEND);
    batches_.draw(shop, things.blended, MeshPass::picture, shop.to_clip);
    glDisable(GL_CULL_FACE);
    flats_.draw(shop, things);
    glDisable(GL_BLEND);
  }

  /// Records the depth of marked meshes where they show. Returns false when there is nothing to outline.
  bool draw_outline_mask(const Workshop& shop, Surfaces& surfaces) {
    const Scene3D& scene = shop.scene;
    const auto any_marked = [](const auto& batches) { return std::ranges::any_of(batches, &MeshBatch::outline); };
    if (scene.post.outline <= 0 || !(any_marked(scene.solid) || any_marked(scene.blended))) return false;
    surfaces.outline_mask.draw_into(surfaces.size, GL_RGBA8, surfaces.depth());
    glClearColor(0, 0, 0, 0);
    glClear(GL_COLOR_BUFFER_BIT);
    // Another program may round the same depth another way.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-0.25f, -4);
    batches_.draw(shop, scene.solid, MeshPass::outline, shop.to_clip);
    batches_.draw(shop, scene.blended, MeshPass::outline, shop.to_clip);
    glDisable(GL_POLYGON_OFFSET_FILL);
    return true;
  }

  Abilities abilities_;
  LightStorage storage_ = LightStorage::best();
  Shaders shaders_;
  Pictures pictures_{abilities_};
  BatchPainter batches_;
  FlatPainter flats_;
  ShadowMaps sun_shadows_{sun_shadows_unit, GL_DEPTH_COMPONENT16};
  ShadowMaps lamp_shadows_{lamp_shadows_unit, GL_DEPTH_COMPONENT24};
  std::list<Surfaces> surfaces_;
  Object block_{Object::buffer};
  Object no_attributes_{Object::vertex_array};
};

Destination destination_of(const FrameView& view, IVec2 whole) {
  GLint framebuffer = 0;
  glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer);
  const IVec2 low(view.projection.viewport.min), high(view.projection.viewport.max);
  const bool flipped = view.target != nullptr;
  return {static_cast<GLuint>(framebuffer), {low.x, flipped ? low.y : whole.y - high.y}, high - low, flipped};
}

class GlScenePainter final : public ScenePainter {
 public:
  void paint(const FrameView& view, Device& device, DrawCost& cost) override {
    const Destination to = destination_of(view, device.size);
    if (given_up_ || std::min(to.size.x, to.size.y) < 1) return;
    try {
      if (!studio_) studio_ = std::make_unique<Studio>(device.loader);
      if (!std::exchange(device.frame_begun, true)) studio_->begin_frame();
      studio_->paint(*view.scene, to, device.textures, cost);
    } catch (const Error& error) {
      given_up_ = true;
      studio_.reset();
      fmt::print(stderr,
                 "3D drawing isn't available on this device: {}\nThe game goes on without it. Update the graphics "
                 "driver, or choose a lower quality and start again.\n",
                 error.what());
    }
    glBindFramebuffer(GL_FRAMEBUFFER, to.framebuffer);
    glViewport(0, 0, device.size.x, device.size.y);
    for (const GLenum off : {GL_DEPTH_TEST, GL_CULL_FACE, GL_POLYGON_OFFSET_FILL}) glDisable(off);
    for (const GLenum on : {GL_BLEND, GL_SCISSOR_TEST}) glEnable(on);
    glBindVertexArray(device.attributes);
    glBindBuffer(GL_ARRAY_BUFFER, device.instances);
  }

 private:
  std::unique_ptr<Studio> studio_;
  bool given_up_ = false;
};

}  // namespace
}  // namespace reprise::gl3d

std::unique_ptr<reprise::ScenePainter> reprise::make_scene_painter() {
  return std::make_unique<gl3d::GlScenePainter>();
}
