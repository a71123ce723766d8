#include <reprise/render2d/tilemap.hpp>

namespace reprise {

Sprite sprite_of(AssetId map, const PlacedObject& placed) {
  const MapObject& object = placed.object;
  if (!(object.size.x > 0 && object.size.y > 0)) return sprite_of(map, object, 1);
  Sprite sprite = sprite_of(map, object, object.size.x / placed.size.x);
  // The entity stands on the middle of the object's box, or else on its pivot.
  if (placed.center == Vec2(0)) sprite.anchor += (0.5f - object.pivot) * placed.size / sprite.size;
  return sprite;
}

}  // namespace reprise
