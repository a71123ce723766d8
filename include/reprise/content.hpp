#pragma once

// Assets, and the plain data that they hold.

#include <reprise/content/assets.hpp>
#include <reprise/content/image.hpp>
#include <reprise/content/notices.hpp>
#include <reprise/content/object_prefabs.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/content/sheet.hpp>
#include <reprise/content/sound.hpp>
#include <reprise/content/strings.hpp>
#include <reprise/content/tile_map.hpp>
#include <reprise/content/typeface.hpp>
