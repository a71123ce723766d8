#pragma once

// The desktop's side of a game: its window and devices, drawing with no display, and where its files go.

#include <reprise/desktop/files.hpp>
#include <reprise/desktop/live_assets.hpp>
#include <reprise/desktop/offscreen.hpp>
#include <reprise/desktop/speaker.hpp>
#include <reprise/desktop/window.hpp>
