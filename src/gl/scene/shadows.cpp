#include "gl/scene/shadows.hpp"

namespace reprise::gl3d {

void ShadowMaps::draw(const Workshop& shop, const ShadowLayers& layers, BatchPainter& batches) {
  const int count = static_cast<int>(layers.views.size());
  if (count == 0) return;
  bind_texture(unit_, maps_.name(), GL_TEXTURE_2D_ARRAY);
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
  if (layers.size != size_ || count > count_) {
    size_ = layers.size;
    count_ = count;
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, format_, size_, size_, count, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    constexpr GLenum none = GL_NONE;
    glDrawBuffers(1, &none);
    glReadBuffer(none);
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_.name(), 0, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      fail("it has no room for {} shadow maps, {} texels to a side.", count, size_);
    }
  }
  filter_by(shop.scene.filters_shadows ? GL_LINEAR : GL_NEAREST, GL_TEXTURE_2D_ARRAY);
  glViewport(0, 0, size_, size_);
  glEnable(GL_POLYGON_OFFSET_FILL);
  glPolygonOffset(1, 1);
  for (int layer = 0; layer < count; ++layer) {
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, maps_.name(), 0, layer);
    glClear(GL_DEPTH_BUFFER_BIT);
    batches.draw(shop, layers.views[layer]->batches, MeshPass::shadow, layers.views[layer]->to_clip);
  }
  glDisable(GL_POLYGON_OFFSET_FILL);
}

}  // namespace reprise::gl3d
