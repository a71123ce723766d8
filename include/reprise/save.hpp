#pragma once

// Records, run slots and settings that last from one launch to the next.

#include <reprise/content/notices.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/content/storage.hpp>
#include <reprise/save/save.hpp>
#include <reprise/save/saves.hpp>
#include <reprise/save/server_saves.hpp>
