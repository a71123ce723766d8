#pragma once

// Finds an aggregate's members and their names without a list of them: a structured binding gives the members, and
// the compiler's spelling of a template argument gives each name, which is parsed once, at run time.

#include <array>
#include <cstddef>
#include <string_view>
#include <type_traits>
#include <utility>

namespace reprise::detail {

inline constexpr int member_limit = 48;
/// An enum's members are looked for among this many values, from 0, or around 0 if it is signed.
inline constexpr int enumerator_limit = 256;

struct AnyMember {
  template <class T>
  operator T() const;
};

template <class T>
struct AnyBase {
  template <class Base>
    requires(std::is_base_of_v<Base, T> && !std::is_same_v<Base, T>)
  operator Base() const;
};

template <class T, class... Taken>
consteval int count_members() {
  if constexpr (sizeof...(Taken) <= member_limit && requires { T{Taken{}..., AnyMember{}}; }) {
    return count_members<T, Taken..., AnyMember>();
  } else {
    static_assert(!requires { T{AnyBase<T>{}}; }, "Game state can't have a base class. Make the base a member.");
    // Braces count each item of a C array, and parentheses can't fill one.
    static_assert(
        sizeof...(Taken) < 2 || sizeof...(Taken) > member_limit || requires { T(Taken{}...); },
        "Use std::array<T, N> in place of a C array.");
    return sizeof...(Taken);
  }
}

// clang-format off
#define REPRISE_M1 m1
#define REPRISE_M2 REPRISE_M1, m2
#define REPRISE_M3 REPRISE_M2, m3
#define REPRISE_M4 REPRISE_M3, m4
#define REPRISE_M5 REPRISE_M4, m5
#define REPRISE_M6 REPRISE_M5, m6
#define REPRISE_M7 REPRISE_M6, m7
#define REPRISE_M8 REPRISE_M7, m8
#define REPRISE_M9 REPRISE_M8, m9
#define REPRISE_M10 REPRISE_M9, m10
#define REPRISE_M11 REPRISE_M10, m11
#define REPRISE_M12 REPRISE_M11, m12
#define REPRISE_M13 REPRISE_M12, m13
#define REPRISE_M14 REPRISE_M13, m14
#define REPRISE_M15 REPRISE_M14, m15
#define REPRISE_M16 REPRISE_M15, m16
#define REPRISE_M17 REPRISE_M16, m17
#define REPRISE_M18 REPRISE_M17, m18
#define REPRISE_M19 REPRISE_M18, m19
#define REPRISE_M20 REPRISE_M19, m20
#define REPRISE_M21 REPRISE_M20, m21
#define REPRISE_M22 REPRISE_M21, m22
#define REPRISE_M23 REPRISE_M22, m23
#define REPRISE_M24 REPRISE_M23, m24
#define REPRISE_M25 REPRISE_M24, m25
#define REPRISE_M26 REPRISE_M25, m26
#define REPRISE_M27 REPRISE_M26, m27
#define REPRISE_M28 REPRISE_M27, m28
#define REPRISE_M29 REPRISE_M28, m29
#define REPRISE_M30 REPRISE_M29, m30
#define REPRISE_M31 REPRISE_M30, m31
#define REPRISE_M32 REPRISE_M31, m32
#define REPRISE_M33 REPRISE_M32, m33
#define REPRISE_M34 REPRISE_M33, m34
#define REPRISE_M35 REPRISE_M34, m35
#define REPRISE_M36 REPRISE_M35, m36
#define REPRISE_M37 REPRISE_M36, m37
#define REPRISE_M38 REPRISE_M37, m38
#define REPRISE_M39 REPRISE_M38, m39
#define REPRISE_M40 REPRISE_M39, m40
#define REPRISE_M41 REPRISE_M40, m41
#define REPRISE_M42 REPRISE_M41, m42
#define REPRISE_M43 REPRISE_M42, m43
#define REPRISE_M44 REPRISE_M43, m44
#define REPRISE_M45 REPRISE_M44, m45
#define REPRISE_M46 REPRISE_M45, m46
#define REPRISE_M47 REPRISE_M46, m47
#define REPRISE_M48 REPRISE_M47, m48
#define REPRISE_BIND(n) else if constexpr (count == (n)) { auto& [REPRISE_M##n] = value; return visit(REPRISE_M##n); }

/// Calls `visit` with all of the members.
template <class T, class Visit>
constexpr auto with_members(T& value, Visit visit) {
  constexpr int count = count_members<std::remove_const_t<T>>();
  static_assert(count <= member_limit, "A struct can have 48 members. Group some of them in a struct of their own.");
  if constexpr (count == 0) { return visit(); }
  REPRISE_BIND(1) REPRISE_BIND(2) REPRISE_BIND(3) REPRISE_BIND(4) REPRISE_BIND(5) REPRISE_BIND(6)
  REPRISE_BIND(7) REPRISE_BIND(8) REPRISE_BIND(9) REPRISE_BIND(10) REPRISE_BIND(11) REPRISE_BIND(12)
  REPRISE_BIND(13) REPRISE_BIND(14) REPRISE_BIND(15) REPRISE_BIND(16) REPRISE_BIND(17) REPRISE_BIND(18)
  REPRISE_BIND(19) REPRISE_BIND(20) REPRISE_BIND(21) REPRISE_BIND(22) REPRISE_BIND(23) REPRISE_BIND(24)
  REPRISE_BIND(25) REPRISE_BIND(26) REPRISE_BIND(27) REPRISE_BIND(28) REPRISE_BIND(29) REPRISE_BIND(30)
  REPRISE_BIND(31) REPRISE_BIND(32) REPRISE_BIND(33) REPRISE_BIND(34) REPRISE_BIND(35) REPRISE_BIND(36)
  REPRISE_BIND(37) REPRISE_BIND(38) REPRISE_BIND(39) REPRISE_BIND(40) REPRISE_BIND(41) REPRISE_BIND(42)
  REPRISE_BIND(43) REPRISE_BIND(44) REPRISE_BIND(45) REPRISE_BIND(46) REPRISE_BIND(47) REPRISE_BIND(48)
}
// clang-format on

/// Gives members an address at compile time without making a T.
template <class T>
union Unmade {
  constexpr Unmade() : nothing() {}
  constexpr ~Unmade() {}
  char nothing;
  T value;
};
template <class T>
inline constexpr Unmade<T> unmade{};

struct Address {
  const void* pointer;
};

template <auto... Values>
constexpr const char* spell_values() {
  return __PRETTY_FUNCTION__;
}

template <class T>
constexpr const char* spell_type() {
  return __PRETTY_FUNCTION__;
}

template <class T>
inline constexpr auto member_addresses = with_members(
    unmade<T>.value, [](const auto&... members) { return std::array<const void*, sizeof...(members)>{&members...}; });

/// One string that names every member, in order.
template <class T, std::size_t... Indices>
consteval const char* spell_members(std::index_sequence<Indices...>) {
  return spell_values<Address{member_addresses<T>[Indices]}...>();
}

template <class Enum, int First, int... Values>
consteval const char* spell_enumerators(std::integer_sequence<int, Values...>) {
  return spell_values<static_cast<Enum>(First + Values)...>();
}

/// How many values to spell. A site leaves out the nameless ones at the end, which would be a tenth of its bytes.
template <class Enum, int First>
consteval int count_spelled() {
  int count = enumerator_limit;
#ifdef __EMSCRIPTEN__
  // Each of those is spelled "(Enum)200", and the whole ends with ">]".
  std::string_view rest = spell_enumerators<Enum, First>(std::make_integer_sequence<int, enumerator_limit>());
  const std::size_t cast = rest.rfind(')') - rest.rfind(", (");
  for (rest.remove_suffix(2); count > 1; --count) {
    std::size_t end = rest.size() - 1;
    while (rest[end] == '-' || (rest[end] >= '0' && rest[end] <= '9')) --end;
    if (rest[end] != ')') break;
    rest = rest.substr(0, end - cast);
  }
#endif
  return count;
}

}  // namespace reprise::detail
