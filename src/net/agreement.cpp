#include <map>

#include "net/rules.hpp"

namespace reprise {
namespace {

/// One peer's replicated state, as the others would get it.
class Published final : public net::Naming {
 public:
  explicit Published(const World& world) : world_(world) {
    world.each([&](Entity entity, const Networked& mark) {
      if (!mark.spawn_only) entities[mark.id] = entity;
    });
  }

  u64 id_of(Entity entity) override {
    const auto* mark = world_.find<Networked>(entity);
    return mark && !mark->spawn_only ? mark->id : 0;
  }
  /// Enough of the id to tell two apart in a message.
  Entity entity_of(u64 id) override { return {static_cast<u32>((id >> 48) * 1000 + (id & 0xffff))}; }

  /// Empty when the entity lacks it.
  detail::Box value(const net::StateKind& kind, Entity entity) {
    const void* found = kind.access.find(world_, entity);
    if (!found) return {};
    net::Cells cells;
    flatten(kind.format, found, *this, cells);
    detail::Box rounded(*kind.access.type);
    unflatten(kind.format, rounded.get(), cells, *this);
    return rounded;
  }

  std::map<u64, Entity> entities;

 private:
  const World& world_;
};

}  // namespace

std::vector<Difference> disagreements(const World& left, const World& right) {
  constexpr std::size_t limit = 100;
  std::vector<Difference> found;
  Published ours(left), theirs(right);
  const auto presence = [](bool there) { return there ? "there" : "missing"; };
  const auto compare = [&](Entity here, Entity there) {
    for (const net::StateKind& kind : net::rules_of(left).states) {
      if (kind.options.host_only || kind.access.is_resource == static_cast<bool>(here)) continue;
      const detail::Box a = ours.value(kind, here), b = theirs.value(kind, there);
      const std::size_t before = found.size();
      if (a.get() && b.get()) {
        find_differences(*kind.access.type, a.get(), b.get(), found, limit);
      } else if (a.get() || b.get()) {
        found.push_back({{}, {}, kind.access.type->name, presence(a.get() != nullptr), presence(b.get() != nullptr)});
      }
      for (std::size_t at = before; at < found.size(); ++at) found[at].entity = here;
    }
  };
  compare({}, {});
  for (const auto& [id, entity] : ours.entities) {
    const auto other = theirs.entities.extract(id);
    other ? compare(entity, other.mapped())
          : found.push_back({{}, entity, "Networked", presence(true), presence(false)});
  }
  for (const auto& [id, entity] : theirs.entities)
    found.push_back({{}, entity, "Networked", presence(false), presence(true)});
  return found;
}

}  // namespace reprise
