#pragma once

#include <emscripten/val.h>

namespace reprise::web {

using Script = emscripten::val;

/// The Page of page/page.js.
inline Script page() { return Script::module_property("page"); }

}  // namespace reprise::web
