#include <algorithm>
#include <random>
#include <thread>

#include <reprise/desktop/files.hpp>
#include <reprise/desktop/window.hpp>
#include <reprise/render2d/renderer.hpp>

#include "app/desktop/sound.hpp"
#include "app/desktop/window_devices.hpp"
#include "lab/commands.hpp"
#include "lab/watch/gui.hpp"
#include "lab/watch/keys.hpp"
#include "lab/watch/last_run.hpp"
#include "lab/watch/panels.hpp"

namespace reprise::lab::watch {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Between two looks at the tuning files, and two stores of the replay.
constexpr Seconds file_interval{0.5};

std::unique_ptr<Viewing> open_subject(const Lab& lab, const WatchCall& call, const LastRun& last_run) {
  if (call.resume && !call.subject.empty())
    throw BadInput("--resume plays the last run. Leave out the scenario or replay.");
  if ((call.resume || !call.subject.empty()) && (call.seed || !call.settings.empty())) {
    throw BadInput("A scenario or a replay has its own seed and settings. Leave out --seed and --set.");
  }
  if (call.resume) return std::make_unique<Viewing>(lab, last_run.load(), true);
  if (call.subject.empty()) {
    return std::make_unique<Viewing>(lab, Start{call.seed.value_or(std::random_device()()), call.settings});
  }
  std::error_code unused;
  const bool is_scenario = std::ranges::count(lab.scenarios, call.subject, &Scenario::id) > 0;
  if (!is_scenario &&
      (call.subject.find_first_of("./") != std::string::npos || std::filesystem::exists(call.subject, unused))) {
    return std::make_unique<Viewing>(lab, load_replay(lab, call.subject), false);
  }
  return std::make_unique<Viewing>(lab, start_of(scenario_named(lab, call.subject)));
}

std::unique_ptr<Window> open_inspector(const Lab& lab, IVec2 size) {
  try {
    return std::make_unique<Window>(WindowOptions{.title = lab.program.name + "-lab", .size = size});
  } catch (const Error& error) {
    // The window's own advice names a flag of the game's, which the lab doesn't have.
    const std::string_view what = error.what();
    throw BadInput(
        fmt::format("{}. Without a window, use `run` or `verify`.", what.substr(0, what.find(", or pass --headless"))));
  }
}

/// The window, shared between the game and the panels.
class Screen {
 public:
  Screen(Window& window, IVec2 units)
      : window_(window),
        devices_(window),
        scale_(std::clamp(window.pixel_size().x / units.x, 1, 4)),
        gui_(static_cast<float>(scale_)) {}

  const Frame& next_frame(Viewing& viewing, double seconds) {
    const std::span<const DeviceEvent> events = window_.poll();
    const IVec2 size = window_.pixel_size(), picture = max(size - panel_room * scale_, 1);
    devices_.set_screen(viewing.game(), picture);
    for (const DeviceEvent& event : events) {
      gui_.handle(event);
      if (const auto* move = std::get_if<MouseMoveEvent>(&event))
        over_picture_ = devices_.pointer_locked() || Rect{{0, 0}, Vec2(picture)}.contains(move->position);
      if (!is_for_panels(event)) route(viewing, event);
    }
    gui_.begin(size, seconds);
    show_panels(viewing, picture, size);
    const PanelMesh& panels = gui_.end();

    Renderer2D* renderer = viewing.game().provides<Renderer2D>() ? &viewing.game().service<Renderer2D>() : nullptr;
    if (renderer) renderer->set_size(picture);
    detail::play_aloud(viewing.game());
    viewing.frame(seconds);
    devices_.apply_requests(viewing.game(), {.typing = gui_.typing(), .free_pointer = viewing.paused()});
    if (renderer) frame_ = renderer->frame();
    frame_.size = size;
    frame_.mesh = &panels;
    return frame_;
  }

 private:
  /// Releases always reach the game, so that nothing stays held.
  [[nodiscard]] bool is_for_panels(const DeviceEvent& event) const {
    if (const auto* key = std::get_if<KeyEvent>(&event)) return key->down && gui_.typing();
    if (std::holds_alternative<TextEvent>(event)) return gui_.typing();
    if (const auto* button = std::get_if<MouseButtonEvent>(&event)) return button->down && !over_picture_;
    return !over_picture_ &&
           (std::holds_alternative<WheelEvent>(event) || std::holds_alternative<MouseMoveEvent>(event));
  }

  Window& window_;
  detail::WindowDevices devices_;
  int scale_;
  Gui gui_;
  Frame frame_;
  bool over_picture_ = false;
};

void show(Viewing& viewing, const WatchCall& call, LastRun& last_run) {
  const IVec2 units = call.size.value_or(viewing.lab().program.size + panel_room);
  const std::unique_ptr<Window> window = open_inspector(viewing.lab(), units);
  Screen screen(*window, units);
  Clock::time_point last = Clock::now(), files_seen = last;
  for (u64 frames = 1;; ++frames) {
    const Clock::time_point now = Clock::now();
    const double seconds = Seconds(now - std::exchange(last, now)).count();
    viewing.update_assets(seconds, call.screenshot.empty());
    const Frame& frame = screen.next_frame(viewing, seconds);
    if (window->close_requested() || (call.frames && frames >= *call.frames)) {
      if (!call.screenshot.empty()) write_png(window->capture(frame), call.screenshot);
      return;
    }
    window->present(frame);
    if (now - files_seen > file_interval) {
      files_seen = now;
      viewing.reload_tuning();
      last_run.keep(viewing, false);
    }
    // Some drivers promise to wait for the screen and don't.
    std::this_thread::sleep_until(now + Seconds(window->waits_for_screen() ? 1. / 500 : 1. / 120));
  }
}

}  // namespace
}  // namespace reprise::lab::watch

int reprise::lab::watch_command(const Lab& lab, const WatchCall& call) {
  watch::LastRun last_run(lab, call.data_folder);
  const std::unique_ptr<watch::Viewing> viewing = watch::open_subject(lab, call, last_run);
  try {
    watch::show(*viewing, call, last_run);
  } catch (const std::exception&) {
    last_run.keep(*viewing, false);
    throw;
  }
  last_run.keep(*viewing, true);
  return 0;
}
