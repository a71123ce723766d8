#pragma once

#include <map>
#include <set>

#include <reprise/content/assets.hpp>
#include <reprise/render2d/detail/painting.hpp>
#include <reprise/render3d/drawables.hpp>

#include "render3d/model_shape.hpp"

namespace reprise::render3d {

/// Who asks for an asset, for warnings. With no holder, it is a Canvas3D.
struct Wearer {
  [[nodiscard]] std::string name() const;

  const World* holder = nullptr;
  Entity entity;
};

struct MeshShape {
  /// Null when there is nothing to draw.
  std::shared_ptr<const Geometry> geometry;
  Ball ball;
  /// What a Mesh's size is divided by to scale it.
  Vec3 size{1};
};

/// Which of a Mesh kind's shapes is nearest to it in proportion. Only capsules and tori have several.
int proportion_of(const Mesh& mesh);

/// Geometry, pictures and models, which are requested when they are first wanted, checked, and measured.
class Supplies {
 public:
  explicit Supplies(Assets& assets) : assets_(assets) {}

  /// Call it between frames. True when a name may have come to mean something else.
  bool refresh(std::span<const Texture* const> targets);

  MeshShape shape(const Mesh& mesh, const Wearer& wearer);
  /// Nothing while it loads. A missing one is a magenta chequer.
  std::optional<FinishMap> map(AssetId name, const Wearer& wearer);
  /// Null while it loads, or when it can't be drawn.
  const ModelShape* model(AssetId name, const Wearer& wearer);

  [[nodiscard]] Assets& assets() const { return assets_; }
  [[nodiscard]] std::string name_of(AssetId asset) const { return detail::asset_name(assets_, asset); }

 private:
  template <class Source, class Result>
  struct Checked {
    std::shared_ptr<const Source> source;
    Result result;
  };
  /// The words for one type of asset.
  struct Need {
    const char* component;
    const char* thing;
    const char* fix;
  };

  template <class T>
  std::shared_ptr<const T> fetch(AssetId name, const Need& need, const Wearer& wearer);

  Assets& assets_;
  u64 revision_ = 0;
  std::vector<std::pair<AssetId, const Texture*>> targets_;
  /// Those that are on their way, and those that were never added. Neither changes the revision when it stops being so.
  std::set<u64> loading_;
  std::set<u64> unknown_;
  int known_count_ = 0;
  std::set<std::pair<u64, std::string_view>> warned_;
  std::map<std::pair<Mesh::Kind, int>, MeshShape> built_in_;
  std::map<u64, Checked<Geometry, MeshShape>> geometries_;
  std::map<u64, Checked<ModelData, std::optional<ModelShape>>> models_;
  std::shared_ptr<const Image> chequer_;
};

}  // namespace reprise::render3d
