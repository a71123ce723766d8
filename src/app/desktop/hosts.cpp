#include "app/desktop/hosts.hpp"

#include <chrono>
#include <thread>

#include <reprise/content/host.hpp>
#include <reprise/desktop/offscreen.hpp>

#include "app/desktop/asset_folder.hpp"
#include "app/desktop/sound.hpp"
#include "app/desktop/window_devices.hpp"
#include "app/screen.hpp"
#include "desktop/progress.hpp"

namespace reprise::detail {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// How long a window shows the end of a bot's run or a replay.
constexpr Seconds ending_shown{2};

}  // namespace

std::optional<Image> play_headless(Playthrough& playthrough, const Flags& flags) {
  Screen screen(playthrough.game());
  screen.set_size(flags.size);
  if (const Game& game = playthrough.game(); game.provides<Devices>()) {
    game.service<Devices>().set_screen({.size = Vec2(flags.size)});
  }
  const Host& host = host_of(playthrough.game());
  Progress progress(std::chrono::seconds(1));
  Clock::time_point last = Clock::now();
  do {
    double seconds = 1 / flags.fps;
    // Other players keep real time.
    if (!flags.server.empty()) {
      std::this_thread::sleep_until(last + Seconds(seconds));
      const Clock::time_point now = Clock::now();
      seconds = Seconds(now - std::exchange(last, now)).count();
    }
    playthrough.frame(seconds, flags.draw || !flags.screenshot.empty());
    if (progress.due()) {
      const std::optional<u64> length = playthrough.length();
      progress.show(fmt::format("step {}{}", playthrough.game().ticks(), length ? fmt::format(" of {}", *length) : ""));
    }
  } while (!playthrough.over() && !host.quitting);
  if (flags.screenshot.empty()) return {};
  return Offscreen().render(screen.frame());
}

std::optional<Image> play_in_window(Playthrough& playthrough, const Flags& flags, Window& window) {
  Game& game = playthrough.game();
  Screen screen(game);
  LiveAssets assets(assets_of(game), {asset_folder_of(playthrough.program()), flags.screenshot.empty()});
  WindowDevices devices(window);
  play_aloud(game);
  Host& host = host_of(game);
  host.real_time = true;
  Clock::time_point last = Clock::now(), last_played = last;
  do {
    devices.pass_events(game, playthrough.played_by_person());
    const Clock::time_point now = Clock::now();
    if (!playthrough.over()) last_played = now;
    screen.set_size(window.pixel_size());
    build_facts.shipped ? assets_of(game).take_in() : assets.update(Seconds(now - last).count());
    playthrough.frame(Seconds(now - last).count(), true);
    devices.apply_requests(game);
    window.present(screen.frame());
    last = now;
    // Some drivers promise to wait for the screen and don't.
    std::this_thread::sleep_until(now + Seconds(window.waits_for_screen() ? 1. / 500 : 1. / 120));
  } while (!window.close_requested() && !host.quitting &&
           !(playthrough.over() && (flags.steps || last - last_played > ending_shown)));
  if (flags.screenshot.empty()) return {};
  return window.capture(screen.frame());
}

}  // namespace reprise::detail
