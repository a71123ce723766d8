// Shakes, springs, entity flashes and cosmetic tweens.

#include <algorithm>

#include "feel/scene.hpp"

namespace reprise::detail {
namespace {

/// From -1 to 1, smooth, and with no beat that the eye can follow. Each lane is unlike the others.
float wobble(float seconds, float lane) {
  return 0.6f * sin(seconds * (61 + 9 * lane) + 2.1f * lane + 1) + 0.4f * sin(seconds * (103 - 7 * lane) + 4.7f * lane);
}

/// From 0 to 1, passing it and swinging back twice.
float sprung(float t) { return 1 - (1 - t) * (1 - t) * cos(t * 1.5f * tau); }

PoseOffset blended(const PoseOffset& from, const PoseOffset& to, float share) {
  // A flash that fades to nothing keeps its own colour on the way.
  const Color first = from.flash.a > 0 ? from.flash : to.flash.faded(0),
              last = to.flash.a > 0 ? to.flash : first.faded(0);
  return {lerp(Vec3(from.position), Vec3(to.position), share), lerp(from.angle, to.angle, share),
          lerp(from.scale, to.scale, share), lerp(from.opacity, to.opacity, share), lerp(first, last, share)};
}

PoseOffset calmed(const PoseOffset& offset) {
  constexpr float kept = 0.3f;
  return {offset.position * kept, offset.angle * kept, lerp(Vec2(1), offset.scale, kept), offset.opacity};
}

}  // namespace

void OffsetEffects::start(const EffectSetting&, const ShakeRequest& request) {
  Trauma& trauma = traumas_[request.camera];
  trauma.moving = clamp01(trauma.moving + request.trauma);
  if (request.rotate) trauma.turning = clamp01(trauma.turning + request.trauma);
}

void OffsetEffects::start(const EffectSetting& setting, const PoseRequest& request) {
  playing_[{request.key, request.effect}] = {request, setting.world.time().tick};
}

void OffsetEffects::advance(const EffectSetting& setting, const Time& time) {
  View& view = setting.world.view();
  auto& cosmetics = view.resource<Cosmetics>();
  cosmetics.shakes.clear();
  for (auto& [camera, trauma] : traumas_) {
    trauma.seconds += time.real_dt;
    trauma.moving = approach(trauma.moving, 0, setting.feel.trauma_lost_per_second * time.real_dt);
    trauma.turning = approach(trauma.turning, 0, setting.feel.trauma_lost_per_second * time.real_dt);
    if (setting.gentle() || trauma.moving == 0) continue;
    const Vec2 sway(wobble(trauma.seconds, 0), wobble(trauma.seconds, 1));
    cosmetics.shakes.push_back(
        {camera, sway * (trauma.moving * trauma.moving * setting.feel.shake_reach),
         wobble(trauma.seconds, 2) * trauma.turning * trauma.turning * setting.feel.shake_radians});
  }
  std::erase_if(traumas_, [](const auto& each) { return each.second.moving == 0; });

  cosmetics.offsets.clear();
  for (auto next = playing_.begin(); next != playing_.end();) {
    const auto own = next++;
    const PoseRequest& request = own->second.request;
    const bool alive = holder_of(setting.world, request.key).alive(entity_of(request.key));
    // The first frame shows where it starts.
    const TweenProgress progress = progress_of(request.options, own->second.steps, time.dt);
    own->second.steps += (request.options.unscaled ? time.real_dt : time.frame_dt) / time.dt;
    if (alive && progress.done && !request.options.done.empty())
      view.emit(Cue{request.options.done, entity_of(request.key)});
    if (!alive || progress.done) {
      playing_.erase(own);
      continue;
    }
    const float share = request.effect == PoseEffect::spring ? sprung(progress.share) : progress.share;
    const PoseOffset offset = blended(request.from, request.to, share);
    cosmetics.offsets.push_back({request.key, setting.gentle() ? calmed(offset) : offset});
  }
}

void OffsetEffects::forget(u64 tick) {
  traumas_.clear();
  std::erase_if(playing_, [&](const auto& each) {
    return each.second.request.options.repeat != TweenOptions::forever || each.second.first_tick > tick;
  });
}

}  // namespace reprise::detail
