#include <sndfile.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <numeric>

#include <reprise/import/importers.hpp>

namespace reprise {
namespace {

constexpr int streamed_past_seconds = 10;
constexpr int longest_sound_seconds = 3600;
/// 512 MiB. Only a sound whose rate is too high for Vorbis can reach it within the hour.
constexpr sf_count_t most_unstreamed_samples = sf_count_t{1} << 27;

/// A sound file in memory, open for libsndfile to read or write.
class SoundFile {
 public:
  SoundFile(Bytes& bytes, int mode, SF_INFO& info) : bytes_(bytes) {
    SF_VIRTUAL_IO access{
        [](void* file) { return self(file).size(); },
        [](sf_count_t offset, int from, void* file) {
          const sf_count_t base = from == SEEK_SET ? 0 : from == SEEK_CUR ? self(file).at_ : self(file).size();
          return self(file).at_ = std::max<sf_count_t>(0, base + offset);
        },
        [](void* to, sf_count_t count, void* file) { return self(file).read(to, count); },
        [](const void* from, sf_count_t count, void* file) { return self(file).write(from, count); },
        [](void* file) { return self(file).at_; }};
    handle = sf_open_virtual(&access, mode, &info, this);
  }
  SoundFile(const SoundFile&) = delete;
  SoundFile& operator=(const SoundFile&) = delete;
  ~SoundFile() {
    if (handle != nullptr) sf_close(handle);
  }

  SNDFILE* handle = nullptr;

 private:
  static SoundFile& self(void* file) { return *static_cast<SoundFile*>(file); }
  [[nodiscard]] sf_count_t size() const { return std::ssize(bytes_); }

  sf_count_t read(void* to, sf_count_t wanted) {
    const sf_count_t count = std::min(wanted, size() - at_);
    if (count <= 0) return 0;
    std::memcpy(to, bytes_.data() + at_, count);
    at_ += count;
    return count;
  }
  sf_count_t write(const void* from, sf_count_t count) {
    bytes_.resize(std::max(size(), at_ + count));
    std::copy_n(static_cast<const u8*>(from), count, bytes_.begin() + at_);
    at_ += count;
    return count;
  }

  Bytes& bytes_;
  sf_count_t at_ = 0;
};

bool has_last_ogg_page(ByteSpan file) {
  constexpr std::size_t header = 27;
  while (file.size() >= header && file.size() >= header + file[26] && std::memcmp(file.data(), "OggS", 4) == 0) {
    const ByteSpan segments = file.subspan(header, file[26]);
    const std::size_t size = std::accumulate(segments.begin(), segments.end(), header + segments.size());
    if (size > file.size()) return false;
    if ((file[5] & 4) != 0) return true;
    file = file.subspan(size);
  }
  return false;
}

/// libsndfile reads whatever is left of a file without complaint.
bool is_cut_short(ByteSpan file, const SF_INFO& info, sf_count_t frames_read) {
  const std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
  if (text.starts_with("RIFF")) {
    u32 size = 0;
    std::memcpy(&size, &file[4], sizeof size);
    // A program that writes to a pipe can't know the size, and puts a huge one.
    return size > file.size() && size < 0x7fff0000;
  }
  if (text.starts_with("OggS") && !has_last_ogg_page(file)) return true;
  if ((info.format & SF_FORMAT_TYPEMASK) == SF_FORMAT_MPEG) {
    // Without one of these tags, an MP3's length is a guess.
    using namespace std::string_view_literals;
    const bool knows_length = text.find("Xing\0\0\0"sv) != text.npos || text.find("Info\0\0\0"sv) != text.npos;
    return knows_length && frames_read + 2304 < info.frames;
  }
  return info.frames != SF_COUNT_MAX && frames_read < info.frames;
}

/// Passes each piece of the sound to `take`, and returns how many frames there were.
template <class Take>
sf_count_t decode_sound(const SoundFile& file, const SF_INFO& info, Take take) {
  constexpr sf_count_t piece_frames = 4096;
  std::vector<float> piece(piece_frames * info.channels);
  sf_count_t frames = 0;
  while (const sf_count_t count = sf_readf_float(file.handle, piece.data(), piece_frames)) {
    frames += count;
    if (std::max(frames, info.frames == SF_COUNT_MAX ? 0 : info.frames) >
        sf_count_t{longest_sound_seconds} * info.samplerate) {
      throw BadInput("It is over an hour long. Cut it into shorter files.");
    }
    std::ranges::replace_if(piece, [](float sample) { return !std::isfinite(sample); }, 0.f);
    take(std::span<const float>(piece).first(count * info.channels));
  }
  return frames;
}

}  // namespace

Sound import_sound(Loading& loading) {
  Bytes bytes = loading.read(loading.path());
  if (bytes.empty()) throw BadInput("The file is empty. Export or copy it again.");
  SF_INFO info{};
  const SoundFile file(bytes, SFM_READ, info);
  if (file.handle == nullptr) {
    throw BadInput("It isn't a WAV, Ogg, FLAC or MP3 file, or its start is damaged. Export it as one of those.");
  }
  if (info.channels > 2 || info.samplerate < Sound::lowest_rate || info.samplerate > Sound::highest_rate) {
    throw BadInput(fmt::format("It has {} channels at {} Hz. Export it as mono or stereo, at {} to {} Hz.",
                               info.channels, info.samplerate, Sound::lowest_rate, Sound::highest_rate));
  }

  Sound sound{.frames_per_second = info.samplerate, .channels = info.channels};
  const bool is_long = info.frames > sf_count_t{streamed_past_seconds} * info.samplerate;
  const bool stays_ogg = is_long && (info.format & SF_FORMAT_SUBMASK) == SF_FORMAT_VORBIS;
  const bool vorbis_has_rate = info.samplerate >= 8'000 && info.samplerate <= 192'000;
  sf_count_t frames = 0;
  if (stays_ogg) {
    frames = decode_sound(file, info, [](std::span<const float>) {});
  } else if (is_long && vorbis_has_rate) {
    SF_INFO format{
        .samplerate = info.samplerate, .channels = info.channels, .format = SF_FORMAT_OGG | SF_FORMAT_VORBIS};
    const SoundFile ogg(sound.ogg, SFM_WRITE, format);
    double quality = 0.6;
    sf_command(ogg.handle, SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    frames = decode_sound(file, info, [&](std::span<const float> piece) {
      if (ogg.handle == nullptr || sf_write_float(ogg.handle, piece.data(), std::ssize(piece)) != std::ssize(piece)) {
        throw BadInput("It can't be turned into Ogg Vorbis for streaming. Export it as that.");
      }
    });
  } else {
    const sf_count_t announced = info.frames == SF_COUNT_MAX ? 0 : info.frames;
    frames = decode_sound(file, info, [&](std::span<const float> piece) {
      if (std::max<sf_count_t>(announced * info.channels, std::ssize(sound.samples) + std::ssize(piece)) >
          most_unstreamed_samples) {
        throw BadInput(fmt::format(
            "At {} Hz it can't be streamed, and it would take over 512 MiB. Export it at 48000 Hz.", info.samplerate));
      }
      sound.samples.insert(sound.samples.end(), piece.begin(), piece.end());
    });
  }
  if (is_cut_short(bytes, info, frames)) throw BadInput("It is damaged or cut short. Export or copy it again.");
  if (frames == 0) throw BadInput("It holds no sound. Export it again.");
  if (stays_ogg) sound.ogg = bytes;
  return sound;
}

}  // namespace reprise
