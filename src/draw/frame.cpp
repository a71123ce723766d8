#include <reprise/draw/canvas.hpp>
#include <reprise/draw/frame.hpp>

namespace reprise {

void Frame::reset(IVec2 picture_size) {
  size = picture_size;
  views.clear();
  batches.clear();
  mesh = nullptr;
}

void Frame::add_view(Canvas& canvas, const Projection& projection, Color clear, u32 layers) {
  const std::size_t first = batches.size();
  canvas.list().append_batches(layers, batches);
  views.push_back({projection, clear, first, batches.size() - first, canvas.list().bands});
}

std::size_t Frame::instance_count() const {
  std::size_t count = 0;
  for (const Batch& batch : batches) count += batch.instances.size();
  return count;
}

}  // namespace reprise
