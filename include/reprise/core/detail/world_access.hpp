#pragma once

// What the engine's own modules need of a world, beyond what games do.

#include <reprise/core/world.hpp>

namespace reprise {

class Game;

namespace detail {

struct EditedValue {
  const Type* type = nullptr;
  void* data = nullptr;
};

/// Finds a type by its `Type::layout`, which unlike its number can be kept in a snapshot. Empty when the entity is gone
/// or lacks the component.
EditedValue edit_component(World& world, Entity entity, u64 layout);
/// Makes the resource if it is absent. Empty when the program has no such type.
EditedValue edit_resource(World& world, u64 layout);

/// A view answers for its world.
bool has_system(const World& world, Name name);
const World& subject_of(const World& world);
Game& game_of(const World& world);
bool is_simulating(const World& world);
bool is_presenting(const World& world);

/// For an every-tick system: sets the scale so that what is drawn never moves backwards. A frozen world shows its last
/// step whole, and any other takes its next step in this tick.
void change_pace(World& world, float scale);

}  // namespace detail
}  // namespace reprise
