#include "web/page.hpp"

#include <emscripten/bind.h>
#include <emscripten/html5_webgl.h>

#include <reprise/gl/backend.hpp>

#include "web/script.hpp"

namespace reprise::web {
namespace {

// A page has one game and one canvas.
PageHooks page_hooks;
EMSCRIPTEN_WEBGL_CONTEXT_HANDLE page_context = 0;
std::unique_ptr<Backend> page_backend;
std::vector<float> mixed;

template <class Work>
void guarded(const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    show_failure(error.what());
  }
}

void open_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = false;
  page_context = emscripten_webgl_create_context("#game", &attributes);
  if (page_context == 0) fail("This game needs WebGL 2, which the browser refused. Turn on its graphics acceleration.");
  emscripten_webgl_make_context_current(page_context);
}

Script mix_sound(int frames) {
  mixed.resize(2 * static_cast<std::size_t>(frames));
  page_hooks.sound->mix(mixed);
  return Script(emscripten::typed_memory_view(mixed.size(), mixed.data()));
}

}  // namespace

EMSCRIPTEN_BINDINGS(reprise_page) {
  emscripten::function("frame", +[](double seconds) { guarded([=] { page_hooks.frame(seconds); }); });
  emscripten::function("hide", +[] { guarded(page_hooks.hide); });
  emscripten::function("askForReplay", +[] { guarded(page_hooks.ask_for_replay); });
  emscripten::function("openSound", +[] { guarded(page_hooks.sound->open); });
  emscripten::function("mixSound", mix_sound);
  // Its objects must go while the context is lost: a restored one would call them strangers.
  emscripten::function("loseContext", +[] { page_backend.reset(); });
}

void start_page(PageHooks hooks, const std::string& title) {
  page_hooks = std::move(hooks);
  page().call<void>("start", title, page_hooks.sound != nullptr);
}

void draw_on_page(const Frame& frame) {
  if (page_context == 0) open_context();
  try {
    if (page()["contextLost"].as<bool>()) return;
    if (!page_backend) page_backend = make_gl_backend(GlTarget::surface, nullptr);
    page_backend->draw(frame);
  } catch (const Error&) {
    // It can be lost at any moment, and the page hears of it only later.
    if (!emscripten_is_webgl_context_lost(page_context)) throw;
  }
}

Bytes downloaded(const std::string& name) {
  const Script file = page()["files"][name];
  Bytes bytes(file["length"].as<std::size_t>());
  Script(emscripten::typed_memory_view(bytes.size(), bytes.data())).call<void>("set", file);
  return bytes;
}

void fix_page_size(IVec2 size) { page().call<void>("fixSize", size.x, size.y); }
void publish(const std::string& key, const std::string& value) { page().call<void>("publish", key, value); }
void show_notice(const std::string& message) { page().call<void>("notice", message); }
void show_failure(const std::string& message) { page().call<void>("fail", message); }

void offer_file(const std::string& name, ByteSpan bytes) {
  page().call<void>("offerFile", name, emscripten::typed_memory_view(bytes.size(), bytes.data()));
}

}  // namespace reprise::web
