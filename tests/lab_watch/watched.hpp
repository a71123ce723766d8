#pragma once

#include "lab/watch/keys.hpp"
#include "skater.hpp"
#include "support/refusal.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

using lab::watch::Source;
using lab::watch::Viewing;

inline void play(Viewing& viewing, int frames) {
  for (int frame = 0; frame < frames; ++frame) viewing.frame(1. / 60);
}
inline void press_key(Viewing& viewing, const char* key, bool down = true) {
  lab::watch::route(viewing, KeyEvent{key_named(key), down});
}
inline float skater_x(const Viewing& viewing) { return skater_x(viewing.game().world()); }
inline u64 step_of(const Viewing& viewing) { return viewing.timeline().position(); }

/// The skater's lab, with its tuning file in a folder of its own.
struct Watched : testing::Test {
  Watched() { folder.write("skating.json", R"({"speed": 1})"); }

  [[nodiscard]] lab::Start glide() const { return lab::start_of(rink.scenarios[0]); }

  ScratchFolder folder;
  Lab rink = skater_lab(folder.path);
};

}  // namespace reprise::test
