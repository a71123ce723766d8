#pragma once

// Assets, and the plain data that they hold.

#include <reprise/content/assets.hpp>
#include <reprise/content/image.hpp>
