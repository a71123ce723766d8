#pragma once

// A world's state with its types erased, for tools.

#include <optional>

#include <reprise/core/world.hpp>

namespace reprise {

/// A value of any described type. It lasts as long as a reference to it would.
struct AnyValue {
  const Type* type = nullptr;
  const void* data = nullptr;
};

/// In the order of their names.
std::vector<AnyValue> components_of(const World& world, Entity entity);
std::vector<AnyValue> resources_of(const World& world);

/// The parts of a struct, an array or a list, each with its name or its index. Anything else has none.
std::vector<std::pair<std::string, AnyValue>> parts_of(AnyValue value);
/// The part at a path such as "rooms[2].cleared" or "position.x". Nothing when a list is too short for it; throws,
/// listing the fields, when the type has no such part.
std::optional<AnyValue> part_at(AnyValue value, std::string_view path);
/// Numbers as they are, bools as 0 and 1, enums and entities as their numbers. Nothing for the other kinds.
std::optional<double> number_in(AnyValue value);

}  // namespace reprise
