#include <algorithm>

#include <reprise/core/error.hpp>

#include "audio/stream.hpp"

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

class OggStream final : public Stream {
 public:
  OggStream(std::shared_ptr<const Sound> sound, std::unique_ptr<OggReader> reader, bool loop)
      : Stream(reader->frames_per_second(), reader->is_stereo()),
        sound_(std::move(sound)),
        reader_(std::move(reader)),
        loop_(loop) {}

  int read(float* left, float* right, int frames) override {
    int done = reader_->read(left, right, frames);
    while (done < frames && loop_ && reader_->rewind()) {
      const int more = reader_->read(left + done, right + done, frames - done);
      if (more == 0) break;
      done += more;
    }
    return done;
  }

 private:
  std::shared_ptr<const Sound> sound_;
  std::unique_ptr<OggReader> reader_;
  bool loop_;
};

}  // namespace

std::unique_ptr<Stream> stream_of(std::shared_ptr<const Sound> sound, const OggDecoder* decoder, bool loop) {
  if (sound->ogg.empty()) {
    if (sound->channels < 1 || sound->channels > 2 || sound->frames_per_second < Sound::lowest_rate ||
        sound->frames_per_second > Sound::highest_rate) {
      fail("It has {} channels at {} Hz. Give it 1 or 2, at {} to {} Hz.", sound->channels, sound->frames_per_second,
           Sound::lowest_rate, Sound::highest_rate);
    }
    return std::make_unique<SampleStream>(std::move(sound), loop);
  }
  if (decoder == nullptr) fail("It is Ogg Vorbis, whose decoder comes with Import. Call game.use(Import{{}}).");
  std::unique_ptr<OggReader> reader = decoder->open(sound->ogg);
  if (!reader) fail("It isn't Ogg Vorbis that can be streamed. Export it again.");
  return std::make_unique<OggStream>(std::move(sound), std::move(reader), loop);
}

}  // namespace reprise::detail
