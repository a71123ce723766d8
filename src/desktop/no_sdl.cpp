// With REPRISE_SDL off, a game plays only headless. None of these can be made, so none of their members is called.

#include <reprise/core/error.hpp>
#include <reprise/desktop.hpp>

namespace reprise {
namespace {

[[noreturn]] void fail_without_sdl() { fail("This build has no window, pictures or sound. Pass --headless."); }

}  // namespace

struct Window::State {};
Window::Window(const WindowOptions&) { fail_without_sdl(); }
Window::~Window() = default;
std::span<const DeviceEvent> Window::poll() { fail_without_sdl(); }
bool Window::close_requested() const { fail_without_sdl(); }
void Window::set_typing(bool) { fail_without_sdl(); }
bool Window::lock_pointer(bool) { fail_without_sdl(); }
void Window::rumble(const PadRumble&) { fail_without_sdl(); }
IVec2 Window::pixel_size() const { fail_without_sdl(); }
float Window::pixel_density() const { fail_without_sdl(); }
DrawCost Window::present(const Frame&) { fail_without_sdl(); }
Image Window::capture(const Frame&) { fail_without_sdl(); }
bool Window::waits_for_screen() const { fail_without_sdl(); }
void Window::set_title(const std::string&) { fail_without_sdl(); }
void Window::set_fullscreen(bool) { fail_without_sdl(); }
bool Window::fullscreen() const { fail_without_sdl(); }

struct Offscreen::State {};
Offscreen::Offscreen() { fail_without_sdl(); }
Offscreen::~Offscreen() = default;
Image Offscreen::render(const Frame&) { fail_without_sdl(); }
void Offscreen::draw(const Frame&) { fail_without_sdl(); }
DrawCost Offscreen::last_cost() const { fail_without_sdl(); }
GlDevice Offscreen::device() const { fail_without_sdl(); }

struct Speaker::State {};
Speaker::Speaker(const SoundOutput&) { fail_without_sdl(); }
Speaker::~Speaker() = default;

}  // namespace reprise
