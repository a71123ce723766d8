#pragma once

// The browser's side of a game. All that touches the document is in page/, as the object `Module.page`.

#include <functional>
#include <memory>
#include <optional>

#include <reprise/content/sound_output.hpp>
#include <reprise/content/storage.hpp>
#include <reprise/draw/backend.hpp>
#include <reprise/input/devices.hpp>

namespace reprise::web {

/// What the page calls. If one throws, the page shows the message and stops.
struct PageHooks {
  std::function<void(double seconds)> frame;
  /// The page is out of sight, and may never come back.
  std::function<void()> hide;
  std::function<void()> ask_for_replay;
  /// Null for a game with no sound. It is opened at the player's first gesture.
  const SoundOutput* sound = nullptr;
};

/// Takes away the loading bar, and begins to call the hooks.
void start_page(PageHooks hooks, const std::string& title);

/// "bundle", or "replay" when the address names one.
Bytes downloaded(const std::string& name);
/// Kept by the browser. Where that is blocked, the page says so and it lasts only as long as the page.
std::shared_ptr<Storage> browser_storage(const std::string& game);

TouchScreen page_screen();
bool prefers_reduced_motion();
/// Passes on what happened since the last call. `devices` may be null.
void pass_page_events(Devices* devices, Preferences& preferences, double seconds);
/// Has the page match what the game wants: fullscreen, typing, pointer lock and rumble.
void apply_page_requests(Devices* devices, const Preferences& preferences);
/// Draws nothing while the context is lost.
void draw_on_page(const Frame& frame);
/// Gives the canvas this many pixels, whatever the page's size.
void fix_page_size(IVec2 size);

/// Sets `document.body.dataset[key]`, for scripts that drive the page.
void publish(const std::string& key, const std::string& value);
void offer_file(const std::string& name, ByteSpan bytes);
/// Over the game, until the player closes it.
void show_notice(const std::string& message);
/// In place of the game.
void show_failure(const std::string& message);

}  // namespace reprise::web
