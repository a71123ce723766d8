#pragma once

#include <deque>
#include <unordered_map>

#include "render3d/chunk.hpp"
#include "render3d/custom.hpp"
#include "render3d/supplies.hpp"

namespace reprise::render3d {

/// What the instances of one draw call have in common, but for whether they are mirrored.
struct Style {
  [[nodiscard]] bool blended() const { return finish.alpha == AlphaMode::blend; }
  [[nodiscard]] bool casts() const {
    return !finish.additive && geometry->topology == Topology::triangles && !(blended() && finish.color.a < 0.5f);
  }

  std::shared_ptr<const Geometry> geometry;
  Finish finish;
  bool skinned = false;
  bool receives_shadow = true;
  bool outline = false;
  std::optional<u32> faded;
};

/// How each part of a model is drawn.
struct Outfit {
  struct Part {
    u32 style = 0;
    bool tinted = true;
    bool blended = false;
    bool casts = true;
  };

  const ModelShape* shape = nullptr;
  std::vector<Part> parts;
};

/// Numbers the styles and outfits that meshes and models are drawn in.
class Wardrobe {
 public:
  explicit Wardrobe(Assets& assets) : supplies_(assets) {}

  /// Call it between frames: it may forget every style and outfit.
  void refresh(std::span<const Texture* const> targets);
  /// Changes when it does.
  [[nodiscard]] u64 edition() const { return edition_; }

  /// Takes effect at the next `refresh`.
  void define(CustomMaterial material);
  [[nodiscard]] const std::vector<CustomMaterial>& customs() const { return customs_; }

  Costume costume(const Mesh& mesh, const Material& material, const CustomMaterial* custom, const Wearer& wearer);
  Costume costume(const Model& model, const Wearer& wearer);
  /// The same style, blended.
  u32 faded(u32 style);

  [[nodiscard]] const Style& style(u32 number) const { return styles_[number]; }
  [[nodiscard]] const Outfit& outfit(u32 number) const { return outfits_[number]; }
  [[nodiscard]] Assets& assets() const { return supplies_.assets(); }

 private:
  using Key = std::array<u64, 8>;
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };

  template <class Make>
  const Costume& remembered(const Key& key, Make make);
  /// Warns of a layer that no camera can show.
  [[nodiscard]] bool shows(const MeshOptions& options, const Wearer& wearer) const;
  Costume mesh_costume(const Mesh& mesh, const Material& material, const CustomMaterial* custom, const Wearer& wearer);
  Costume model_costume(const Model& model, const Wearer& wearer);
  u32 add(Style style);

  Supplies supplies_;
  std::vector<CustomMaterial> customs_;
  std::vector<CustomMaterial> waiting_customs_;
  std::deque<Style> styles_;
  std::vector<Outfit> outfits_;
  std::unordered_map<Key, Costume, KeyHash> costumes_;
  const std::pair<const Key, Costume>* recent_ = nullptr;
  /// By a model's primitive and how it is drawn, so that outfits that differ only in their tint share draw calls.
  std::map<std::pair<const ModelPrimitive*, int>, u32> part_styles_;
  u64 edition_ = 1;
  /// How many costumes one frame was found to need, or none in the first frame of an edition.
  std::optional<std::size_t> needed_;
};

}  // namespace reprise::render3d
