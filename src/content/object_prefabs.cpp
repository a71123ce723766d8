#include <algorithm>
#include <cmath>

#include "content/object_properties.hpp"
#include "content/prefab_spawning.hpp"

namespace reprise {
namespace prefabbing {
namespace {

/// From a map's pixels to a world's units.
struct Units {
  /// Subtracting from 0 never makes a negative zero.
  [[nodiscard]] float upright(float value) const { return y_up ? 0 - value : value; }
  [[nodiscard]] Vec2 operator()(Vec2 pixels) const { return Vec2(pixels.x, upright(pixels.y)) / pixels_each; }

  float pixels_each;
  bool y_up;
};

/// The prefab's own Transform, if it has one, is taken as relative to the object.
void place_prefab(AnyPrefab& prefab, const PlacedObject& placed) {
  Transform transform;
  for (const AnyComponent& each : prefab.components) {
    if (&each.type() == &type_of<Transform>()) transform = *static_cast<const Transform*>(each.value());
  }
  transform.set_xy(placed.position + rotated(transform.xy(), placed.angle));
  transform.rotation = rotation_z(placed.angle) * transform.rotation;
  prefab.set(AnyComponent::of(transform));
}

/// Works out every entity, and finds every problem, before the world is touched.
class ObjectPlan {
 public:
  ObjectPlan(const TileMap& map, const ObjectPrefabs& table, const SpawnOptions& options, const RuleAssets* assets,
             Units units)
      : options_(options), assets_(assets), units_(units) {
    const MapLevel* named = options.level.empty() ? nullptr : &map.level(options.level);
    for (const MapLevel& level : map.levels) {
      const bool wanted = named ? &level == named : level.world == map.levels[0].world;
      for (const MapLayer& layer : level.layers) {
        for (const MapObject& object : layer.objects) choose({object, layer, level}, wanted, table);
      }
    }
    for (Planned& each : planned_) prepare(each);
    notes_.require_no_problems();
  }

  std::vector<Entity> spawn(World& world) {
    for (const Planned& each : planned_) {
      if (!each.prefab.parent || world.alive(each.prefab.parent)) continue;
      fail("The objects' parent, entity {}, was despawned. Check world.alive() first.", each.prefab.parent.id);
    }
    std::vector<Entity> entities;
    entities.reserve(planned_.size());
    for (const Planned& each : planned_) entities.push_back(world.spawn(ChildOf{each.prefab.parent}));
    for (const auto& [field, target] : links_) *field = entities[target];
    Spawning spawning(world);
    for (std::size_t at = 0; at < entities.size(); ++at) spawning.build(entities[at], planned_[at].prefab);
    spawning.announce();
    return entities;
  }

 private:
  struct Planned {
    PlacedObject placed;
    const ObjectPrefab* source;
    AnyPrefab prefab;
  };
  /// Among `planned_`, unless it makes no entity.
  using Index = std::optional<std::size_t>;

  void problem(const PlacedObject& placed, std::string_view message) {
    const MapObject& object = placed.object;
    const auto part = [](std::string_view before, const std::string& name, std::string_view after) {
      return name.empty() ? "" : fmt::format("{}{}{}", before, name, after);
    };
    notes_.problem(fmt::format("{}{}layer '{}': {}{}{} at {}, {}: {}", part("", options_.map_name, ": "),
                               part("level '", placed.level.name, "': "), placed.layer.name, object.type,
                               part(" '", object.name, "'"), part(" (id ", object.id, ")"), object.position.x,
                               object.position.y, message));
  }

  void choose(const PlacedObject& placed, bool wanted, const ObjectPrefabs& table) {
    const MapObject& object = placed.object;
    Index& index = indices_[object.id];
    if (!wanted || object.type.empty()) return;
    const auto found = called(table, object.type, &ObjectPrefab::type);
    if (found.empty() || std::ranges::count(found, found[0]->type, &ObjectPrefab::type) != std::ssize(found)) {
      problem(placed, fmt::format(R"({} prefab is for this type. Use one of {}, or add {{"{}", Prefab(...)}} or )"
                                  R"({{"{}", no_prefab}} to the prefabs.)",
                                  found.empty() ? "No" : "More than one", listed(table, &ObjectPrefab::type),
                                  object.type, object.type));
      // So that references to it aren't reported too. Nothing will be spawned.
      index = 0;
    } else if (found.back()->make || !found.back()->asset.empty()) {
      index = planned_.size();
      planned_.push_back({placed, found.back(), {}});
    }
  }

  void measure(PlacedObject& placed, Vec2 origin) const {
    const MapObject& object = placed.object;
    const Vec2 middle = (0.5f - object.pivot) * object.size;
    const Vec2 anchor = options_.anchor == SpawnOptions::Anchor::center ? middle : Vec2(0);
    placed.position = units_(origin + placed.layer.offset + object.position + rotated(anchor, object.angle));
    placed.angle = units_.upright(object.angle);
    placed.size = object.size / units_.pixels_each;
    placed.center = units_(middle - anchor);
    for (const Vec2 point : object.points) placed.points.push_back(units_(point - anchor));
  }

  [[nodiscard]] AnyPrefab make(const ObjectPrefab& source, const PlacedObject& placed) const {
    if (source.make) return source.make(placed);
    if (!assets_) fail("Its prefab is the asset '{}'. Pass the RuleAssets to spawn_objects.", source.asset);
    return assets_->get<AnyPrefab>(source.asset);
  }

  std::string link(Entity& field, const std::string& id) {
    const auto found = indices_.find(id);
    if (found == indices_.end()) return fmt::format("refers to object {}, which doesn't exist. Choose another.", id);
    if (!found->second) {
      return fmt::format(
          "refers to object {}, which makes no entity here. Give it a type with a prefab, or if it is in another "
          "level, keep its id in a String.",
          id);
    }
    links_.emplace_back(&field, *found->second);
    return {};
  }

  void prepare(Planned& planned) {
    PlacedObject& placed = planned.placed;
    const Vec2 origin = options_.level.empty() ? placed.level.place : Vec2(0);
    measure(placed, origin);
    ObjectProperties properties(
        placed.object, [&](Vec2 point) { return units_(origin + point); },
        [&](const std::string& message) { problem(placed, message); });
    placed.read = std::bind_front(&ObjectProperties::take, &properties);
    try {
      planned.prefab = make(*planned.source, placed);
    } catch (const Error& error) {
      return problem(placed, error.what());
    }
    if (!planned.prefab.parent) planned.prefab.parent = options_.parent;
    place_prefab(planned.prefab, placed);
    properties.apply(planned.prefab, options_.ignored_properties, std::bind_front(&ObjectPlan::link, this));
  }

  const SpawnOptions& options_;
  const RuleAssets* assets_;
  Units units_;
  Loading notes_{{}, {}};
  std::vector<Planned> planned_;
  /// By id, for every object in the map.
  std::map<std::string_view, Index> indices_;
  std::vector<std::pair<Entity*, std::size_t>> links_;
};

}  // namespace
}  // namespace prefabbing

std::vector<Entity> spawn_objects(World& world, const TileMap& map, const ObjectPrefabs& prefabs,
                                  const SpawnOptions& options, const RuleAssets* assets) {
  if (!(options.pixels_per_metre > 0) || std::isinf(options.pixels_per_metre)) {
    fail("pixels_per_metre is {}. Set it above 0, to the same as Render2D's.", options.pixels_per_metre);
  }
  const bool in_metres = world.space() != Space::pixels2d;
  const prefabbing::Units units{in_metres ? options.pixels_per_metre : 1, in_metres};
  return prefabbing::ObjectPlan(map, prefabs, options, assets, units).spawn(world);
}

std::vector<Entity> spawn_objects(World& world, const RuleAssets& assets, Name map, const ObjectPrefabs& prefabs,
                                  SpawnOptions options) {
  if (options.map_name.empty()) options.map_name = map.text;
  return spawn_objects(world, assets.get<TileMap>(map), prefabs, options, &assets);
}

}  // namespace reprise
