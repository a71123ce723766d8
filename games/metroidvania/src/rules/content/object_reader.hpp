#pragma once

#include <reprise/content/map_object.hpp>

#include "rules/content/diagnostic.hpp"

namespace metroidvania::authoring {

/// Takes checked values from one of a map's objects. A bad one is reported, and a default stands in for it. A property
/// that is given no default must be there.
class ObjectReader {
 public:
  ObjectReader(const MapObject& read, Reporter reporter, Rect map_bounds)
      : object(read), report(std::move(reporter)), map_(map_bounds) {}

  [[nodiscard]] Id name() const;
  [[nodiscard]] Vec2 point() const;
  [[nodiscard]] Rect rectangle() const;
  [[nodiscard]] bool has_form(MapObject::Form form) const;

  /// Whether it is set to something. Each of the others counts as asking for it too.
  bool has(std::string_view property);
  std::string text(std::string_view property, int most_bytes);
  Id id(std::string_view property);
  Id id_or_none(std::string_view property) { return has(property) ? id(property) : Id(); }
  float number(std::string_view property, double least, double most);
  int whole(std::string_view property, int least, int most);
  bool flag(std::string_view property);
  /// Its index among the words, or 0.
  int choice(std::string_view property, std::initializer_list<std::string_view> words);

  /// Reports the properties that nothing has asked for.
  void refuse_others() const;

  const MapObject& object;
  const Reporter report;
  /// How many properties have been missing or bad.
  int bad_values = 0;

 private:
  enum class Sort : u8 { string, number, boolean, other };

  static Sort sort_of(const Property& property);
  bool holds(std::string_view property, Sort sort, std::string_view described);
  void reject(std::string_view property, Fault fault, std::string problem, std::string replacement);

  Rect map_;
  std::vector<std::string_view> asked_;
};

}  // namespace metroidvania::authoring
