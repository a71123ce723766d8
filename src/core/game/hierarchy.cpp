// Parents and children, as a linked list in components, and the world transforms that follow from them.

#include <algorithm>
#include <utility>

#include "core/game/state.hpp"

namespace reprise {
namespace {

using detail::index_of;
using detail::Store;

/// Unlike World's, this can write the engine's own components.
template <class T>
T* part(const Store& store, Entity entity) {
  return store.find<T>(entity, index_of<T>());
}

Entity first_child(const Store& store, Entity entity) {
  const auto* children = part<const Children>(store, entity);
  return children ? children->first : Entity{};
}

template <class Visit>
void each_child(const Store& store, Entity entity, Visit visit) {
  for (Entity child = first_child(store, entity); child; child = part<const Parent>(store, child)->next_sibling) {
    visit(child);
  }
}

int levels_below(const Store& store, Entity entity) {
  int levels = 0;
  each_child(store, entity, [&](Entity child) { levels = std::max(levels, 1 + levels_below(store, child)); });
  return levels;
}

/// Has "transforms" look at the entity again.
void touch(const Store& store, Entity entity) { part<Transform>(store, entity); }

void despawn_tree(Store& store, Entity entity) {
  for (Entity child = first_child(store, entity); child;) {
    const Entity next = part<const Parent>(store, child)->next_sibling;
    despawn_tree(store, child);
    child = next;
  }
  store.despawn(entity);
}

void update_tree(const Store& store, Entity entity, const GlobalTransform* above) {
  const auto* local = part<const Transform>(store, entity);
  if (!local) return;
  auto* global = part<GlobalTransform>(store, entity);
  global->matrix = above ? above->matrix * local->matrix() : local->matrix();
  each_child(store, entity, [&](Entity child) { update_tree(store, child, global); });
}

}  // namespace

bool World::despawn(Entity entity, Orphans orphans) {
  check_writable();
  if (!alive(entity)) return false;
  if (store_.in_hierarchy(entity)) [[unlikely]] {
    detach(entity);
    while (orphans == Orphans::detach && first_child(store_, entity)) detach(first_child(store_, entity));
    despawn_tree(store_, entity);
  } else {
    store_.despawn(entity);
  }
  return true;
}

Entity World::parent(Entity entity) const {
  const Parent* link = find<Parent>(entity);
  return link ? link->entity : Entity{};
}

std::vector<Entity> World::children(Entity entity) const {
  std::vector<Entity> found;
  each_child(store_, entity, [&](Entity child) { found.push_back(child); });
  return found;
}

void World::check_parent(Entity parent, int levels) const {
  if (!alive(parent)) fail("Entity {} was despawned, so it can't be a parent. Check world.alive() first.", parent.id);
  for (Entity above = parent; above; above = this->parent(above)) ++levels;
  if (levels > hierarchy_depth_limit) {
    fail("An entity can have {} ancestors at most. Attach it higher up.", hierarchy_depth_limit);
  }
}

void World::set_parent(Entity child, Entity parent) {
  check_writable();
  if (!alive(child)) fail("Entity {} was despawned, so it can't be attached. Check world.alive() first.", child.id);
  if (!parent) return detach(child);
  for (Entity above = parent; above; above = this->parent(above)) {
    if (above == child) {
      fail("Entity {} can't be a child of {}, which is itself or lies under it. Detach that one first.", child.id,
           parent.id);
    }
  }
  check_parent(parent, levels_below(store_, child));
  detach(child);

  const Children old = has<Children>(parent) ? get<Children>(parent) : Children{child, {}};
  if (old.last) part<Parent>(store_, old.last)->next_sibling = child;
  write(store_.add(parent, index_of<Children>()), Children{old.first, child});
  write(store_.add(child, index_of<Parent>()), Parent{parent, old.last, {}});
  touch(store_, child);
}

void World::detach(Entity child) {
  if (!has<Parent>(child)) return;
  const Parent link = get<Parent>(child);
  Children& siblings = *part<Children>(store_, link.entity);
  (link.previous_sibling ? part<Parent>(store_, link.previous_sibling)->next_sibling : siblings.first) =
      link.next_sibling;
  (link.next_sibling ? part<Parent>(store_, link.next_sibling)->previous_sibling : siblings.last) =
      link.previous_sibling;
  if (!siblings.first) store_.remove(link.entity, index_of<Children>());
  store_.remove(child, index_of<Parent>());
  touch(store_, child);
}

void World::touch_children(Entity entity) {
  each_child(store_, entity, [&](Entity child) { touch(store_, child); });
}

// A matrix depends on nothing but Transforms, so skipping the ones that nobody wrote can't change a result.
void World::update_transforms() {
  const u32 type = index_of<Transform>();
  const u64 seen = std::exchange(transforms_seen_, store_.advance_write_clock());
  for (const detail::Table* table : store_.tables()) {
    const detail::TableCell& cell = store_.cell(*table, type);
    if (!cell.data || cell.stamps[detail::stamp_any] <= seen) continue;
    for (u32 first = 0; first < table->count; first += detail::chunk_rows) {
      if (!detail::chunk_written_since(cell.stamps, first, seen)) continue;
      const u32 count = std::min(detail::chunk_rows, table->count - first);
      if (!table->in_hierarchy) {
        const Transform* locals = reinterpret_cast<const Transform*>(cell.data) + first;
        auto* globals = part<GlobalTransform>(store_, table->entities[first]);
        for (u32 row = 0; row < count; ++row) globals[row].matrix = locals[row].matrix();
        continue;
      }
      for (const Entity entity : std::span(table->entities + first, count)) {
        // A parent that moved brings its children along.
        const Entity above = parent(entity);
        if (above && store_.written_since(above, type, seen)) continue;
        update_tree(store_, entity, part<const GlobalTransform>(store_, above));
      }
    }
  }
}

void detail::WorldAccess::check_hierarchy(const World& world) {
  int listed = 0;
  const int attached = world.query<const Parent>().count();
  world.each([&](Entity entity, const Children& children) {
    Entity previous;
    for (Entity child = children.first; child; child = world.get<Parent>(child).next_sibling) {
      const Parent* link = world.find<Parent>(child);
      if (!link || link->entity != entity || link->previous_sibling != previous || ++listed > attached) {
        fail("The children of its entity {} don't agree that they are.", entity.id);
      }
      previous = child;
    }
    if (!previous || previous != children.last) fail("The children of its entity {} are cut short.", entity.id);
  });
  if (listed != attached) fail("One of its entities has a parent that doesn't list it.");
  world.each([&](const Parent& link) {
    int ancestors = 0;
    for (Entity above = link.entity; above; above = world.parent(above)) {
      if (++ancestors > hierarchy_depth_limit) fail("Its hierarchy is too deep, or is a loop.");
    }
  });
  world.each<Without<Transform>>([](const GlobalTransform&) { fail("It has a GlobalTransform with no Transform."); });
}

}  // namespace reprise
