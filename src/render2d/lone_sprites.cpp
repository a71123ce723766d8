#include "render2d/lone_sprites.hpp"

#include "render2d/sprite_placing.hpp"

namespace reprise::detail {

void LoneSprites::begin(Canvas& canvas, float alpha, float units_per_pixel) {
  canvas_ = &canvas;
  units_per_pixel_ = units_per_pixel;
  alpha_ = twice(Vec2(alpha));
  const Rect& seen = canvas.visible();
  limits_ = Floats4{seen.max.x, seen.max.y, -seen.min.x, -seen.min.y};
  frame_[1] = static_cast<int>(static_cast<u32>(frame_[1]) + 1);
}

bool LoneSprites::make_stamp(const Sprite& sprite, Stamp& stamp) {
  const Art& art = gallery_.find(sprite.image, sprite.frame, sprite.frame_name);
  if (!art.plain || sprite.source != Rect() || sprite.blend > Blend::add) return false;
  const Cutout& piece = art.piece;
  const Affine own = placement_of(sprite, art, units_per_pixel_, canvas_->down()) * piece.to_pixels;
  const std::array<u8, 4> header{static_cast<u8>(Instance::Kind::picture),
                                 Instance::flags_for(sprite.blend, sprite.filter), piece.page, piece.turned};
  stamp = {key_of(sprite),
           Floats4{own.x.x, own.x.x, own.y.y, own.y.y},
           Floats4{own.x.y, own.x.y, own.y.x, own.y.x},
           Floats4{own.origin.x, own.origin.x, own.origin.y, own.origin.y},
           four_at<Floats4>(&piece.texels),
           Ints4{0, 0, 0, std::bit_cast<int>(header)},
           piece.texture};
  return true;
}

}  // namespace reprise::detail
