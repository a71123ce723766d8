#pragma once

#include <reprise/content/assets.hpp>
#include <reprise/content/preferences.hpp>
#include <reprise/feel/module.hpp>

namespace reprise::detail {

/// Where an entity is drawn this frame.
struct Sighting {
  Vec3 at{};
  /// How far it moved in its last step.
  float stride = 0;
  /// The one that was asked about, along the world's axes.
  Vec3 direction{};
};

/// Each dimension has its own. `direction` is along the entity's axes.
using Sight = Sighting (*)(const World& holder, Entity entity, Vec3 direction);
Sighting flat_sighting(const World& holder, Entity entity, Vec3 direction);

/// What a world's effects are made with.
struct EffectSetting {
  /// Its presets end with the built-in ones.
  const Feel& feel;
  const Preferences& preferences;
  Assets& assets;
  const World& world;
  /// The world's units in a metre, and which way its y runs down the screen.
  float unit;
  float down;

  [[nodiscard]] int layer(int asked) const { return asked == feel_layer ? feel.layer : asked; }
  [[nodiscard]] bool gentle() const { return preferences.reduced_motion; }
  /// Whether an entity came from where the last frame drew it by a teleport, so that nothing should join the places.
  [[nodiscard]] bool has_leapt(Vec3 from, const Sighting& now) const;
  /// Passes on what `validate` said, but for the value, so that one that keeps changing warns once.
  void warn_of(std::string problem) const;
  /// Visits the world, and then its view.
  template <class Visit>
  void each_holder(Visit visit) const {
    visit(world);
    visit(static_cast<const World&>(world.view()));
  }
};

}  // namespace reprise::detail
