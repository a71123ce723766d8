// For sanitized programs that open a window. Mesa's driver holds memory in its globals, and closing a window unloads
// it, so the leak checker would report that memory. While the driver stays loaded, real leaks are still found.

#include <dlfcn.h>

extern "C" int dlclose(void*) noexcept { return 0; }
