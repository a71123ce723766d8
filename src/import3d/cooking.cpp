#include <algorithm>
#include <cstring>

#include "import3d/cooked_model.hpp"

namespace reprise::importing {
namespace {

void put_steps(ByteWriter& writer, const std::vector<u32>& words) {
  u32 last = 0;
  for (std::size_t at = 0; at < words.size();) {
    const std::size_t start = at;
    writer.signed_whole(static_cast<i32>(words[at] - last));
    while (at < words.size() && words[at] == last) ++at;
    if (at > start) {
      writer.whole(at - start);
    } else {
      last = words[at++];
    }
  }
}

Bytes with_palette(std::vector<u32> words) {
  std::vector<u32> palette = words;
  std::ranges::sort(palette);
  palette.erase(std::unique(palette.begin(), palette.end()), palette.end());
  for (u32& word : words) word = static_cast<u32>(std::ranges::lower_bound(palette, word) - palette.begin());
  Bytes bytes;
  ByteWriter writer(bytes);
  writer.whole(palette.size());
  put_steps(writer, palette);
  put_steps(writer, words);
  return bytes;
}

class ModelCooker {
 public:
  ModelCooker(Bytes& bytes, const std::vector<Bytes>& embedded) : writer_(bytes), embedded_(embedded) {}

  template <class T>
  void put(const T& value) {
    if constexpr (ModelNumber<T>) {
      writer_.raw(&value, sizeof value);
    } else {
      detail::with_members(value, [this](const auto&... members) {
        writer_.whole(sizeof...(members));
        (put(members), ...);
      });
    }
  }
  template <class T>
  void put(const std::vector<T>& items) {
    writer_.whole(items.size());
    if constexpr (ModelRow<T>) {
      put_columns(reinterpret_cast<const u8*>(items.data()), items.size(), sizeof(T));
    } else if constexpr (std::is_same_v<T, u32>) {
      put_steps(writer_, items);
    } else {
      for (const T& item : items) put(item);
    }
  }
  /// A track's values may be rows of three or four. Whichever width packs best is used.
  void put(const std::vector<float>& numbers) {
    Bytes best;
    for (const std::size_t width : {1, 3, 4}) {
      if (numbers.size() % width != 0) continue;
      Bytes bytes{static_cast<u8>(width)};
      ModelCooker trial(bytes, embedded_);
      trial.writer_.whole(numbers.size() / width);
      trial.put_columns(reinterpret_cast<const u8*>(numbers.data()), numbers.size() / width, width * sizeof(float));
      if (best.empty() || bytes.size() < best.size()) best = bytes;
    }
    writer_.raw(best.data(), best.size());
  }
  void put(const std::string& text) { writer_.text(text); }

  void put(const Picture& picture) {
    const Bytes& file = embedded_.at(pictures_++);
    put(picture.name);
    if (!picture.image) return put(ModelPictureForm::none);
    if (file.empty()) return put(ModelPictureForm::file);
    put(ModelPictureForm::embedded);
    writer_.block(file);
  }

 private:
  void put_columns(const u8* rows, std::size_t count, std::size_t row_size) {
    std::vector<u32> words(count);
    for (std::size_t column = 0; column < row_size && count > 0; column += sizeof(u32)) {
      for (std::size_t row = 0; row < count; ++row)
        std::memcpy(&words[row], rows + row * row_size + column, sizeof(u32));
      if (const Bytes packed = with_palette(words); packed.size() <= count * sizeof(u32)) {
        writer_.raw(packed.data(), packed.size());
      } else {
        writer_.whole(0);
        writer_.raw(words.data(), count * sizeof(u32));
      }
    }
  }

  ByteWriter writer_;
  const std::vector<Bytes>& embedded_;
  std::size_t pictures_ = 0;
};

}  // namespace

Bytes cook_model(const ImportedModel& imported, const Loading& loading) {
  Bytes bytes;
  ModelCooker cooker(bytes, imported.embedded);
  cooker.put(loading.digest());
  cooker.put(imported.model);
  return bytes;
}

}  // namespace reprise::importing
