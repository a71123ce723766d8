#pragma once

#include <memory>
#include <string>
#include <vector>

#include <reprise/core/events.hpp>
#include <reprise/core/outbox.hpp>
#include <reprise/core/prefab.hpp>
#include <reprise/core/query.hpp>
#include <reprise/core/stage.hpp>
#include <reprise/core/time.hpp>
#include <reprise/core/transform.hpp>

namespace reprise {

class AnyComponent;
class View;
template <class Component>
class Ref;

namespace detail {
struct GameState;
struct Schedule;
struct WorldAccess;
}  // namespace detail

enum class Space : u8 {
  world2d,   ///< The xy plane, y up, in metres
  pixels2d,  ///< The xy plane, y down, in pixels
  world3d,   ///< y up, right-handed, in metres
};

struct WorldOptions {
  Space space = Space::world2d;
  /// Worlds run from the lowest order up, and as they were made where it ties.
  int order = 0;
};

/// What happens to the children of a despawned entity.
enum class Orphans : u8 { despawn, detach };

/// Entities, resources, events, random streams, a clock, and the systems that run on them.
///
/// Scenes, fixed systems and code between frames may change a world. Anywhere else, a call that could change it throws.
/// A reference to a component is good until the next spawn, despawn, add or remove (inside a loop, the loop's own last
/// to its end), and never past the system or into another step: keep the Entity, or a Ref.
class World {
 public:
  World(detail::GameState& game, std::string name, WorldOptions options, bool is_view);
  World(const World&) = delete;
  World& operator=(const World&) = delete;
  ~World();

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] Space space() const { return options_.space; }
  [[nodiscard]] int order() const { return options_.order; }

  // ---- Entities

  /// Takes components, prefabs and ChildOf. A component may have a `static void on_add(World&, Entity)`, which this
  /// and `add` call once all of their parts are in place.
  template <class... Parts>
  Entity spawn(Parts... parts);
  /// False if it was already gone.
  bool despawn(Entity entity, Orphans orphans = Orphans::despawn);
  [[nodiscard]] bool alive(Entity entity) const { return store_.alive(entity); }
  [[nodiscard]] int entity_count() const { return static_cast<int>(store_.size()); }
  /// The first entity with this Label, or nobody.
  [[nodiscard]] Entity named(std::string_view label) const;

  // ---- Components

  /// Takes what `spawn` does. A component that the entity has is overwritten.
  template <class... Parts>
  void add(Entity entity, Parts... parts) {
    check_writable();
    auto put = [&]<class Part>(const Part& part) {
      if constexpr (is_component<Part>()) {
        write(store_.add(entity, detail::index_of<Part>()), part);
        if constexpr (std::is_same_v<Part, Transform>) touch_children(entity);
      } else {
        set_parent(entity, part.parent);
      }
    };
    (detail::each_part(put, parts), ...);
    announce(entity, parts...);
  }
  /// As `add`, but calling its type's `on_add` is left to the caller, for when all of the parts are in place.
  void put(Entity entity, const AnyComponent& component);
  /// False if it had none of them.
  template <class... Components>
  bool remove(Entity entity) {
    static_assert((is_component<Components>() && ...), "To detach an entity, call set_parent(entity, {}).");
    check_writable();
    bool removed = false;
    ((removed |= store_.remove(entity, detail::index_of<Components>())), ...);
    if constexpr (detail::OneOf<Transform, Components...>) touch_children(entity);
    return removed;
  }
  template <class Component>
  [[nodiscard]] bool has(Entity entity) const {
    return find<Component>(entity) != nullptr;
  }
  /// Null when the entity is gone or lacks the component.
  template <class Component>
  [[nodiscard]] const Component* find(Entity entity) const {
    return store_.find<const Component>(entity, detail::index_of<Component>());
  }
  template <class Component>
    requires(!std::is_const_v<Component> && !detail::is_managed<Component>)
  [[nodiscard]] Component* find(Entity entity) {
    Component* found = store_.find<Component>(entity, detail::index_of<Component>());
    check_writable();
    return found;
  }
  /// Throws when the entity is gone or lacks the component.
  template <class Component>
  [[nodiscard]] const Component& get(Entity entity) const {
    return present(find<Component>(entity), entity);
  }
  template <class Component>
    requires(!std::is_const_v<Component> && !detail::is_managed<Component>)
  [[nodiscard]] Component& get(Entity entity) {
    return present(find<Component>(entity), entity);
  }
  /// A reference that can be kept.
  template <class Component>
  [[nodiscard]] Ref<Component> ref(Entity entity) {
    return {*this, entity};
  }

  // ---- Queries

  template <class... Terms>
  [[nodiscard]] Query<Terms...> query() {
    if constexpr (Query<Terms...>::writes) check_writable();
    return open<Query<Terms...>>();
  }
  template <class... Terms>
  [[nodiscard]] Query<Terms...> query() const {
    static_assert(!Query<Terms...>::writes, "This world is const. Ask for const components: query<const Health>().");
    return open<Query<Terms...>>();
  }
  /// A query taken from the loop's own parameters: `world.each<Without<Frozen>>([](Health& health) { ... })`.
  template <class... Filters, class Visit>
  void each(Visit&& visit) {
    using Found = decltype(detail::query_for<Filters...>(detail::ParametersOf<Visit>()));
    open<Found>().each(visit);
  }
  template <class... Filters, class Visit>
  void each(Visit&& visit) const {
    using Found = decltype(detail::query_for<Filters...>(detail::ParametersOf<Visit>()));
    static_assert(!Found::writes, "This world is const. Take const components: [](const Health& health) { ... }.");
    open<Found>().each(visit);
  }

  // ---- Hierarchy

  /// Makes `child` the last child of `parent`; nobody detaches it. Its Transform is kept, and now means a place
  /// relative to the new parent.
  void set_parent(Entity child, Entity parent);
  [[nodiscard]] Entity parent(Entity entity) const;
  /// In the order they were attached.
  [[nodiscard]] std::vector<Entity> children(Entity entity) const;

  // ---- Resources: one value a type. Until it is set, it has its defaults.

  template <class Resource>
  [[nodiscard]] const Resource& resource() const {
    using Plain = std::remove_const_t<Resource>;
    const void* value = find_resource(detail::resource_index<Plain>);
    return *static_cast<const Plain*>(value ? value : type_of<Plain>().initial);
  }
  template <class Resource>
    requires(!std::is_const_v<Resource>)
  Resource& resource() {
    check_writable();
    void* value = find_resource(detail::resource_index<Resource>);
    return *static_cast<Resource*>(value ? value : make_resource(detail::resource_index<Resource>));
  }
  template <class Resource>
  Resource& set_resource(Resource value) {
    return resource<Resource>() = std::move(value);
  }

  // ---- Events and effects

  template <class Event>
  void emit(const Event& event) {
    resource<detail::Channel<Event>>().events.push_back(event);
    if (presents_events_) post_event(type_of<Event>(), &event);
  }
  /// Sends an effect out of the simulation, to the handlers given to `Game::on`.
  template <class Effect>
  void post(const Effect& effect, Delivery delivery = Delivery::at_once) {
    post_effect(type_of<Effect>(), &effect, delivery);
  }

  // ---- Time and chance

  [[nodiscard]] Time time() const;
  /// From 0 (frozen) to 64 steps a tick.
  void set_time_scale(float scale);
  /// A stream of its own for each name, up to 256 of them: drawing from one never changes another.
  Random& random(Name name);
  /// Starts every stream again from a new seed.
  void reseed(u64 seed);

  // ---- Systems: see system.hpp

  template <class Function>
  SystemOrder system(std::string_view name, Stage stage, Function function);
  /// Runs once, when the game starts. It takes a fixed system's parameters, and may take the View too.
  template <class Function>
  void scene(Function function);
  void enable_system(Name name, bool enabled);

  // ---- Other worlds

  /// This world's companion for presentation. Throws in the fixed stage.
  [[nodiscard]] View& view() const;
  World& sibling(std::string_view name);
  [[nodiscard]] const World& sibling(std::string_view name) const;

 private:
  friend class Game;
  friend class SystemContext;
  friend struct detail::WorldAccess;
  template <class>
  friend class Ref;

  template <class Part>
  static consteval bool is_component() {
    static_assert(!std::is_same_v<Part, Parent> && !std::is_same_v<Part, Children>,
                  "Don't add or remove Parent or Children yourself. Spawn with ChildOf{parent}, or call set_parent.");
    static_assert(!detail::is_managed<Part> || detail::OneOf<Part, Parent, Children>,
                  "The engine adds and removes this component, along with the one that needs it.");
    return !std::is_same_v<Part, ChildOf>;
  }
  template <class Component>
  static void write(void* place, const Component& value) {
    if constexpr (!std::is_empty_v<Component>) *static_cast<Component*>(place) = value;
  }
  template <class... Parts>
  void announce(Entity entity, const Parts&... parts) {
    [[maybe_unused]] auto tell = [&]<class Part>(const Part&) {
      if constexpr (requires { Part::on_add(*this, entity); }) Part::on_add(*this, entity);
    };
    (detail::each_part(tell, parts), ...);
  }
  template <class Component>
  Component& present(Component* component, Entity entity) const {
    if (!component) detail::fail_missing(store_, entity, type_of<std::remove_const_t<Component>>());
    return *component;
  }
  template <class Found>
  Found open() const {
    static_assert(Found::filter_count == 0,
                  "Changed and Added compare with a system's last run. Take this query as a system's parameter.");
    return Found(store_);
  }
  template <class... Parts>
  [[gnu::cold]] const detail::Recipe& learn_recipe(const Parts&... parts);

  void check_writable() const { store_.check_writable(); }
  [[nodiscard]] void* find_resource(u32 index) const {
    return index < resources_.size() ? resources_[index].get() : nullptr;
  }
  void check_own_tick() const;
  void* make_resource(u32 index);
  void post_event(const Type& type, const void* event);
  void post_effect(const Type& type, const void* effect, Delivery delivery);
  void check_parent(Entity parent, int levels_below) const;
  void detach(Entity child);
  void touch_children(Entity entity);
  void update_transforms();
  SystemOrder add_system(std::string_view name, Stage stage, detail::SystemBody body);
  void add_scene(detail::SystemBody body);

  mutable detail::Store store_;
  bool presents_events_ = false;
  std::vector<detail::Box> resources_;
  detail::GameState& game_;
  std::string name_;
  WorldOptions options_;
  /// The write clock when "transforms" last ran.
  u64 transforms_seen_ = 0;
  std::unique_ptr<View> view_;
  std::unique_ptr<detail::Schedule> schedule_;
};

/// A world for what only the player sees: cameras, particles, floating text. It has entities, resources, events and
/// random streams of its own, is in no snapshot or hash, and is closed to fixed systems.
class View : public World {
 public:
  using World::World;
};

/// Looks its component up at each use, so it stays right across steps and restores, and throws once it is gone.
/// It belongs to one game, so a fixed system, which forks share, must not capture one.
template <class Component>
class Ref {
 public:
  Ref(World& world, Entity entity) : world_(&world), entity_(entity) {}

  auto& operator*() const {
    world_->check_own_tick();
    return world_->get<Component>(entity_);
  }
  auto* operator->() const { return &**this; }

 private:
  World* world_;
  Entity entity_;
};

template <class... Parts>
const detail::Recipe& World::learn_recipe(const Parts&... parts) {
  std::vector<u32> types;
  [[maybe_unused]] auto list = [&]<class Part>(const Part&) {
    if constexpr (is_component<Part>()) types.push_back(detail::index_of<Part>());
  };
  (detail::each_part(list, parts), ...);
  return store_.learn_recipe(detail::list_index<Parts...>, types);
}

template <class... Parts>
Entity World::spawn(Parts... parts) {
  check_writable();
  Entity parent;
  [[maybe_unused]] auto find_parent = [&]<class Part>([[maybe_unused]] const Part& part) {
    if constexpr (!is_component<Part>()) parent = part.parent;
  };
  (detail::each_part(find_parent, parts), ...);
  if (parent) check_parent(parent, 0);

  const detail::Recipe* recipe = store_.known_recipe(detail::list_index<Parts...>);
  const detail::Store::Spawned spawned = store_.spawn(recipe ? *recipe : learn_recipe(parts...));
  [[maybe_unused]] auto put = [&]<class Part>([[maybe_unused]] const Part& part) {
    if constexpr (is_component<Part>() && !std::is_empty_v<Part>) {
      const u32 type = detail::index_of<Part>();
      *(spawned.cells ? reinterpret_cast<Part*>(spawned.cells[type].data) + spawned.row
                      : store_.find<Part>(spawned.entity, type)) = part;
    }
  };
  (detail::each_part(put, parts), ...);
  if (parent) set_parent(spawned.entity, parent);
  announce(spawned.entity, parts...);
  return spawned.entity;
}

}  // namespace reprise
