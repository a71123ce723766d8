// Automatic quality. It counts frames and doesn't average their lengths, so that no hitch can outweigh the rest.

#include "screens/state.hpp"

namespace reprise::detail {

void ScreensState::watch_frame(float seconds) {
  constexpr float slow_frame_seconds = 1.f / 40;
  constexpr int patience_seconds = 4;
  if (!preferences.automatic_quality || preferences.quality == Quality::low) {
    watch = {};
    return;
  }
  watch.seconds += seconds;
  ++watch.frames;
  if (seconds > slow_frame_seconds) ++watch.slow_frames;
  if (watch.seconds < 1) return;
  watch = {.slow_seconds = 2 * watch.slow_frames > watch.frames ? watch.slow_seconds + 1 : 0};
  if (watch.slow_seconds < patience_seconds) return;

  watch = {};
  const bool was_high = preferences.quality == Quality::high;
  preferences.quality = was_high ? Quality::medium : Quality::low;
  views.toast(words("Running slowly, so quality is now {quality}", {{"quality", words(was_high ? "Medium" : "Low")}}));
}

}  // namespace reprise::detail
