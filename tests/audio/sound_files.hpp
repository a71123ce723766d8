#pragma once

#include <sndfile.h>

#include <reprise/content/sound.hpp>

#include "support/scratch_folder.hpp"

namespace reprise::test {

inline Bytes file_of(const Sound& sound, int format) {
  const ScratchFolder folder;
  SF_INFO info{.samplerate = sound.frames_per_second, .channels = sound.channels, .format = format};
  SNDFILE* file = sf_open((folder.path / "sound").c_str(), SFM_WRITE, &info);
  if (file == nullptr) throw std::runtime_error(sf_strerror(nullptr));
  sf_write_float(file, sound.samples.data(), std::ssize(sound.samples));
  sf_close(file);
  const std::string bytes = folder.read("sound");
  return {bytes.begin(), bytes.end()};
}

}  // namespace reprise::test
