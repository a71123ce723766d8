#include "import3d/cooked_model.hpp"

#include <cstring>

#include "import/cooked/codec.hpp"

namespace reprise::importing {
namespace {

class CookedModelReader {
 public:
  CookedModelReader(ByteSpan bytes, Loading& loading, u64 most_bytes)
      : reader_(bytes), loading_(loading), budget_(most_bytes) {}

  ModelData read() {
    loading_.add_to_digest(reader_.key());
    ModelData model;
    take(model);
    return model;
  }

 private:
  template <class T>
  void take(T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      value = reader_.byte() != 0;
    } else if constexpr (ModelNumber<T>) {
      reader_.raw(&value, sizeof value);
    } else {
      detail::with_members(value, [this](auto&... members) {
        const u64 count = reader_.whole();
        if (count > sizeof...(members)) throw BadInput("A later Reprise packed it. Update the game.");
        u64 index = 0;
        ((index++ < count ? take(members) : void()), ...);
      });
    }
  }
  template <class T>
  void take(std::vector<T>& items) {
    if constexpr (ModelRow<T>) {
      items.resize(afford(reader_.whole(), sizeof(T)));
      take_columns(reinterpret_cast<u8*>(items.data()), items.size(), sizeof(T));
    } else {
      items.resize(afford(reader_.count(), sizeof(T)));
      for (T& item : items) take(item);
    }
  }
  void take(std::vector<u32>& indices) { indices = take_steps(afford(reader_.whole(), sizeof(u32))); }
  void take(std::vector<float>& numbers) {
    const std::size_t width = std::max<u8>(reader_.byte(), 1), rows = afford(reader_.whole(), width * sizeof(float));
    numbers.resize(rows * width);
    take_columns(reinterpret_cast<u8*>(numbers.data()), rows, width * sizeof(float));
  }
  void take(std::string& text) { text = reader_.text(); }

  void take(Picture& picture) {
    take(picture.name);
    const auto form = static_cast<ModelPictureForm>(reader_.byte());
    if (form == ModelPictureForm::none) return;
    picture.image = std::make_shared<const Image>(form == ModelPictureForm::file
                                                      ? decode_image(loading_.read_look(picture.name), pixels_)
                                                      : decode_image(reader_.block(), pixels_));
  }

  std::size_t afford(u64 count, std::size_t bytes_each) {
    budget_.spend("a list", count, bytes_each);
    return static_cast<std::size_t>(count);
  }

  std::vector<u32> take_steps(std::size_t count) {
    std::vector<u32> words;
    words.reserve(count);
    for (u32 word = 0; words.size() < count;) {
      const auto step = static_cast<u32>(reader_.signed_whole());
      const u64 repeats = step == 0 ? reader_.whole() : 1;
      if (repeats > count - words.size()) fail("A run is longer than its list.");
      word += step;
      words.insert(words.end(), static_cast<std::size_t>(repeats), word);
    }
    return words;
  }

  void take_columns(u8* rows, std::size_t count, std::size_t row_size) {
    for (std::size_t column = 0; column < row_size && count > 0; column += sizeof(u32)) {
      const std::vector<u32> palette = take_steps(reader_.count());
      const std::vector<u32> places = take_steps(palette.empty() ? 0 : count);
      for (std::size_t row = 0; row < count; ++row) {
        u8* word = rows + row * row_size + column;
        if (palette.empty()) {
          reader_.raw(word, sizeof(u32));
        } else {
          if (places[row] >= palette.size()) fail("A number isn't in its palette.");
          std::memcpy(word, &palette[places[row]], sizeof(u32));
        }
      }
    }
  }

  ByteReader reader_;
  Loading& loading_;
  Budget budget_;
  std::size_t pixels_ = 0;
};

}  // namespace

ModelData load_cooked_model(Loading& loading, u64 most_bytes) {
  const Bytes bytes = loading.read_look(cooked_name(loading.path(), "model"));
  try {
    ModelData model = CookedModelReader(bytes, loading, most_bytes).read();
    check_model(model, "the model");
    return model;
  } catch (const Error& error) {
    throw BadInput(
        fmt::format("{}: Its cooked form can't be used. Pack the game again. ({})", loading.path(), error.what()));
  }
}

}  // namespace reprise::importing
