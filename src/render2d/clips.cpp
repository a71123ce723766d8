#include "render2d/clips.hpp"

namespace reprise {
namespace {

/// Says whether it ended just now. Without its sheet, only its time moves on.
bool advance(SpriteAnim& animation, const Sheet* sheet, float seconds) {
  if (animation.done) return false;
  const bool starts_backwards = animation.time == 0 && animation.speed < 0;
  animation.time += seconds * animation.speed;
  if (sheet == nullptr) return false;
  const detail::Playing playing(*sheet, animation);
  if (!playing) return false;
  const float length = sheet->seconds_of(playing.clip());
  if (playing.loops()) {
    if (length > 0) animation.time -= length * std::floor(animation.time / length);
    return false;
  }
  if (starts_backwards) animation.time += length;
  // Times that were added up step by step fall a little short.
  animation.done = animation.speed < 0 ? animation.time <= 1e-4f : animation.time >= length - 1e-4f;
  animation.time = clamp(animation.time, 0, length);
  return animation.done;
}

}  // namespace

detail::Playing::Playing(const Sheet& sheet, const SpriteAnim& animation)
    : named_(animation.clip ? sheet.find_clip(animation.clip) : nullptr), loop_(animation.loop) {
  if (!animation.clip && !sheet.frames.empty())
    whole_.frames = frames_from(0, static_cast<int>(sheet.frames.size()) - 1);
}

void detail::play_clips(Query<SpriteAnim> animations, const Time& time, const RuleAssets& assets,
                        Writer<SpriteAnimDone> done) {
  animations.each([&](Entity entity, SpriteAnim& animation) {
    if (advance(animation, assets.find<Sheet>(animation.sheet), time.dt)) done.emit({entity, animation.clip});
  });
}

void detail::play_view_clips(View& view, const Time& time, Service<Assets> assets) {
  view.each([&](Entity entity, SpriteAnim& animation) {
    const auto sheet = assets->find<Sheet>(animation.sheet);
    if (sheet && advance(animation, sheet.get(), time.frame_dt)) view.emit(ViewAnimDone{entity, animation.clip});
  });
}

void describe(Schema<SpriteAnim>& schema) { schema.needs<Sprite>(); }
template const Type& type_of<SpriteAnim>();

}  // namespace reprise
