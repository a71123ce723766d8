#pragma once

// Replays: a run's seed, starting data and records, with hashes to show that it plays the same again.

#include <reprise/replay/playback.hpp>
#include <reprise/replay/recorder.hpp>
#include <reprise/replay/replay.hpp>
