#include "import/ogg/reader.hpp"

#include <algorithm>
#include <climits>

#include "import/ogg/vorbis.hpp"

namespace reprise::importing {
namespace {

using Vorbis = std::unique_ptr<stb_vorbis, void (*)(stb_vorbis*)>;

class VorbisReader final : public detail::OggReader {
 public:
  explicit VorbisReader(Vorbis opened) : vorbis_(std::move(opened)), info_(stb_vorbis_get_info(vorbis_.get())) {}

  [[nodiscard]] int frames_per_second() const override { return static_cast<int>(info_.sample_rate); }
  [[nodiscard]] bool is_stereo() const override { return info_.channels >= 2; }
  int read(float* left, float* right, int frames) override {
    float* channels[] = {left, right};
    return stb_vorbis_get_samples_float(vorbis_.get(), is_stereo() ? 2 : 1, channels, frames);
  }
  bool rewind() override { return stb_vorbis_seek_start(vorbis_.get()) != 0; }

 private:
  Vorbis vorbis_;
  stb_vorbis_info info_;
};

}  // namespace

std::unique_ptr<detail::OggReader> open_ogg(ByteSpan file) {
  const int size = static_cast<int>(std::min<std::size_t>(file.size(), INT_MAX));
  int problem = 0;
  Vorbis opened(stb_vorbis_open_memory(file.data(), size, &problem, nullptr), stb_vorbis_close);
  if (!opened) return nullptr;
  return std::make_unique<VorbisReader>(std::move(opened));
}

}  // namespace reprise::importing
