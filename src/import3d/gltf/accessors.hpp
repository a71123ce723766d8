#pragma once

#include <cstring>

#include "import3d/gltf/storage.hpp"

namespace reprise::importing::gltf {

/// By glTF's own numbers.
enum class Component : u16 { byte = 5120, unsigned_byte, half, unsigned_half, word, unsigned_word, real };

std::size_t size_of(Component component);

/// Elements in a buffer view, which is known to have room for them.
struct Run {
  /// With none, they are all zero.
  int view = -1;
  u64 offset = 0;
  u64 stride = 0;
};

struct Accessor {
  /// Its place in the file.
  int index = 0;
  u64 count = 0;
  /// How many numbers make an element.
  int width = 1;
  Component component = Component::real;
  bool normalized = false;
  Run elements;
  /// In place of the view: what Draco decoded.
  std::optional<ByteSpan> decoded;

  u64 sparse_count = 0;
  Component sparse_component = Component::unsigned_word;
  Run sparse_indices;
  Run sparse_values;
};

class Accessors {
 public:
  Accessors(Loading& loading, const Members& root, Storage& storage);

  /// The one that a member names.
  [[nodiscard]] const Accessor& named(const Members& item, std::string_view key) const;
  /// Refuses one whose elements aren't of that many numbers.
  void require_width(const Members& item, std::string_view key, const Accessor& accessor, int width) const;

  /// The numbers of every element, or of those at the places in `picks`, which rise and are in range. All are finite.
  std::vector<float> numbers(const Accessor& accessor, std::span<const u32> picks = {});
  std::vector<u32> indices(const Accessor& accessor);
  /// For a vector or a matrix of floats.
  template <class T>
  std::vector<T> rows(const Members& item, std::string_view key, const Accessor& accessor,
                      std::span<const u32> picks = {}) {
    constexpr int row_size = sizeof(T);
    require_width(item, key, accessor, row_size / 4);
    const std::vector<float> all = numbers(accessor, picks);
    std::vector<T> result(all.size() / accessor.width);
    if (!all.empty()) std::memcpy(static_cast<void*>(result.data()), all.data(), all.size() * sizeof(float));
    return result;
  }

 private:
  [[nodiscard]] Accessor parse(const Members& item, int index) const;
  [[nodiscard]] Run run_of(const Members& item, u64 count, u64 element_size, bool strided) const;
  [[nodiscard]] Members place_of(const Accessor& accessor) const;
  template <class Number>
  std::vector<Number> read(const Accessor& accessor, std::span<const u32> picks);

  const Members& root_;
  Storage& storage_;
  std::vector<Accessor> all_;
};

}  // namespace reprise::importing::gltf
