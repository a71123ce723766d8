#include <algorithm>
#include <climits>

#include <reprise/core/error.hpp>

#include "audio/stream.hpp"
#include "audio/vorbis.hpp"

namespace reprise::detail {
namespace {

class SampleStream final : public Stream {
 public:
  SampleStream(std::shared_ptr<const Sound> sound, bool loop)
      : Stream(sound->frames_per_second, sound->channels == 2),
        sound_(std::move(sound)),
        length_(sound_->samples.size() / sound_->channels),
        loop_(loop) {}

  int read(float* left, float* right, int frames) override {
    int done = 0;
    while (done < frames && at_ < length_) {
      const int count = static_cast<int>(std::min<std::size_t>(frames - done, length_ - at_));
      const float* from = &sound_->samples[at_ * sound_->channels];
      if (is_stereo) {
        for (int frame = 0; frame < count; ++frame) {
          left[done + frame] = from[2 * frame];
          right[done + frame] = from[2 * frame + 1];
        }
      } else {
        std::copy_n(from, count, left + done);
      }
      done += count;
      at_ += count;
      if (loop_ && at_ == length_) at_ = 0;
    }
    return done;
  }

 private:
  std::shared_ptr<const Sound> sound_;
  std::size_t length_;
  std::size_t at_ = 0;
  bool loop_;
};

using Decoder = std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)>;

// stb_vorbis allocates only as it opens a file.
class OggStream final : public Stream {
 public:
  OggStream(std::shared_ptr<const Sound> sound, Decoder decoder, const stb_vorbis_info& info, bool loop)
      : Stream(static_cast<int>(info.sample_rate), info.channels >= 2),
        sound_(std::move(sound)),
        decoder_(std::move(decoder)),
        loop_(loop) {}

  int read(float* left, float* right, int frames) override {
    const auto decode = [&](int from) {
      float* channels[] = {left + from, right + from};
      return stb_vorbis_get_samples_float(decoder_.get(), is_stereo ? 2 : 1, channels, frames - from);
    };
    int done = decode(0);
    while (done < frames && loop_ && stb_vorbis_seek_start(decoder_.get()) != 0) {
      const int more = decode(done);
      if (more == 0) break;
      done += more;
    }
    return done;
  }

 private:
  std::shared_ptr<const Sound> sound_;
  Decoder decoder_;
  bool loop_;
};

}  // namespace

std::unique_ptr<Stream> stream_of(std::shared_ptr<const Sound> sound, bool loop) {
  if (sound->ogg.empty()) {
    if (sound->channels < 1 || sound->channels > 2 || sound->frames_per_second < Sound::lowest_rate ||
        sound->frames_per_second > Sound::highest_rate) {
      fail("It has {} channels at {} Hz. Give it 1 or 2, at {} to {} Hz.", sound->channels, sound->frames_per_second,
           Sound::lowest_rate, Sound::highest_rate);
    }
    return std::make_unique<SampleStream>(std::move(sound), loop);
  }
  const int size = static_cast<int>(std::min<std::size_t>(sound->ogg.size(), INT_MAX));
  int problem = 0;
  Decoder decoder(stb_vorbis_open_memory(sound->ogg.data(), size, &problem, nullptr), stb_vorbis_close);
  if (!decoder) fail("It isn't Ogg Vorbis that can be streamed. Export it again.");
  const stb_vorbis_info info = stb_vorbis_get_info(decoder.get());
  return std::make_unique<OggStream>(std::move(sound), std::move(decoder), info, loop);
}

}  // namespace reprise::detail
