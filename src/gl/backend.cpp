#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>

#include <reprise/gl/backend.hpp>

#include "gl/device.hpp"
#include "gl/meshes.hpp"
#include "gl/programs.hpp"
#include "gl/stretches.hpp"
#include "gl/textures.hpp"

namespace reprise {
namespace {

constexpr GLuint attribute_count = 7;

/// OpenGL ES 3.0 can't start a draw at a given instance, so the attributes are pointed at it.
void point_attributes_at(std::size_t instance) {
  const auto field = [&](std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset into the buffer as a pointer.
    return reinterpret_cast<const void*>(instance * sizeof(Instance) + offset);
  };
  constexpr GLsizei stride = sizeof(Instance);
  glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Instance, transform.x)));
  glVertexAttribPointer(1, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Instance, transform.origin)));
  glVertexAttribPointer(2, 4, GL_FLOAT, GL_FALSE, stride, field(offsetof(Instance, shape)));
  glVertexAttribPointer(3, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, field(offsetof(Instance, fill)));
  glVertexAttribPointer(4, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, field(offsetof(Instance, fill_to)));
  glVertexAttribPointer(5, 4, GL_UNSIGNED_BYTE, GL_TRUE, stride, field(offsetof(Instance, stroke)));
  glVertexAttribIPointer(6, 4, GL_UNSIGNED_BYTE, stride, field(offsetof(Instance, kind)));
}

void clear_to(Color color) {
  const Vec4 straight = color.shares();
  glClearColor(straight.r * straight.a, straight.g * straight.a, straight.b * straight.a, straight.a);
  glClear(GL_COLOR_BUFFER_BIT);
}

void mix_by(u8 mixing) {
  if (mixing == Instance::modulate) return glBlendFuncSeparate(GL_DST_COLOR, GL_SRC_COLOR, GL_ZERO, GL_ONE);
  glBlendFuncSeparate(mixing == Instance::multiply ? GL_DST_COLOR : GL_ONE,
                      mixing == Instance::screen ? GL_ONE_MINUS_SRC_COLOR : GL_ONE_MINUS_SRC_ALPHA,
                      mixing == Instance::multiply ? GL_DST_ALPHA : GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

Color with_straight_alpha(Color pixel) {
  // Light added over a transparent ground leaves colours brighter than their alpha.
  const u8 alpha = std::max({pixel.r, pixel.g, pixel.b, pixel.a});
  if (alpha == 0) return transparent;
  const auto restored = [&](int channel) { return static_cast<u8>((channel * 255 + alpha / 2) / alpha); };
  return {restored(pixel.r), restored(pixel.g), restored(pixel.b), alpha};
}

class GlBackend final : public Backend {
 public:
  GlBackend(GlTarget target, GlLoader loader) : loader_(loader) {
    const std::string_view renderer = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    software_ = renderer.find("llvmpipe") != std::string_view::npos;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest_);
    glGenFramebuffers(1, &target_framebuffer_);
    glGenBuffers(1, &instances_);
    glGenVertexArrays(1, &attributes_);
    glBindVertexArray(attributes_);
    for (GLuint attribute = 0; attribute < attribute_count; ++attribute) {
      glEnableVertexAttribArray(attribute);
      glVertexAttribDivisor(attribute, 1);
    }
    if (target == GlTarget::offscreen) {
      glGenFramebuffers(1, &framebuffer_);
      glGenRenderbuffers(1, &pixels_);
    }
  }
  GlBackend(const GlBackend&) = delete;
  GlBackend& operator=(const GlBackend&) = delete;

  ~GlBackend() override {
    glDeleteRenderbuffers(1, &pixels_);
    glDeleteFramebuffers(1, &framebuffer_);
    glDeleteFramebuffers(1, &target_framebuffer_);
    glDeleteVertexArrays(1, &attributes_);
    glDeleteBuffers(1, &instances_);
  }

  DrawCost draw(const Frame& frame) override {
    size_frame(frame.size);
    glDisable(GL_SCISSOR_TEST);
    clear_to(frame.background);
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    textures_.drop_expired();
    upload_instances(frame);
    wiped_.clear();

    DrawCost cost;
    std::size_t first = 0;
    ScenePainter::Device device{textures_, loader_, attributes_, instances_};
    for (const FrameView& view : frame.views) {
      const IVec2 size = draw_into(view.target);
      const auto inside = [&](Vec2 corner) { return IVec2(clamp(corner, Vec2(0), Vec2(size))); };
      const auto keep_to = [&](const Rect& pixels) {
        const IVec2 low = inside(pixels.min), high = max(low, inside(pixels.max));
        // A target's first row is its top, as a picture's is. The frame's is its bottom.
        glScissor(low.x, view.target != nullptr ? low.y : size.y - high.y, high.x - low.x, high.y - low.y);
      };
      keep_to(view.projection.viewport);
      if (view.clear.a > 0) clear_to(view.clear);
      if (view.scene != nullptr) {
        if (!scenes_) scenes_ = frame.make_scene_painter();
        device.size = size;
        scenes_->paint(view, device, cost);
      }
      textures_.bind_bands(view.bands);
      const Vec4 screen(size, view.target != nullptr ? 1 : -1, view.projection.pixel_perfect);
      for (const Batch& batch : frame.batches_of(view)) {
        if (batch.material.clip) keep_to(view.reach_of(batch));
        if (view.target == nullptr || batch.texture != view.target)
          draw_batch(batch, view, screen, frame.seconds, first, cost);
        if (batch.material.clip) keep_to(view.projection.viewport);
        first += batch.instances.size();
      }
    }
    draw_into(nullptr);
    mix_by(0);
    if (frame.mesh != nullptr) cost.draw_calls += (meshes_ ? *meshes_ : meshes_.emplace()).draw(*frame.mesh, size_);
    return cost;
  }

  Image read_pixels() override {
    Image image(size_.x, size_.y);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    for (int y = 0; y < image.height / 2; ++y) {
      std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.width, &image.at(0, image.height - 1 - y));
    }
    for (Color& pixel : image.pixels) {
      if (pixel.a != 255) pixel = with_straight_alpha(pixel);
    }
    return image;
  }

 private:
  /// Null means the frame. Returns its size.
  IVec2 draw_into(const Texture* target) {
    const IVec2 size = target != nullptr ? target->size : size_;
    glBindFramebuffer(GL_FRAMEBUFFER, target != nullptr ? target_framebuffer_ : framebuffer_);
    glViewport(0, 0, size.x, size.y);
    if (target == nullptr) return size;
    textures_.attach(*target);
    if (std::ranges::count(wiped_, target) == 0) {
      wiped_.push_back(target);
      glScissor(0, 0, size.x, size.y);
      clear_to(transparent);
    }
    return size;
  }

  void size_frame(IVec2 size) {
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest_) {
      fail("A frame of {} by {} pixels can't be drawn. Make each side 1 to {} pixels.", size.x, size.y, largest_);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    if (framebuffer_ != 0 && size != size_) {
      size_ = {};
      glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
      glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.x, size.y);
      glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
      if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("The graphics device has no room for a frame of {} by {} pixels. Ask for a smaller one.", size.x, size.y);
      }
    }
    size_ = size;
  }

  void upload_instances(const Frame& frame) const {
    glBindVertexArray(attributes_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, frame.instance_count() * sizeof(Instance), nullptr, GL_STREAM_DRAW);
    GLintptr offset = 0;
    for (const FrameView& view : frame.views) {
      for (const Batch& batch : frame.batches_of(view)) {
        glBufferSubData(GL_ARRAY_BUFFER, offset, batch.instances.size_bytes(), batch.instances.data());
        offset += batch.instances.size_bytes();
      }
    }
  }

  void draw_batch(const Batch& batch, const FrameView& view, Vec4 screen, float seconds, std::size_t first,
                  DrawCost& cost) {
    if (batch.texture != nullptr) cost.uploaded_texels += textures_.bind(*batch.texture);
    const Vec2 texel_size = batch.texture != nullptr ? 1.f / Vec2(batch.texture->size) : Vec2(1);
    const BatchStyle& material = batch.material;
    mix_by(material.mixing);
    const Affine to_screen = view.projection.with_parallax(material.parallax).to_screen;
    const std::array matrix{to_screen.x.x, to_screen.x.y,      to_screen.y.x,
                            to_screen.y.y, to_screen.origin.x, to_screen.origin.y};
    if (software_ && material.shader == nullptr) {
      split_by_variant(batch, view, stretches_);
    } else {
      stretches_.assign(1, {detail::general_variant, 0, batch.instances.size()});
    }
    for (const detail::Stretch& stretch : stretches_) {
      const detail::Program& program =
          material.shader != nullptr ? programs_.use(*material.shader) : programs_.use(stretch.variant);
      glUniformMatrix3x2fv(program.to_screen, 1, GL_FALSE, matrix.data());
      glUniform4fv(program.screen, 1, &screen.x);
      glUniform4fv(program.parameters, 1, &material.parameters.x);
      glUniform1f(program.time, seconds);
      glUniform2f(program.texel_size, texel_size.x, texel_size.y);
      point_attributes_at(first + stretch.first);
      glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(stretch.count));
      ++cost.draw_calls;
    }
  }

  detail::Programs programs_;
  detail::Textures textures_;
  std::optional<detail::MeshPainter> meshes_;
  std::unique_ptr<ScenePainter> scenes_;
  GlLoader loader_;
  std::vector<detail::Stretch> stretches_;
  /// The targets that this frame has drawn into.
  std::vector<const Texture*> wiped_;
  bool software_ = false;
  GLint largest_ = 0;
  IVec2 size_{};
  GLuint instances_ = 0;
  GLuint attributes_ = 0;
  GLuint framebuffer_ = 0;
  GLuint target_framebuffer_ = 0;
  GLuint pixels_ = 0;
};

}  // namespace

std::unique_ptr<Backend> make_gl_backend(GlTarget target, GlLoader loader) {
#ifndef __EMSCRIPTEN__
  const auto load = [loader]<class Function>(Function& function, const char* name) {
    void* const found = loader(name);
    if (found == nullptr) fail("The graphics driver has no {}. Update it.", name);
    function = reinterpret_cast<Function>(found);
  };
#define REPRISE_GL_LOAD(name) load(name, #name);
  REPRISE_GL_FUNCTIONS(REPRISE_GL_LOAD)
#undef REPRISE_GL_LOAD
#endif
  if (glGetString(GL_RENDERER) == nullptr) {
    fail("No OpenGL context is current. Draw through a Window or an Offscreen, which make one.");
  }
  return std::make_unique<GlBackend>(target, loader);
}

GlDevice current_gl_device() {
  const auto get = glGetString;  // Null until a backend has been made.
  const auto text = [get](GLenum name) { return get ? reinterpret_cast<const char*>(get(name)) : nullptr; };
  if (text(GL_RENDERER) == nullptr) fail("No OpenGL context is current. Ask an Offscreen for its device.");
  return {text(GL_VENDOR), text(GL_RENDERER), text(GL_VERSION)};
}

void wait_for_gl_device() { glFinish(); }

}  // namespace reprise
