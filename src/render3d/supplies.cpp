#include "render3d/supplies.hpp"

#include <utility>

#include <reprise/draw3d/shapes.hpp>

namespace reprise::render3d {
namespace {

/// Proportions are rounded to steps of about 2%, so that a shape that changes in every frame needs few geometries.
constexpr float steps_per_e_fold = 48;

AssetId asset_of(u64 key) {
  AssetId asset;
  asset.key = key;
  return asset;
}

Geometry built_in_geometry(Mesh::Kind kind, int proportion) {
  const float ratio = exp(proportion / steps_per_e_fold);
  switch (kind) {
    case Mesh::Kind::sphere:
      return sphere_geometry(0.5f);
    case Mesh::Kind::plane:
      return plane_geometry(1, 1);
    case Mesh::Kind::quad:
      return quad_geometry(1, 1);
    case Mesh::Kind::cylinder:
      return cylinder_geometry(0.5f, 1);
    case Mesh::Kind::cone:
      return cone_geometry(0.5f, 1);
    case Mesh::Kind::capsule:
      return capsule_geometry(0.5f, ratio);
    case Mesh::Kind::torus:
      return torus_geometry(0.5f - ratio / 2, ratio / 2);
    default:
      return box_geometry(Vec3(1));
  }
}

Image chequer() {
  Image image(8, 8);
  for (int y = 0; y < image.height; ++y) {
    for (int x = 0; x < image.width; ++x) image.at(x, y) = (x + y) % 2 == 0 ? Color(255, 0, 255) : Color(40, 0, 40);
  }
  return image;
}

}  // namespace

std::string Wearer::name() const {
  if (holder == nullptr) return "a Canvas3D";
  const auto* label = holder->find<Label>(entity);
  return label != nullptr ? fmt::format("entity '{}'", label->text.view()) : fmt::format("entity {}", entity.id);
}

int proportion_of(const Mesh& mesh) {
  if (mesh.kind != Mesh::Kind::capsule && mesh.kind != Mesh::Kind::torus) return 0;
  const auto [least, most] = mesh.kind == Mesh::Kind::capsule ? std::pair(1.f, 200.f) : std::pair(0.002f, 0.49f);
  const float ratio = std::abs(mesh.size.y / mesh.size.x);
  return static_cast<int>(std::lround(log(ratio > least ? std::min(ratio, most) : least) * steps_per_e_fold));
}

bool Supplies::refresh(std::span<const Texture* const> targets) {
  bool changed = std::erase_if(loading_, [&](u64 key) { return !assets_.request(asset_of(key)); }) > 0;
  if (!unknown_.empty() && assets_.progress().total != known_count_) changed = true;
  const auto named = [](const Texture* target) { return std::pair(target->target, target); };
  if (!std::ranges::equal(targets_, targets, {}, {}, named)) {
    targets_.clear();
    for (const Texture* target : targets) targets_.push_back(named(target));
    changed = true;
  }
  if (std::exchange(revision_, assets_.revision()) == assets_.revision() && !changed) return false;
  unknown_.clear();
  std::erase_if(geometries_,
                [&](const auto& each) { return each.second.source != assets_.find<Geometry>(asset_of(each.first)); });
  std::erase_if(models_,
                [&](const auto& each) { return each.second.source != assets_.find<ModelData>(asset_of(each.first)); });
  return true;
}

template <class T>
std::shared_ptr<const T> Supplies::fetch(AssetId name, const Need& need, const Wearer& wearer) {
  if (auto found = assets_.find<T>(name)) return found;
  if (loading_.contains(name.key) || unknown_.contains(name.key)) return {};
  const std::string text = name_of(name);
  if (text.empty()) {
    unknown_.insert(name.key);
    known_count_ = assets_.progress().total;
  } else if (assets_.request(name)) {
    loading_.insert(name.key);
    return {};
  }
  // The registry warns of a file that it couldn't read.
  auto found = assets_.find<T>(name);
  if (found || (!text.empty() && !assets_.is_loaded(name)) || !warned_.emplace(name.key, need.thing).second)
    return found;
  assets_.warn(text.empty() ? fmt::format("The {} of {} names {} that was never added. Check its name, or add it: {}.",
                                          need.component, wearer.name(), need.thing, need.fix)
                            : fmt::format("The {} of {} names '{}', which isn't {}. Name one that is added so: {}.",
                                          need.component, wearer.name(), text, need.thing, need.fix));
  return {};
}

MeshShape Supplies::shape(const Mesh& mesh, const Wearer& wearer) {
  if (mesh.kind != Mesh::Kind::geometry) {
    const int proportion = proportion_of(mesh);
    MeshShape& shape = built_in_[{mesh.kind, proportion}];
    if (shape.geometry) return shape;
    shape.geometry = std::make_shared<const Geometry>(built_in_geometry(mesh.kind, proportion));
    shape.ball = ball_around(*shape.geometry);
    if (mesh.kind == Mesh::Kind::capsule || mesh.kind == Mesh::Kind::torus)
      shape.size.y = exp(proportion / steps_per_e_fold);
    return shape;
  }
  if (const auto known = geometries_.find(mesh.geometry.key); known != geometries_.end()) return known->second.result;
  const auto source =
      fetch<Geometry>(mesh.geometry, {"Mesh", "a geometry", "assets.provide(name, Geometry{...})"}, wearer);
  if (!source) return {};
  MeshShape shape;
  if (const auto flaw = flaw_of(*source)) {
    assets_.warn(fmt::format("The geometry '{}' can't be drawn: {}", name_of(mesh.geometry), *flaw));
  } else if (!source->positions.empty()) {
    shape = {source, ball_around(*source)};
    if (!source->morphs.empty()) {
      // A Mesh has no weights to give them.
      Geometry plain = *source;
      plain.morphs.clear();
      shape.geometry = std::make_shared<const Geometry>(std::move(plain));
    }
  }
  geometries_[mesh.geometry.key] = {source, shape};
  return shape;
}

std::optional<FinishMap> Supplies::map(AssetId name, const Wearer& wearer) {
  if (!name) return FinishMap{};
  for (const auto& [target, texture] : targets_) {
    if (target == name) return FinishMap{.target = texture};
  }
  auto image = fetch<Image>(name, {"Material", "an image", "assets.add(name, {\"image\", path})"}, wearer);
  if (image && !has_pixels(*image)) {
    assets_.warn(fmt::format(
        "The image '{}' has no pixels, or too few for its size. Make it with Image(width, height).", name_of(name)));
    image = nullptr;
  }
  if (image) return FinishMap{image};
  if (loading_.contains(name.key)) return {};
  if (!chequer_) chequer_ = std::make_shared<const Image>(chequer());
  return FinishMap{.image = chequer_, .reading = {.nearest = true}};
}

const ModelShape* Supplies::model(AssetId name, const Wearer& wearer) {
  auto known = models_.find(name.key);
  if (known == models_.end()) {
    if (!name) return nullptr;
    const auto source = fetch<ModelData>(name, {"Model", "a model", "assets.add(name, {\"model\", path})"}, wearer);
    if (!source) return nullptr;
    known = models_.try_emplace(name.key).first;
    known->second.source = source;
    if (const auto flaw = flaw_of_model(*source)) {
      assets_.warn(fmt::format("The model '{}' can't be drawn: {}", name_of(name), *flaw));
    } else {
      known->second.result.emplace(source);
    }
  }
  return known->second.result ? &*known->second.result : nullptr;
}

}  // namespace reprise::render3d
