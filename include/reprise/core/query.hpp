#pragma once

#include <array>
#include <vector>

#include <reprise/core/detail/lists.hpp>
#include <reprise/core/detail/store.hpp>
#include <reprise/core/schema.hpp>

namespace reprise {

/// The entity has these too, but the loop isn't given them. A tag listed on its own means the same.
template <class... Components>
struct With {};
/// The entity has none of these.
template <class... Components>
struct Without {};
/// The loop is given a pointer, which is null where the entity lacks the component.
template <class Component>
struct Maybe {};
/// The component is new, or its value differs, since the end of this system's last run.
template <class Component>
struct Changed {};
/// The entity gained the component since the end of this system's last run.
template <class Component>
struct Added {};

namespace detail {

template <class T>
u32 index_of() {
  return component_index<std::remove_const_t<T>>;
}

[[noreturn]] void fail_missing(const Store& store, Entity entity, const Type& type);

struct BlankTerm {
  using Given = Types<>;
  using Required = Types<>;
  using Excluded = Types<>;
  using Watched = Types<>;
  static constexpr bool writes = false;
};

template <class T>
struct Term : BlankTerm {
  static_assert(!std::is_reference_v<T> && !std::is_pointer_v<T> && !std::is_same_v<std::remove_const_t<T>, Entity>,
                "A query lists component types: Query<Health, const Speed>. Its loop may take the Entity first.");
  static_assert(!is_managed<T>, "Only the engine writes this component. Ask for it as const.");
  using Given = std::conditional_t<std::is_empty_v<T>, Types<>, Types<T>>;
  using Required = Types<T>;
  static constexpr bool writes = !std::is_const_v<T> && !std::is_empty_v<T>;
};
template <class... Ts>
struct Term<With<Ts...>> : BlankTerm {
  using Required = Types<Ts...>;
};
template <class... Ts>
struct Term<Without<Ts...>> : BlankTerm {
  using Excluded = Types<Ts...>;
};
template <class T>
struct Term<Maybe<T>> : BlankTerm {
  using Given = Types<Maybe<T>>;
  static constexpr bool writes = Term<T>::writes;
};
template <class T>
struct Term<Changed<T>> : Term<With<T>> {
  using Watched = Types<Changed<T>>;
  static constexpr Watching watching = Watching::changes;
};
template <class T>
struct Term<Added<T>> : Term<With<T>> {
  using Watched = Types<Added<T>>;
  static constexpr Watching watching = Watching::additions;
};

/// Hands one term's component to a loop.
template <class T>
struct Fetch {
  using Component = T;
  using Argument = T&;
  static T& at(T* column, std::size_t row) { return column[row]; }
  static T& of(const Store& store, Entity entity) { return *store.find<T>(entity, index_of<T>()); }
};
template <class T>
struct Fetch<Maybe<T>> {
  using Component = T;
  using Argument = T*;
  static T* at(T* column, std::size_t row) { return column && !std::is_empty_v<T> ? column + row : column; }
  static T* of(const Store& store, Entity entity) { return store.find<T>(entity, index_of<T>()); }
};

class LoopScope {
 public:
  LoopScope(Store& store, Match& match) : store_(store) { store.begin_loop(match); }
  LoopScope(const LoopScope&) = delete;
  LoopScope& operator=(const LoopScope&) = delete;
  ~LoopScope() { store_.end_loop(); }

 private:
  Store& store_;
};

template <class... Ts>
consteval std::size_t count_of(Types<Ts...>) {
  return sizeof...(Ts);
}

}  // namespace detail

/// The entities that have a set of components: `Query<Position, const Velocity, Without<Frozen>>`. Take one as a
/// system's parameter, or from `World::query`.
///
/// A loop may spawn, despawn, add and remove, and may run inside another. It skips entities that stop matching before
/// their turn, and doesn't visit ones that begin to match until the outermost loop has ended.
template <class... Terms>
class Query {
  using Given = decltype((detail::Types<>() + ... + typename detail::Term<Terms>::Given()));
  using Required = decltype((detail::Types<>() + ... + typename detail::Term<Terms>::Required()));
  using Excluded = decltype((detail::Types<>() + ... + typename detail::Term<Terms>::Excluded()));

 public:
  using Watched = decltype((detail::Types<>() + ... + typename detail::Term<Terms>::Watched()));
  static constexpr std::size_t filter_count = detail::count_of(Watched());
  static constexpr bool writes = (detail::Term<Terms>::writes || ...);

  explicit Query(detail::Store& store, const std::array<detail::Filter, filter_count>& filters = {})
      : store_(&store), match_(store.known_match(detail::list_index<Query>)), filters_(filters) {
    if (!match_) [[unlikely]] {
      learn(Given(), Required(), Excluded());
    }
  }

  /// Calls `visit` with each entity's components in the query's order, after the Entity if it takes one. If it
  /// returns a bool, false ends the loop.
  template <class Visit>
  void each(Visit&& visit) const {
    if constexpr (writes) store_->check_writable();
    each_given(visit, Given());
  }

  /// For hand-tuned loops that only read: calls `visit(entities, columns...)` with spans of equal length, in the order
  /// of `each`, until it returns false. It must not spawn, despawn, add or remove.
  template <class Visit>
  void each_block(Visit&& visit) const {
    static_assert(!writes && filter_count == 0, "Ask for const components, with no Changed or Added.");
    each_block_given(visit, Given());
  }

  [[nodiscard]] int count() const {
    const detail::LoopScope scope(*store_, *match_);
    u32 total = 0;
    for (const detail::Table* table : match_->tables) {
      if (filter_count == 0 && table->rows == detail::Rows::settled) {
        total += table->count;
      } else {
        for (u32 row = next(*table, 0); row < table->count; row = next(*table, row + 1)) ++total;
      }
    }
    return static_cast<int>(total);
  }

  /// Nobody, when nothing matches.
  [[nodiscard]] Entity first() const {
    Entity found;
    auto take = [&](Entity entity) { return !(found = entity); };
    each_given(take, detail::Types<>());
    return found;
  }

  [[nodiscard]] bool empty() const { return !first(); }

  /// Allocates: for set-up and tests.
  [[nodiscard]] std::vector<Entity> entities() const {
    std::vector<Entity> found;
    auto take = [&](Entity entity) { found.push_back(entity); };
    each_given(take, detail::Types<>());
    return found;
  }

  [[nodiscard]] bool matches(Entity entity) const { return store_->matches(entity, *match_, filters_); }

  /// One of the query's components, from any entity. Throws when the entity lacks it.
  template <class T>
  auto& get(Entity entity) const {
    using Plain = std::remove_const_t<T>;
    static_assert(detail::OneOf<Plain, std::remove_const_t<Terms>...>, "Add this component to the query's list.");
    using Listed = std::conditional_t<detail::OneOf<T, Terms...>, T, const T>;
    Listed* component = store_->find<Listed>(entity, detail::index_of<T>());
    if constexpr (!std::is_const_v<Listed>) store_->check_writable();
    if (!component) detail::fail_missing(*store_, entity, type_of<Plain>());
    return *component;
  }

 private:
  template <class... Fetched, class... Wanted, class... Unwanted>
  [[gnu::cold]] void learn(detail::Types<Fetched...>, detail::Types<Wanted...>, detail::Types<Unwanted...>) {
    (store_->declare(detail::index_of<typename detail::Fetch<Fetched>::Component>()), ...);
    match_ = &store_->learn_match(detail::list_index<Query>, {detail::index_of<Wanted>()...},
                                  {detail::index_of<Unwanted>()...});
  }

  [[nodiscard]] u32 next(const detail::Table& table, u32 row) const {
    return store_->next_row(table, row, *match_, filters_);
  }

  template <class Visit, class... Arguments>
  [[gnu::always_inline]] static bool call(Visit& visit, Entity entity, Arguments&&... arguments) {
    if constexpr (std::is_invocable_v<Visit&, Arguments...>) {
      if constexpr (std::is_void_v<std::invoke_result_t<Visit&, Arguments...>>) {
        return visit(arguments...), true;
      } else {
        return visit(arguments...);
      }
    } else if constexpr (std::is_void_v<std::invoke_result_t<Visit&, Entity, Arguments...>>) {
      return visit(entity, arguments...), true;
    } else {
      return visit(entity, arguments...);
    }
  }

  template <class Visit, class... Fetched>
  void each_given(Visit& visit, detail::Types<Fetched...>) const {
    using detail::Fetch;
    static_assert(std::is_invocable_v<Visit&, typename Fetch<Fetched>::Argument...> ||
                      std::is_invocable_v<Visit&, Entity, typename Fetch<Fetched>::Argument...>,
                  "The loop takes the query's components by reference, in the query's order and as const where the "
                  "query says so, after the Entity if you want it. Tags and filters give it nothing.");
    const detail::LoopScope scope(*store_, *match_);
    const std::span<const detail::Table* const> tables = match_->tables;
    for (std::size_t index = 0; index < tables.size(); ++index) {
      const detail::Table* table = tables[index];
      const std::size_t count = table->count;
      if (count == 0) continue;
      if (index + 1 < tables.size()) {
        (store_->prefetch(*tables[index + 1], detail::index_of<typename Fetch<Fetched>::Component>()), ...);
      }
      std::size_t row = 0;
      if constexpr (filter_count == 0) {
        const bool going =
            bare_rows<Fetched...>(visit, *table, row,
                                  store_->column<typename Fetch<Fetched>::Component>(
                                      *table, detail::index_of<typename Fetch<Fetched>::Component>())...);
        if (!going) return;
        if (row == count) continue;
      }
      for (u32 at = next(*table, static_cast<u32>(row)); at < count; at = next(*table, at + 1)) {
        const Entity entity = table->entities[at];
        if (!call(visit, entity, Fetch<Fetched>::of(*store_, entity)...)) return;
      }
    }
  }

  template <class Visit, class... Components>
  void each_block_given(Visit& visit, detail::Types<Components...>) const {
    const detail::LoopScope scope(*store_, *match_);
    for (const detail::Table* table : match_->tables) {
      const std::span<const Entity> entities(table->entities, table->count);
      if (entities.empty()) continue;
      if (table->rows == detail::Rows::settled) {
        if (!visit(entities,
                   std::span(store_->column<Components>(*table, detail::index_of<Components>()), entities.size())...))
          return;
        continue;
      }
      for (u32 at = next(*table, 0); at < entities.size(); at = next(*table, at + 1)) {
        if (!visit(entities.subspan(at, 1), std::span(&detail::Fetch<Components>::of(*store_, entities[at]), 1)...))
          return;
      }
    }
  }

  /// Runs until the table ends or is disturbed. Where `visit` can't disturb it, the compiler drops that test and
  /// vectorises what is left.
  template <class... Fetched, class Visit>
  [[gnu::always_inline]] static bool bare_rows(Visit& visit, const detail::Table& table, std::size_t& reached,
                                               typename detail::Fetch<Fetched>::Component*... columns) {
    if (table.rows != detail::Rows::settled) return true;
    const std::size_t count = table.count;
    const Entity* entities = table.entities;
    for (std::size_t row = 0; row < count; ++row) {
      if (!call(visit, entities[row], detail::Fetch<Fetched>::at(columns, row)...)) return false;
      if (table.rows != detail::Rows::settled) [[unlikely]] {
        reached = row + 1;
        return true;
      }
    }
    reached = count;
    return true;
  }

  detail::Store* store_;
  detail::Match* match_;
  std::array<detail::Filter, filter_count> filters_;
};

namespace detail {

/// The term that a loop's parameter asks for.
template <class Parameter>
struct TermFor {
  using List = Types<const Parameter>;
};
template <class T>
struct TermFor<T&> {
  using List = Types<T>;
};
template <class T>
struct TermFor<T*> {
  using List = Types<Maybe<T>>;
};
template <>
struct TermFor<Entity> {
  using List = Types<>;
};

template <class... Terms>
Query<Terms...> query_of(Types<Terms...>);

template <class... Filters, class... Parameters>
auto query_for(Types<Parameters...>)
    -> decltype(query_of((typename TermFor<Parameters>::List() + ... + Types<Filters...>())));

}  // namespace detail
}  // namespace reprise
