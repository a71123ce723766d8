#pragma once

#include <reprise/content/assets.hpp>
#include <reprise/content/sheet.hpp>
#include <reprise/render2d/animation.hpp>

namespace reprise::detail {

void play_clips(Query<SpriteAnim> animations, const Time& time, const RuleAssets& assets, Writer<SpriteAnimDone> done);
void play_view_clips(View& view, const Time& time, Service<Assets> assets);

/// A clip of a sheet, as a SpriteAnim chooses it.
class Playing {
 public:
  Playing(const Sheet& sheet, const SpriteAnim& animation);

  /// False when the sheet has no such clip.
  explicit operator bool() const { return named_ != nullptr || !whole_.frames.empty(); }
  [[nodiscard]] const Clip& clip() const { return named_ != nullptr ? *named_ : whole_; }
  [[nodiscard]] bool loops() const {
    return loop_ == SpriteAnim::Loop::as_clip ? clip().loop : loop_ == SpriteAnim::Loop::always;
  }

 private:
  const Clip* named_;
  Clip whole_;
  SpriteAnim::Loop loop_;
};

}  // namespace reprise::detail
