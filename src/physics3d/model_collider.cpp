#include <fmt/format.h>

#include <algorithm>

#include <reprise/content/assets.hpp>
#include <reprise/content/model.hpp>
#include <reprise/physics3d/model_collider.hpp>

#include "physics3d/simulation.hpp"

namespace reprise {
namespace physics3d {

struct ModelGeometry {
  AssetId model;
  ModelCollider::Kind kind = ModelCollider::Kind::mesh;
  /// The ledger drops it once no collider uses it.
  u32 geometry = 0;
};

/// A resource: what has been made from each model, so that a forest of one tree is baked once.
struct ModelGeometries {
  std::vector<ModelGeometry> made;
};

namespace {

const ModelData& model_of(const World& world, AssetId id) {
  const Game& game = detail::game_of(world);
  const ModelData* model = game.provides<RuleAssets>() ? RuleAssets(game).find<ModelData>(id) : nullptr;
  if (model != nullptr) return *model;
  fail("Rules can't read its model. Add that before the game starts, with .type = \"model\" and .for_rules = true.");
}

u32 geometry_of(World& world, const ModelCollider& wanted) {
  const Ledger& ledger = world.resource<const State>().ledger;
  std::vector<ModelGeometry>& made = world.resource<ModelGeometries>().made;
  const auto is_wanted = [&](const ModelGeometry& it) { return it.model == wanted.model && it.kind == wanted.kind; };
  const auto found = std::ranges::find_if(made, is_wanted);
  if (found != made.end() && ledger.geometry(found->geometry) != nullptr) return found->geometry;
  std::erase_if(made, is_wanted);
  const ModelData& model = model_of(world, wanted.model);
  const bool is_mesh = wanted.kind == ModelCollider::Kind::mesh;
  const u32 geometry = (is_mesh ? Collider3D::mesh(world, model) : Collider3D::convex(world, model)).geometry;
  made.push_back({wanted.model, wanted.kind, geometry});
  return geometry;
}

Collider3D::Kind shape_kind_of(const ModelCollider& wanted) {
  return wanted.kind == ModelCollider::Kind::mesh ? Collider3D::Kind::mesh : Collider3D::Kind::convex;
}

Vec3 drawn_scale(const World& world, Entity entity) {
  Vec3 scale{1};
  for (; const auto* transform = world.find<Transform>(entity); entity = world.parent(entity)) {
    scale *= transform->scale;
  }
  if (scale.x > 0 && scale.y > 0 && scale.z > 0) return scale;
  fail("A collider can't be mirrored or flat. Keep its Transform's scale, and those above it, over 0.");
}

/// Colliders whose model is no longer of use keep the shape that they had.
void follow_reload(World& world, AssetId model, std::string& fault) {
  std::erase_if(world.resource<ModelGeometries>().made, [&](const ModelGeometry& it) { return it.model == model; });
  try {
    world.each([&](const ModelCollider& wanted, Collider3D& collider) {
      if (wanted.model != model || collider.kind != shape_kind_of(wanted)) return;
      collider.geometry = geometry_of(world, wanted);
    });
  } catch (const Error& error) {
    fault = fmt::format("A ModelCollider can't follow its model's reload, and keeps its shape. {}", error.what());
  }
}

}  // namespace

void add_reload_system(World& world) {
  const auto follow = [](World& own, Reader<AssetReloaded> reloads) {
    std::string fault;
    for (const AssetReloaded reload : reloads) follow_reload(own, reload.asset, fault);
    if (!fault.empty()) fail("{}", fault);
  };
  world.system("physics3d.models", Stage::fixed, follow).first().before(Physics3D::name);
}

}  // namespace physics3d

void ModelCollider::on_add(World& world, Entity entity) {
  using namespace physics3d;
  const ModelCollider wanted = world.get<const ModelCollider>(entity);
  try {
    const Vec3 size = drawn_scale(world, entity);
    const u32 geometry = geometry_of(world, wanted);
    world.add(entity,
              Collider3D{.kind = shape_kind_of(wanted), .size = size, .geometry = geometry, .surface = wanted.surface});
  } catch (const Error& error) {
    world.remove<ModelCollider>(entity);
    fail("{} can't have its ModelCollider. {}", name_of(world, entity), error.what());
  }
}

void describe(Schema<ModelCollider>& schema) { schema.needs<Transform>(); }

template const Type& type_of<ModelCollider>();

}  // namespace reprise
