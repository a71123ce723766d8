#pragma once

#include <span>

#include <reprise/content/model.hpp>

namespace reprise::importing {

inline constexpr u64 most_model_bytes = u64{512} << 20;
/// Of each kind: nodes, meshes, materials, accessors and so on.
inline constexpr std::size_t most_model_parts = std::size_t{1} << 20;
inline constexpr std::size_t most_morph_targets = 1024;
/// Each primitive counts once for every node and instance that shows it.
inline constexpr u64 most_placed_primitives = u64{1} << 20;

/// It ends the reading, where another problem would only be noted.
class ModelTooLarge : public BadInput {
 public:
  using BadInput::BadInput;
};

/// Memory that a model may still take. It is spent before it is allocated.
class Budget {
 public:
  explicit Budget(u64 bytes) : limit_(bytes), left_(bytes) {}

  void spend(std::string_view place, u64 count, u64 bytes_each) {
    if (bytes_each != 0 && count > left_ / bytes_each) {
      throw ModelTooLarge(fmt::format("{}: With it, the model would take over {} MiB. Simplify the model, or split it.",
                                      place, limit_ >> 20));
    }
    left_ -= count * bytes_each;
  }

 private:
  u64 limit_;
  u64 left_;
};

/// Throws BadInput, starting with `place`, unless the model keeps every promise of content/model.hpp. With
/// `node_places`, where each of a file's nodes went, it numbers nodes as the file does.
void check_model(const ModelData& model, std::string_view place, std::span<const int> node_places = {});

}  // namespace reprise::importing
