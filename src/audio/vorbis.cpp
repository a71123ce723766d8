#define REPRISE_VORBIS_IMPLEMENTATION
#include "audio/vorbis.hpp"
