#include <algorithm>

#include "core/schema/access.hpp"

namespace reprise {
namespace detail {
namespace {

struct Comparer {
  std::vector<Difference>& found;
  std::size_t limit;

  void custom(const Type& type, const void* left, const void* right, const Path& path) {
    std::vector<Difference> inside;
    type.differences(left, right, inside);
    for (Difference& each : inside) {
      each.path = path.field(each.path).text();
      if (found.size() < limit) found.push_back(std::move(each));
    }
  }

  void items(const Type& type, const void* left, const void* right, const Path& path) {
    const Items lefts = type.items(left), rights = type.items(right);
    if (lefts.count != rights.count) {
      found.push_back({{}, {}, path.field("size").text(), std::to_string(lefts.count), std::to_string(rights.count)});
    }
    for (std::size_t at = 0; at < std::min(lefts.count, rights.count); ++at) {
      const std::size_t offset = at * stride_of(*type.item);
      any(*type.item, shifted(lefts.data, offset), shifted(rights.data, offset), path.item(at));
    }
  }

  void any(const Type& type, const void* left, const void* right, const Path& path) {
    if (found.size() >= limit) return;
    if (type.kind == Kind::custom) return custom(type, left, right, path);
    if (type.item) return items(type, left, right, path);
    for (const Field& field : type.fields) {
      any(*field.type, shifted(left, field.offset), shifted(right, field.offset), path.field(field.name));
    }
    if (type.kind == Kind::structure) return;
    // Bits, not values: 0 and -0 hash differently.
    if (type.kind == Kind::text ? text_of(type, left) == text_of(type, right)
                                : std::memcmp(left, right, type.size) == 0) {
      return;
    }
    found.push_back({{}, {}, path.text(), to_json(type, left, Fields::all), to_json(type, right, Fields::all)});
  }
};

}  // namespace
}  // namespace detail

void find_differences(const Type& type, const void* left, const void* right, std::vector<Difference>& found,
                      std::size_t limit) {
  detail::Comparer{found, limit}.any(type, left, right, detail::Path::root(type));
}

}  // namespace reprise
