#define REPRISE_VORBIS_IMPLEMENTATION
#include "import/ogg/vorbis.hpp"
