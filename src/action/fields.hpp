#pragma once

#include <reprise/action/field.hpp>
#include <reprise/core/world.hpp>

namespace reprise::detail {

/// The numbers of a field that a tween has found in its world.
class FoundField {
 public:
  /// With no entity, in a resource.
  FoundField(World& world, Entity entity, const FieldPlace& place, int count);

  /// False when the entity or its component is gone.
  explicit operator bool() const { return data_ != nullptr; }
  [[nodiscard]] double get(int part) const;
  /// Keeps it within what the field can hold, and its schema's range.
  void set(int part, double value) const;

 private:
  std::byte* data_ = nullptr;
  const Type* number_ = nullptr;
  const Field* field_ = nullptr;
};

}  // namespace reprise::detail
