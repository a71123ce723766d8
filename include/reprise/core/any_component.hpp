#pragma once

#include <reprise/core/world.hpp>

namespace reprise {

/// A component whose type is chosen while the game runs, as a file chooses it. `World::put` gives it to an entity.
class AnyComponent {
 public:
  template <class Component>
  static AnyComponent of(const Component& value) {
    static_assert(!detail::is_managed<Component>, "Only the engine adds this component. Leave it out.");
    AnyComponent made(detail::index_of<Component>());
    made.type().assign(made.value(), &value);
    return made;
  }
  /// One of each component that the program spawns or queries, with its defaults, in the order of their names. Those
  /// that only the engine adds are left out.
  static std::vector<AnyComponent> all();

  /// What its schema `needs`, likewise.
  [[nodiscard]] std::vector<AnyComponent> needs() const;
  [[nodiscard]] const Type& type() const { return value_.type(); }
  [[nodiscard]] void* value() { return value_.get(); }
  [[nodiscard]] const void* value() const { return value_.get(); }

 private:
  friend class World;

  explicit AnyComponent(u32 number);
  static std::vector<AnyComponent> with_defaults(std::span<const u32> numbers);

  u32 number_;
  detail::Box value_;
};

}  // namespace reprise
