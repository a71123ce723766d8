#pragma once

#include <string>
#include <vector>

#include <reprise/core/values.hpp>

namespace reprise {

/// A value set in an editor: one of Tiled's properties, or one of LDtk's fields.
struct Property {
  std::string name;
  /// "string", "int", "float", "bool", "color", "file", "object", "point", "tile", or the name of an enum or a class.
  /// For a list, it is its items' type.
  std::string type;
  /// As JSON that a schema reads. A colour is "#rrggbbaa", a file is a path that the asset reader takes, an object is
  /// its id as a string, a point is [x, y] in the level's pixels, and a class is an object. One left unset is null.
  std::string json;
};

struct Properties {
  /// Null when there is none, or it is unset.
  [[nodiscard]] const Property* find(std::string_view name) const;
  /// Replaces any of the same name.
  void set(Property property);

  /// As any type that a schema can hold. Throws BadInput when it doesn't fit a T.
  template <class T>
  [[nodiscard]] T get(std::string_view name, T fallback = {}) const {
    read(name, type_of<T>(), &fallback);
    return fallback;
  }
  void read(std::string_view name, const Type& type, void* value) const;

  std::vector<Property> all;
};

}  // namespace reprise
