#include <algorithm>

#include <reprise/draw/canvas.hpp>
#include <reprise/draw/frame.hpp>

namespace reprise {

Rect FrameView::reach_of(const Batch& batch) const {
  const BatchStyle& material = batch.material;
  if (!material.clip) return projection.viewport;
  const Rect clip = projection.with_parallax(material.parallax).to_screen.bounds(*material.clip);
  const Vec2 low = max(round(clip.min), projection.viewport.min);
  return {low, max(low, min(round(clip.max), projection.viewport.max))};
}

void Frame::reset(IVec2 picture_size) {
  size = picture_size;
  views.clear();
  batches.clear();
  mesh = nullptr;
  lit_views = 0;
}

void Frame::add_view(Canvas& canvas, const Projection& projection, Color clear, u32 layers, const Texture* target) {
  const std::size_t first = batches.size();
  canvas.list().append_batches(layers, batches);
  views.push_back({projection, clear, first, batches.size() - first, canvas.list().bands, target});
}

void Frame::add_lit_view(Canvas& canvas, const Projection& projection, const Camera2D& camera, const Texture* target) {
  const Rect& viewport = projection.viewport;
  // Light changes slowly from pixel to pixel, so its map has a quarter as many.
  const IVec2 map_size = ceil(viewport.size() / 2.f);
  const bool unlit = camera.ambient == Color() && !canvas.lights().has_any(camera.layers);
  if (unlit || map_size.x < 1 || map_size.y < 1)
    return add_view(canvas, projection, camera.clear, camera.layers, target);

  if (lit_views == light_maps.size()) light_maps.push_back({std::make_shared<Texture>()});
  LightMap& map = light_maps[lit_views++];
  map.texture->size = map_size;
  const Vec2 half = Vec2(map_size) / 2.f;
  const Affine to_viewport = Affine::of(viewport.min, 0, viewport.size() / Vec2(map_size));
  const std::size_t first = batches.size();
  canvas.lights().append_batches(camera.layers, batches);
  Color ambient = lerp(Color(0, 0, 0), camera.ambient, 0.5f);
  ambient.a = 255;
  const Projection onto_map{to_viewport.inverse() * projection.to_screen,
                            {{0, 0}, Vec2(map_size)},
                            false,
                            to_viewport.inverse().vector(projection.off_center)};
  views.push_back({onto_map, ambient, first, batches.size() - first, {}, map.texture.get()});

  const u32 lit = static_cast<u32>((u64{1} << std::clamp(camera.first_unlit_layer, 0, layer_count)) - 1);
  add_view(canvas, projection, camera.clear, camera.layers & lit, target);
  map.cover = {.transform = to_viewport * Affine{.origin = half},
               .shape = {half, half},
               .fill = Color(),
               .kind = Instance::Kind::picture};
  views.push_back({{{}, viewport}, transparent, batches.size(), 1, {}, target});
  batches.push_back({{&map.cover, 1}, map.texture.get(), {.mixing = Instance::modulate}});
  add_view(canvas, projection, transparent, camera.layers & ~lit, target);
}

std::size_t Frame::instance_count() const {
  std::size_t count = 0;
  for (const Batch& batch : batches) count += batch.instances.size();
  return count;
}

}  // namespace reprise
