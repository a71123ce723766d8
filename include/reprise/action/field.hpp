#pragma once

// Names the field that a tween moves, and checks as the program compiles that the target suits it.

#include <reprise/core/schema.hpp>

namespace reprise {

/// A member of a member, as `path` gives.
template <class Struct, class Value>
struct FieldPath {
  std::size_t offset;
};

/// `path(&Transform::position, &Vec3::y)`, or `path(&Shape::paint, &Paint::fill, &Color::a)`.
template <class Struct, class First, class... Members>
auto path(First Struct::* first, Members... members) {
  const auto& whole = *static_cast<const Struct*>(type_of<Struct>().initial);
  const auto& part = ((whole.*first).*....*members);
  return FieldPath<Struct, std::remove_cvref_t<decltype(part)>>{
      static_cast<std::size_t>(reinterpret_cast<const char*>(&part) - reinterpret_cast<const char*>(&whole))};
}

namespace detail {

template <class Struct, class Value>
FieldPath<Struct, Value> as_path(Value Struct::* member) {
  return path(member);
}
template <class Struct, class Value>
FieldPath<Struct, Value> as_path(FieldPath<Struct, Value> given) {
  return given;
}

enum class Blending : u8 { parts, angle, rotation };

/// The numbers that a field is to reach.
struct Goal {
  std::array<double, 4> parts{};
  u8 count = 0;
  Blending blending = Blending::parts;
};

template <class Vector>
Goal goal_of(const Vector& vector, Blending blending = Blending::parts) {
  Goal goal{.count = static_cast<u8>(Vector::length()), .blending = blending};
  for (int part = 0; part < goal.count; ++part) goal.parts[part] = vector[part];
  return goal;
}

/// What a field of this type can be tweened to.
template <class Value>
struct GoalFor : Goal {
  static_assert(std::is_arithmetic_v<Value> && !std::is_same_v<Value, bool>,
                "A tween moves a number, a vector, a Color or a Quat. For a member of this one, use path(...).");
  GoalFor(double number) : Goal{{number}, 1} {}
};

template <int N, class Number>
struct GoalFor<glm::vec<N, Number>> : Goal {
  GoalFor(double all) : Goal{{all, all, all, all}, N} {}
  GoalFor(double x, double y) : Goal{{x, y}, 2} {}
  GoalFor(double x, double y, double z)
    requires(N >= 3)
      : Goal{{x, y, z}, 3} {}
  GoalFor(double x, double y, double z, double w)
    requires(N == 4)
      : Goal{{x, y, z, w}, 4} {}
  /// A shorter vector leaves the other parts alone.
  template <int Given, class Other>
    requires(Given <= N)
  GoalFor(glm::vec<Given, Other> vector) : Goal(goal_of(vector)) {}
};

template <>
struct GoalFor<Color> : Goal {
  constexpr GoalFor(Color color) : Goal{{1.0 * color.r, 1.0 * color.g, 1.0 * color.b, 1.0 * color.a}, 4} {}
  consteval GoalFor(const char* hex) : GoalFor(Color::parse(hex)) {}
};

template <>
struct GoalFor<Quat> : Goal {
  GoalFor(double radians) : Goal{{radians}, 4, Blending::angle} {}
  GoalFor(Quat rotation) : Goal(goal_of(rotation, Blending::rotation)) {}
};

template <class Path>
struct PathTypes;
template <class Struct, class Value>
struct PathTypes<FieldPath<Struct, Value>> {
  static_assert(!is_managed<Struct>, "Only the engine writes this component. Tween the Transform.");
  using Whole = Struct;
  using Goal = GoalFor<Value>;
};
template <class Member>
using TypesOf = PathTypes<decltype(as_path(std::declval<Member>()))>;

/// A field, in terms that are the same in every build.
struct FieldPlace {
  /// Of the component or resource. 0 for a step that only waits.
  u64 layout = 0;
  /// Which field, at each level.
  List<u8, 6> fields;
  /// Where the goal's first part goes.
  u8 first_part = 0;
  bool look = false;
};

FieldPlace place_in(const Type& type, std::size_t offset);

}  // namespace detail
}  // namespace reprise
