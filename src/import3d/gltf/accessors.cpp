#include "import3d/gltf/accessors.hpp"

#include <algorithm>
#include <limits>

namespace reprise::importing::gltf {
namespace {

bool is_unsigned(Component component) {
  return component == Component::unsigned_byte || component == Component::unsigned_half ||
         component == Component::unsigned_word;
}

Component component_of(const Members& item) {
  const u64 code = size_of(item, "componentType");
  if (code < 5120 || code > 5126) refuse(item, fmt::format("\"componentType\" is {}, which glTF 2.0 lacks.", code));
  return static_cast<Component>(code);
}

template <class Stored>
double stored_at(const u8* at, bool normalized) {
  Stored value{};
  std::memcpy(&value, at, sizeof value);
  const auto number = static_cast<double>(value);
  return normalized ? std::max(number / std::numeric_limits<Stored>::max(), -1.0) : number;
}

double number_at(const u8* at, Component component, bool normalized) {
  switch (component) {
    case Component::byte:
      return stored_at<i8>(at, normalized);
    case Component::unsigned_byte:
      return stored_at<u8>(at, normalized);
    case Component::half:
      return stored_at<i16>(at, normalized);
    case Component::unsigned_half:
      return stored_at<u16>(at, normalized);
    case Component::word:
      return stored_at<i32>(at, normalized);
    case Component::unsigned_word:
      return stored_at<u32>(at, normalized);
    default:
      return stored_at<float>(at, false);
  }
}

}  // namespace

std::size_t size_of(Component component) {
  return component <= Component::unsigned_byte ? 1 : component <= Component::unsigned_half ? 2 : 4;
}

Accessors::Accessors(Loading& loading, const Members& root, Storage& storage) : root_(root), storage_(storage) {
  read_each(loading, root, "accessors", "accessor",
            [&](const Members& item, int index) { all_.push_back(parse(item, index)); });
}

Run Accessors::run_of(const Members& item, u64 count, u64 element_size, bool strided) const {
  const int index = index_of(item, "bufferView", storage_.views().size(), "bufferViews");
  const Storage::View& view = storage_.views()[index];
  const Run run{index, optional_size(item, "byteOffset"), strided && view.stride > 0 ? view.stride : element_size};
  if (run.stride < element_size) {
    refuse(item, fmt::format("Its elements take {} bytes, but bufferView {} has them {} apart.", element_size, index,
                             run.stride));
  }
  const u64 end = run.offset + (count == 0 ? 0 : (count - 1) * run.stride + element_size);
  if (end > view.length) {
    refuse(item,
           fmt::format("Its {} elements reach byte {}, but bufferView {} has {}.", count, end, index, view.length));
  }
  return run;
}

Accessor Accessors::parse(const Members& item, int index) const {
  // A MAT2 is told from a VEC4 by nothing that is read here.
  constexpr std::array widths{1, 2, 3, 4, 4, 9, 16};
  item.require("type");
  Accessor accessor{
      .index = index,
      .count = size_of(item, "count"),
      .width = widths[choice_of(item, "type", {"SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"})],
      .component = component_of(item),
      .normalized = item.flag("normalized")};
  const u64 element_size = accessor.width * size_of(accessor.component);
  if (item.has("bufferView")) accessor.elements = run_of(item, accessor.count, element_size, true);
  if (accessor.count > std::numeric_limits<u32>::max()) {
    refuse(item, fmt::format("It has {} elements, which is over 2^32.", accessor.count));
  }
  if (!item.has("sparse")) return accessor;

  const Members sparse = item.object("sparse"), places = sparse.object("indices");
  accessor.sparse_count = size_of(sparse, "count");
  accessor.sparse_component = component_of(places);
  if (!is_unsigned(accessor.sparse_component)) refuse(places, "Its \"componentType\" isn't an unsigned whole number.");
  accessor.sparse_indices = run_of(places, accessor.sparse_count, size_of(accessor.sparse_component), false);
  accessor.sparse_values = run_of(sparse.object("values"), accessor.sparse_count, element_size, false);
  return accessor;
}

const Accessor& Accessors::named(const Members& item, std::string_view key) const {
  return all_[index_of(item, key, all_.size(), "accessors")];
}

void Accessors::require_width(const Members& item, std::string_view key, const Accessor& accessor, int width) const {
  if (accessor.width == width) return;
  refuse(item, fmt::format("\"{}\" takes elements of {} numbers, but those of accessor {} have {}.", key, width,
                           accessor.index, accessor.width));
}

Members Accessors::place_of(const Accessor& accessor) const {
  return item_of(root_, "accessors", "accessor", accessor.index);
}

template <class Number>
std::vector<Number> Accessors::read(const Accessor& accessor, std::span<const u32> picks) {
  const std::size_t count = picks.empty() ? accessor.count : picks.size(), size = size_of(accessor.component);
  const bool normalized = accessor.normalized && std::is_floating_point_v<Number>;
  std::vector<Number> all(count * accessor.width);
  const auto copy = [&](std::size_t to, const u8* element) {
    for (int part = 0; part < accessor.width; ++part) {
      all[to * accessor.width + part] =
          static_cast<Number>(number_at(element + part * size, accessor.component, normalized));
    }
  };
  const auto start_of = [&](const Run& run) { return storage_.bytes_of(run.view).data() + run.offset; };

  if (accessor.decoded || accessor.elements.view >= 0) {
    const u8* start = accessor.decoded ? accessor.decoded->data() : start_of(accessor.elements);
    for (std::size_t at = 0; at < count; ++at)
      copy(at, start + (picks.empty() ? at : picks[at]) * accessor.elements.stride);
  }
  if (accessor.sparse_count == 0) return all;

  const u8* places = start_of(accessor.sparse_indices);
  const u8* values = start_of(accessor.sparse_values);
  for (u64 at = 0; at < accessor.sparse_count; ++at) {
    const auto place =
        static_cast<u32>(number_at(places + at * accessor.sparse_indices.stride, accessor.sparse_component, false));
    if (place >= accessor.count) {
      refuse(place_of(accessor),
             fmt::format("Sparse index {} is {}, but it has {} elements.", at, place, accessor.count));
    }
    const std::size_t to = picks.empty() ? place : std::ranges::lower_bound(picks, place) - picks.begin();
    if (picks.empty() || (to < count && picks[to] == place)) copy(to, values + at * accessor.sparse_values.stride);
  }
  return all;
}

std::vector<float> Accessors::numbers(const Accessor& accessor, std::span<const u32> picks) {
  std::vector<float> all = read<float>(accessor, picks);
  const auto odd = std::ranges::find_if(all, [](float number) { return !std::isfinite(number); });
  if (odd == all.end()) return all;
  const std::size_t at = (odd - all.begin()) / accessor.width;
  refuse(place_of(accessor),
         fmt::format("Element {} holds {}, which isn't finite.", picks.empty() ? at : picks[at], *odd),
         "Mend that part of the model, and export it again.");
}

std::vector<u32> Accessors::indices(const Accessor& accessor) {
  if (accessor.width != 1 || !is_unsigned(accessor.component)) {
    refuse(place_of(accessor), "It is used as indices, but isn't a SCALAR of unsigned whole numbers.");
  }
  return read<u32>(accessor, {});
}

}  // namespace reprise::importing::gltf
