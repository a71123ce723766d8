#pragma once

// A system is a function whose parameters say what it reads and writes:
//
//   Query<...>             entities; components listed without const are written
//   Score&, const Score&   a resource: any struct that is none of the things below
//   const Time&            the world's clock
//   Reader<E>, Writer<E>   events
//   Removed<T>             the entities that lost a component since the system's last run
//   World&, const World&   everything, including spawning and despawning
//   const Record&          this tick's input (fixed stage only)
//   View&, const Game&     the world's view, and every world (not in the fixed stage)
//   Commands               sends values into the simulation (not in the fixed stage)
//   Service<T>             something that a module provides
//
// A module adds a kind of parameter by specialising SystemParameter.

#include <reprise/core/record.hpp>
#include <reprise/core/values.hpp>
#include <reprise/core/world.hpp>

namespace reprise {

class Game;

namespace detail {

/// Identifies a service's type, and names it in errors.
using ServiceTag = const char* (*)();

template <class T>
T decode_letter(ByteSpan bytes) {
  T value{};
  read_letter(type_of<T>(), &value, bytes);
  return value;
}

}  // namespace detail

/// What a SystemParameter works with: once when its system is added (`declare`), and each time it runs (`fetch`).
class SystemContext {
 public:
  SystemContext(World& world, detail::System& system) : world_(world), system_(system) {}

  [[nodiscard]] World& world() const { return world_; }
  [[nodiscard]] const Game& game() const;
  [[nodiscard]] const Record& record() const;
  [[nodiscard]] Stage stage() const;
  [[nodiscard]] const std::string& name() const;
  /// True for fixed systems and scenes.
  [[nodiscard]] bool simulates() const;
  [[nodiscard]] bool runs_every_tick() const;
  /// The key of the system's name.
  [[nodiscard]] u64 key() const;
  /// Where this system's events live: the world, or its view.
  [[nodiscard]] World& own_world() const { return simulates() ? world_ : world_.view(); }

  /// Refuses a system that is not part of the simulation. `what` is the parameter, `fix` what to take instead.
  void require_simulation(std::string_view what, std::string_view fix) const;
  /// Refuses a fixed system.
  void require_presentation(std::string_view what) const;

  /// Throws when there is none, or when a fixed system asks for one that can change.
  template <class T>
  T& service() const {
    return *static_cast<T*>(find_service(&detail::spell_type<std::remove_const_t<T>>, !std::is_const_v<T>));
  }

 private:
  template <class>
  friend struct SystemParameter;
  friend class Commands;

  [[nodiscard]] detail::Store& store() const { return world_.store_; }
  void* find_service(detail::ServiceTag tag, bool writing) const;
  void watch(u32 type, detail::Watching what) const;
  /// Routes commands to a fixed system, or the simulation's events to a presentation system.
  void listen(const Type& event, void (*emit)(World&, ByteSpan)) const;
  void send(const Type& type, const void* command) const;
  void check_resource(detail::TypeSource resource) const;
  void check_view_event(const Type& event) const;

  World& world_;
  detail::System& system_;
};

/// Emits events, in a system that takes no World.
template <class Event>
class Writer {
 public:
  explicit Writer(World& world) : world_(&world) {}
  void emit(const Event& event = {}) const { world_->emit(event); }

 private:
  World* world_;
};

/// The entities that lost the component, or were despawned with it, since this system's last run began.
template <class Component>
struct Removed : std::span<const Entity> {};

/// Lets presentation, such as a menu, tell the rules something: see `Game::send`.
class Commands {
 public:
  explicit Commands(const SystemContext& context) : context_(&context) {}
  template <class T>
  void send(const T& command) const {
    context_->send(type_of<T>(), &command);
  }

 private:
  const SystemContext* context_;
};

/// Something given to `Game::provide`. Fixed systems can take only `Service<const T>`, and only of a constant.
template <class T>
class Service {
 public:
  explicit Service(T& service) : service_(&service) {}
  T& operator*() const { return *service_; }
  T* operator->() const { return service_; }

 private:
  T* service_;
};

/// How to make a parameter. T is its type with `const` but without the reference; one taken by value counts as const.
/// With no specialisation, it is a resource.
template <class T>
struct SystemParameter {
  using Resource = std::remove_const_t<T>;
  static_assert(std::is_class_v<T> && (std::is_aggregate_v<T> || CustomState<Resource>),
                "A system can't take this parameter. The top of reprise/core/system.hpp lists what it can take.");

  static_assert(!std::is_same_v<T, Record>, "Take const Record&: a tick's input can't be changed.");

  static void declare(SystemContext& context) {
    context.check_resource(&type_of<Resource>);
    if constexpr (!std::is_const_v<T>) {
      context.require_simulation(type_of<Resource>().name + "&", "Take it as const, or keep it in the View");
    }
  }
  static T& fetch(SystemContext& context) {
    if constexpr (std::is_const_v<T>) {
      if (!context.simulates()) return context.world().resource<T>();
    }
    return context.world().resource<Resource>();
  }
};

template <>
struct SystemParameter<World> {
  static void declare(SystemContext& context) { context.require_simulation("World&", "Take const World& or View&"); }
  static World& fetch(SystemContext& context) { return context.world(); }
};

template <>
struct SystemParameter<const World> {
  static const World& fetch(SystemContext& context) { return context.world(); }
};

template <detail::OneOf<View, const View> T>
struct SystemParameter<T> {
  static void declare(SystemContext& context) { context.require_presentation("the View"); }
  static T& fetch(SystemContext& context) { return context.world().view(); }
};

template <>
struct SystemParameter<const Game> {
  static void declare(SystemContext& context) { context.require_presentation("the Game"); }
  static const Game& fetch(SystemContext& context) { return context.game(); }
};

template <detail::OneOf<Time, const Time> T>
struct SystemParameter<T> {
  static_assert(std::is_const_v<T>, "Take const Time&. To change a world's speed, call World::set_time_scale.");
  static Time fetch(SystemContext& context) { return context.world().time(); }
};

template <>
struct SystemParameter<const Record> {
  static void declare(SystemContext& context) { context.require_simulation("the Record", "Read its results instead"); }
  static const Record& fetch(SystemContext& context) { return context.record(); }
};

template <>
struct SystemParameter<const Commands> {
  static void declare(SystemContext& context) { context.require_presentation("Commands"); }
  static Commands fetch(SystemContext& context) { return Commands(context); }
};

template <class T>
struct SystemParameter<const Service<T>> {
  static void declare(SystemContext& context) {
    if constexpr (!std::is_const_v<T>) context.require_presentation("a Service that isn't const");
  }
  static Service<T> fetch(SystemContext& context) { return Service<T>(context.service<T>()); }
};

template <class Event>
struct SystemParameter<const Writer<Event>> {
  static Writer<Event> fetch(SystemContext& context) {
    if (!context.simulates()) context.check_view_event(type_of<Event>());
    return Writer<Event>(context.own_world());
  }
};

template <class Event>
struct SystemParameter<const Reader<Event>> {
  static void declare(SystemContext& context) {
    context.listen(type_of<Event>(),
                   [](World& world, ByteSpan bytes) { world.emit(detail::decode_letter<Event>(bytes)); });
  }
  static Reader<Event> fetch(SystemContext& context) {
    return {context.own_world().resource<detail::Channel<Event>>(), context.key()};
  }
};

template <class Component>
struct SystemParameter<const Removed<Component>> {
  static void declare(SystemContext& context) {
    context.watch(detail::index_of<Component>(), detail::Watching::removals);
  }
  static Removed<Component> fetch(SystemContext& context) {
    return {context.store().removed(context.key(), detail::index_of<Component>())};
  }
};

template <class... Terms>
struct SystemParameter<const Query<Terms...>> {
  using Made = Query<Terms...>;

  static void declare(SystemContext& context) {
    if constexpr (Made::writes) context.require_simulation("a Query that writes", "List its components as const");
    [[maybe_unused]] const Made learned(context.store());
    [&]<class... Watched>(detail::Types<Watched...>) { (watch(context, Watched()), ...); }(typename Made::Watched());
  }
  static Made fetch(SystemContext& context) {
    return [&]<class... Watched>(detail::Types<Watched...>) {
      return Made(context.store(), {filter(context, Watched())...});
    }(typename Made::Watched());
  }

 private:
  template <template <class> class Term, class T>
  static void watch(SystemContext& context, Term<T>) {
    context.watch(detail::index_of<T>(), detail::Term<Term<T>>::watching);
  }
  template <template <class> class Term, class T>
  static detail::Filter filter(SystemContext& context, Term<T>) {
    return &context.store().watch_of(context.key(), detail::index_of<T>(), detail::Term<Term<T>>::watching);
  }
};

namespace detail {

template <class Parameter>
using ParameterFor = SystemParameter<
    std::conditional_t<std::is_reference_v<Parameter>, std::remove_reference_t<Parameter>, const Parameter>>;

template <class Parameter>
void declare_parameter([[maybe_unused]] SystemContext& context) {
  if constexpr (requires { ParameterFor<Parameter>::declare(context); }) ParameterFor<Parameter>::declare(context);
}

template <class Function, class... Parameters>
SystemBody make_body(Function function, Types<Parameters...>) {
  static_assert(std::is_invocable_v<const Function&, Parameters...>,
                "A system can't be a mutable lambda: no snapshot would hold its state. Keep that in a resource.");
  return {[]([[maybe_unused]] SystemContext& context) { (declare_parameter<Parameters>(context), ...); },
          [](const void* held, [[maybe_unused]] SystemContext& context) {
            (*static_cast<const Function*>(held))(ParameterFor<Parameters>::fetch(context)...);
          },
          share(static_cast<const void*>(new Function(std::move(function))),
                [](const void* held) { delete static_cast<const Function*>(held); })};
}

}  // namespace detail

template <class Function>
SystemOrder World::system(std::string_view name, Stage stage, Function function) {
  return add_system(name, stage, detail::make_body(std::move(function), detail::ParametersOf<Function>()));
}

template <class Function>
void World::scene(Function function) {
  add_scene(detail::make_body(std::move(function), detail::ParametersOf<Function>()));
}

}  // namespace reprise
