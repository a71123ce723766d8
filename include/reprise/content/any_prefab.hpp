#pragma once

#include <reprise/content/loading.hpp>
#include <reprise/core/any_component.hpp>

namespace reprise {

class Game;

/// A prefab whose components are chosen while the game runs: what a JSON prefab loads as, and what any Prefab becomes.
struct AnyPrefab {
  AnyPrefab() = default;
  template <class... Parts>
  AnyPrefab(const Prefab<Parts...>& prefab) {
    auto take = [this]<class Part>(const Part& part) {
      if constexpr (std::is_same_v<Part, ChildOf>) {
        parent = part.parent;
      } else {
        set(AnyComponent::of(part));
      }
    };
    detail::each_part(take, prefab);
  }

  /// Replaces any of the same type.
  void set(AnyComponent component);
  /// Takes another's components, which win, and its children, which come after these.
  void add(AnyPrefab later);
  /// A copy with more of what `World::spawn` takes.
  template <class... Parts>
  [[nodiscard]] AnyPrefab with(const Parts&... parts) const {
    AnyPrefab copy = *this;
    copy.add(Prefab<Parts...>(parts...));
    return copy;
  }

  /// Each `on_add` is called once the entity and its children are all in place.
  Entity spawn(World& world) const;
  template <class... Parts>
  Entity spawn(World& world, const Parts&... parts) const {
    return with(parts...).spawn(world);
  }

  std::vector<AnyComponent> components;
  std::vector<AnyPrefab> children;
  Entity parent;
};

/// A module that loads assets of the type "prefab", as AnyPrefab.
struct JsonPrefabs {
  static constexpr auto name = "json prefabs";
  static constexpr int version = 1;
  /// Over one prefab, its children and what they extend. A file counts each time that it is extended.
  static constexpr std::size_t size_limit = std::size_t{4} << 20;
  static constexpr int most_parts = 10'000;
  static constexpr int deepest_nesting = 32;

  static void install(Game& game);
  static AnyPrefab load(Loading& loading);
};

}  // namespace reprise
