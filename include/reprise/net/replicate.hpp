#pragma once

// Say these after `game.use(Net{})` and before the game runs. If a type's schema marks any fields as `replicated()`,
// only those travel. A number with a `step` travels as a count of it, and one with a `range` is kept inside it.

#include <reprise/core/any_component.hpp>
#include <reprise/net/detail/kinds.hpp>
#include <reprise/net/state.hpp>

namespace reprise {

struct Replication {
  /// The host writes it even on a player's entity, as `schema.owner(Owner::host)` also says. What the player spawned
  /// it with is only where it starts.
  bool by_host = false;
  /// Only the host has it. It goes to the next host, and to nobody else.
  bool host_only = false;
  /// False takes a component's real numbers as they come. Other fields always are.
  bool interpolate = true;
  /// For one that the host writes: the entity's owner changes it too, and the host's updates correct it smoothly.
  bool predict = false;
  /// A real number that changes by more than this is taken at once. 0 is never.
  float snap = 0;
  /// Weighs its changes against others when the budget is short.
  float priority = 1;
};

template <class... Components>
void replicate(Game& game, const Replication& options = {}) {
  (detail::add_state(game,
                     {&type_of<Components>(), false,
                      [](const World& world, Entity entity) -> const void* { return world.find<Components>(entity); },
                      [](World& world, Entity entity) -> void* {
                        if (!world.has<Components>(entity)) world.put(entity, AnyComponent::of(Components{}));
                        return world.find<Components>(entity);
                      },
                      [](World& world, Entity entity) { world.remove<Components>(entity); }},
                     options),
   ...);
}

/// The host writes it. Only the items that changed in its lists and grids are sent.
template <class Resource>
void replicate_resource(Game& game, const Replication& options = {}) {
  detail::add_state(game,
                    {&type_of<Resource>(), true,
                     [](const World& world, Entity) -> const void* { return &world.resource<Resource>(); },
                     [](World& world, Entity) -> void* { return &world.resource<Resource>(); },
                     [](World& world, Entity) { world.set_resource(Resource{}); }},
                    options);
}

/// `parts` takes a component and returns a Prefab. That component is replicated, and wherever an entity arrives with
/// it, the prefab's parts are added too, whether or not they replicate.
template <class Parts>
void add_prefab(Game& game, Parts parts) {
  [&]<class Parameter>(detail::Types<Parameter>) {
    using Arguments = std::remove_cvref_t<Parameter>;
    replicate<Arguments>(game, {.interpolate = false});
    detail::add_builder(game, type_of<Arguments>(), [parts](World& world, Entity entity) {
      world.add(entity, parts(Arguments(world.get<Arguments>(entity))));
    });
  }(detail::ParametersOf<Parts>());
}

template <class Arguments>
Entity spawn_prefab(World& world, const Arguments& arguments, Networked networked = {}) {
  const Entity entity = world.spawn(arguments, networked);
  detail::build_prefab(world, type_of<Arguments>(), entity);
  return entity;
}

}  // namespace reprise
