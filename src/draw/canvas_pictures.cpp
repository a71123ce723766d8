#include <reprise/draw/canvas.hpp>

namespace reprise {

void Canvas::cutout(const Cutout& piece, const Affine& placement, const ImageStyle& style) {
  if (piece.texture == nullptr) return;
  Instance instance{.transform = state_.transform * placement * piece.to_pixels,
                    .shape = piece.texels,
                    .fill = style.tint.faded(state_.opacity),
                    .kind = Instance::Kind::picture,
                    .flags = Instance::flags_for(style.blend, style.filter),
                    .page = piece.page,
                    .turned = piece.turned};
  instance.treat(style.treatment);
  BatchStyle material{.shows_target = static_cast<bool>(piece.texture->target)};
  if (style.treatment.shader) {
    material.shader = atlas_->shader(style.treatment.shader);
    material.parameters = style.treatment.parameters;
  }
  add(instance, piece.texture, material);
}

void Canvas::image(AssetId name, Vec2 at, const ImageStyle& style) {
  const Cutout piece = atlas_->find(name).cut(style.source);
  if (piece.texture == nullptr) return;
  Vec2 scale = style.size / piece.size;
  if (scale.x == 0) scale.x = scale.y == 0 ? 1 : scale.y;
  if (scale.y == 0) scale.y = scale.x;
  scale.y *= down();
  const Vec2 flip{style.flip_x ? -1 : 1, style.flip_y ? -1 : 1};
  const Vec2 corner = at + (0.5f - anchor_of(style.align) - flip / 2.f) * piece.size * scale;
  cutout(piece, Affine::of(corner, 0, scale * flip), style);
}

void Canvas::nine_slice(const Region& picture, const Rect& box, const NineSliceStyle& style) {
  const bool all = !(style.source.size().x > 0 && style.source.size().y > 0);
  const Rect source = all ? Rect{{0, 0}, Vec2(picture.size)} : style.source;
  const Vec2 before = clamp(Vec2(style.borders.left, style.borders.top), Vec2(0), source.size());
  const Vec2 after = clamp(Vec2(style.borders.right, style.borders.bottom), Vec2(0), source.size() - before);
  // In a box too small for them, the corners shrink together.
  const Vec2 fits = box.size() / max(before + after, 1e-6f);
  const float scale = std::min({style.scale, fits.x, fits.y});
  const std::array from{source.min, source.min + before, source.max - after, source.max};
  const std::array to{Vec2(0), before * scale, box.size() - after * scale, box.size()};
  const Affine upright = Affine::of({box.min.x, down() > 0 ? box.min.y : box.max.y}, 0, {1, down()});
  for (int row = 0; row < 3; ++row) {
    for (int column = 0; column < 3; ++column) {
      const auto part = [&](const std::array<Vec2, 4>& cuts) {
        return Rect{{cuts[column].x, cuts[row].y}, {cuts[column + 1].x, cuts[row + 1].y}};
      };
      const Vec2 pixels = part(from).size(), size = part(to).size();
      if (!(std::min({pixels.x, pixels.y, size.x, size.y}) > 0)) continue;
      cutout(picture.cut(part(from)), upright * Affine::of(part(to).min, 0, size / pixels),
             {.tint = style.tint, .filter = style.filter});
    }
  }
}

}  // namespace reprise
