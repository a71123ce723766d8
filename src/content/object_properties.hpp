#pragma once

#include <reprise/content/object_prefabs.hpp>

#include "content/prefab_fields.hpp"

namespace reprise::prefabbing {

/// Sends one object's properties to its prefab's fields.
class ObjectProperties {
 public:
  using Report = std::function<void(const std::string&)>;
  /// Given each Entity field, and the id of the object that it is to hold. It returns what is wrong, or nothing.
  using Link = std::function<std::string(Entity& field, const std::string& id)>;

  ObjectProperties(const MapObject& object, std::function<Vec2(Vec2)> place_point, Report report)
      : object_(object), place_point_(std::move(place_point)), report_(std::move(report)) {}

  /// Reads one into a value, in place of a field.
  void take(std::string_view name, const Type& type, void* value);
  /// The others. The fields given to `link` stay where they are until the prefab is copied or changed.
  void apply(AnyPrefab& prefab, const std::vector<std::string>& ignored, const Link& link) const;

 private:
  [[nodiscard]] FieldWriter writer_for(const Property& property) const;
  [[nodiscard]] bool is_ignored(const Property& property, const std::vector<std::string>& ignored) const;

  const MapObject& object_;
  std::function<Vec2(Vec2)> place_point_;
  Report report_;
  std::vector<const Property*> taken_;
};

}  // namespace reprise::prefabbing
