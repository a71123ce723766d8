#pragma once

#include <tuple>

#include <reprise/core/entity.hpp>

namespace reprise {

/// Components to spawn together. Prefabs nest, and where a component appears twice the later one wins:
///
///   auto unit(float hp) { return Prefab(Transform{}, Health{.hp = hp}); }
///   world.spawn(unit(500), Boss{}, Health{.hp = 450});
template <class... Parts>
struct Prefab {
  explicit Prefab(Parts... given) : parts(given...) {}
  std::tuple<Parts...> parts;
};

/// Among the parts of a spawn, attaches the new entity to a parent.
struct ChildOf {
  Entity parent;
};

namespace detail {

template <class Visit, class Part>
void each_part(Visit& visit, const Part& part) {
  visit(part);
}
template <class Visit, class... Parts>
void each_part(Visit& visit, const Prefab<Parts...>& prefab) {
  std::apply([&visit](const Parts&... parts) { (each_part(visit, parts), ...); }, prefab.parts);
}

}  // namespace detail
}  // namespace reprise
