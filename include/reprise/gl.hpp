#pragma once

// Draws frames with OpenGL ES 3.0, within what WebGL2 allows.

#include <reprise/gl/backend.hpp>
