#include "camera/aims.hpp"

namespace reprise::detail {

Aim fly_path(const RigFrame& frame) {
  const CameraRig& rig = frame.rig;
  const std::optional<PlaceOnPath> place = advance_on_path<Vec2>(rig, frame.progress, frame.seconds);
  if (!place) return {rig.points.back().position, 1 / (rig.points.back().zoom * rig.zoom)};
  const RigPoint &from = rig.points[place->span], &to = rig.points[(place->span + 1) % rig.points.size()];
  const float zoom = lerp(from.zoom, to.zoom, smoothstep(0, 1, place->share));
  return {along_pieces(Span<Vec2>(rig, place->span), place->share), 1 / (zoom * rig.zoom)};
}

}  // namespace reprise::detail
