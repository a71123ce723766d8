#pragma once

// Reading glTF's JSON. What throws here throws a BadInput that starts with the file and the place.

#include <functional>

#include "import/json.hpp"
#include "import3d/check.hpp"

namespace reprise::importing::gltf {

inline constexpr std::string_view export_again = "Export the model again.";

[[noreturn]] void refuse(const Members& item, std::string_view why, std::string_view fix = export_again);

/// A place in a list of `count` things, such as "accessors".
int index_from(const Members& item, std::string_view key, const Json& value, std::size_t count,
               std::string_view things);
int index_of(const Members& item, std::string_view key, std::size_t count, std::string_view things);
/// -1 when it is absent.
int optional_index(const Members& item, std::string_view key, std::size_t count, std::string_view things);
/// A count or a number of bytes, under 2^40.
u64 size_of(const Members& item, std::string_view key);
u64 optional_size(const Members& item, std::string_view key);

/// A list of exactly `count` finite numbers, or an empty one when it is absent.
std::vector<float> numbers_of(const Members& item, std::string_view key, std::size_t count);
float number_of(const Members& item, std::string_view key, float fallback);
template <int N>
glm::vec<N, float> vector_of(const Members& item, std::string_view key, glm::vec<N, float> value) {
  const std::vector<float> numbers = numbers_of(item, key, N);
  for (int axis = 0; axis < std::ssize(numbers); ++axis) value[axis] = numbers[axis];
  return value;
}
/// The place of the member's text among the choices. When it is absent, that is 0.
int choice_of(const Members& item, std::string_view key, std::initializer_list<std::string_view> choices);

/// It has no members when it is absent.
Members extension_of(const Members& item, std::string_view name);
bool has_extension(const Members& item, std::string_view name);

/// One of a list, placed as "mesh 2 'Body'".
Members item_of(const Members& holder, std::string_view list, std::string_view noun, std::size_t index);
/// Visits each of a list, and notes what a visit throws. Then throws if there are any problems, so that what is read
/// next can rely on the whole list.
void read_each(Loading& loading, const Members& holder, std::string_view list, std::string_view noun,
               const std::function<void(const Members&, int index)>& visit);

/// Of length 1. One that nearly is stays as it is, and one with no length is `fallback`.
template <int N>
glm::vec<N, float> unit_or(glm::vec<N, float> v, glm::vec<N, float> fallback) {
  const glm::vec<N, double> wide(v);
  const double size = length(wide);
  if (size == 0) return fallback;
  return std::abs(size - 1) < 1e-5 ? v : glm::vec<N, float>(wide / size);
}

inline Quat rotation_from(Vec4 xyzw) {
  const Vec4 unit = unit_or(xyzw, {0, 0, 0, 1});
  return {unit.w, unit.x, unit.y, unit.z};
}

}  // namespace reprise::importing::gltf
