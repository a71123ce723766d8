#pragma once

// Any struct with public members is a component, resource or event as it stands: the engine finds its name and every
// member by itself. To say more, declare a `describe` straight after the struct, in its namespace (or as a
// static member):
//
//   inline void describe(Schema<Health>& schema) { schema.field(&Health::hp).range(0, 100).step(0.1).replicated(); }

#include <array>
#include <concepts>
#include <string>

#include <reprise/core/blob.hpp>
#include <reprise/core/color.hpp>
#include <reprise/core/containers.hpp>
#include <reprise/core/detail/reflect.hpp>
#include <reprise/core/math.hpp>
#include <reprise/core/random.hpp>
#include <reprise/core/type.hpp>

namespace reprise {

/// The description of T, made on first use and never changed.
template <class T>
const Type& type_of();

/// A module's own state, which can be a resource like any struct. Copying it is how it is saved and restored.
template <class T>
concept CustomState = std::copyable<T> && requires(T state, const T other, Hasher& hasher, ByteWriter& writer,
                                                   ByteReader& reader, std::vector<Difference>& found) {
  other.hash(hasher);
  other.encode(writer);
  state.decode(reader);
  other.differences(other, found);
};

/// What `Schema::field` returns.
class FieldSchema {
 public:
  explicit FieldSchema(Field& field) : field_(field) {}

  /// What `validate` allows.
  FieldSchema& range(double min, double max);
  /// How far `encode` may round the value.
  FieldSchema& step(double step);
  FieldSchema& replicated();
  FieldSchema& saved();

 private:
  Field& field_;
};

namespace detail {

/// Set for the components that only the engine adds and writes.
template <class T>
inline constexpr bool is_managed = false;

template <class T>
inline constexpr bool never = false;

// Each type that a program uses gets a number before main starts. The numbers index lookup tables and are never
// stored, ordered or hashed, so they can't affect a result.
using TypeSource = const Type& (*)();
enum class Catalog : u8 { components, resources };
u32 enroll(Catalog catalog, TypeSource source) noexcept;

template <class T>
consteval TypeSource component_source() {
  static_assert(std::is_class_v<T>, "A component is a struct. Wrap this value in one: struct Speed { float value; };");
  static_assert(std::is_trivially_copyable_v<T>,
                "A component is copied as bytes. Use String<N> and List<T, N> in place of std::string and "
                "std::vector, or keep the data in a resource.");
  return &type_of<T>;
}
template <class T>
inline const u32 component_index = enroll(Catalog::components, component_source<T>());
template <class T>
inline const u32 resource_index = enroll(Catalog::resources, &type_of<T>);

Field& field_at(Type& type, const void* member);
void name_type(Type& type, const char* spelling);
void add_fields(Type& type, const char* spelling, std::initializer_list<const void*> members,
                std::initializer_list<TypeSource> types);
void add_enumerators(Type& type, i64 first, const char* spelling);
void set_items(Type& type, Kind kind, TypeSource item, std::size_t capacity);
/// Lasts as long as the program.
const Type& make_type(void (*write)(Type&));
void hash_values(const Type& type, const void* values, std::size_t count, Hasher& hasher);

}  // namespace detail

/// What a `describe` function is given.
template <class T>
class Schema {
 public:
  explicit Schema(Type& type) : type_(type) {}

  /// The name in errors, saves and replays, in place of the struct's own.
  Schema& name(std::string_view name) {
    type_.name = name;
    return *this;
  }
  Schema& owner(Owner owner) {
    type_.owner = owner;
    return *this;
  }
  Schema& send_rate(float times_a_second) {
    type_.send_rate = times_a_second;
    return *this;
  }
  /// It only says how something looks: snapshots restore it, hashes leave it out, and no rule may read it.
  Schema& look() {
    type_.look = true;
    return *this;
  }
  /// Adding T also adds these, with their defaults, where they are missing.
  template <class... Components>
  Schema& needs() {
    (type_.needs.push_back(detail::component_index<Components>), ...);
    return *this;
  }
  /// Marks every field.
  Schema& replicated() {
    for (Field& each : type_.fields) each.replicated = true;
    return *this;
  }
  /// Marks every field.
  Schema& saved() {
    for (Field& each : type_.fields) each.saved = true;
    return *this;
  }

  template <class Member, std::same_as<T> Struct>
  FieldSchema field(Member Struct::* member) {
    return FieldSchema(find(member));
  }
  /// Also names the field, so that stored data outlives renaming the member.
  template <class Member, std::same_as<T> Struct>
  FieldSchema field(std::string_view name, Member Struct::* member) {
    find(member).name = name;
    return field(member);
  }

 private:
  template <class Member, class Struct>
  Field& find(Member Struct::* member) {
    return detail::field_at(type_, &(static_cast<const T*>(type_.initial)->*member));
  }

  Type& type_;
};

namespace detail {

/// The most items that a std::vector, std::string or Blob is read with.
inline constexpr std::size_t growing_limit = std::size_t{1} << 28;

template <class T>
void assign_natively(void* to, const void* from) {
  *static_cast<T*>(to) = *static_cast<const T*>(from);
}

// One overload of `fill` for each family of types; the pointer only chooses among them.
inline void fill(Type& type, const bool*) { type.kind = Kind::boolean; }
inline void fill(Type& type, const Entity*) { type.kind = Kind::entity; }
inline void fill(Type& type, const Color*) { type.kind = Kind::color; }
inline void fill(Type& type, const AssetId*) { type.kind = Kind::asset; }
void fill(Type& type, const std::string*);
template <u32 Capacity>
void fill(Type& type, const String<Capacity>*) {
  set_items(type, Kind::text, nullptr, Capacity);
}
template <std::same_as<Random> T>
void fill(Type& type, const T*) {
  set_items(type, Kind::array, &type_of<u64>, sizeof(T) / sizeof(u64));
}
template <int N, class Number>
void fill(Type& type, const glm::vec<N, Number>*) {
  set_items(type, Kind::array, &type_of<Number>, N);
}
template <class Number>
void fill(Type& type, const glm::qua<Number>*) {
  set_items(type, Kind::array, &type_of<Number>, 4);
}
template <int Columns, int Rows, class Number>
void fill(Type& type, const glm::mat<Columns, Rows, Number>*) {
  set_items(type, Kind::array, &type_of<Number>, Columns * Rows);
}
template <class Item, std::size_t N>
void fill(Type& type, const std::array<Item, N>*) {
  set_items(type, Kind::array, &type_of<Item>, N);
}
template <class Item, u16 Capacity>
void fill(Type& type, const List<Item, Capacity>*) {
  set_items(type, Kind::list, &type_of<Item>, Capacity);
}
template <class Item>
void fill(Type& type, const std::vector<Item>*) {
  static_assert(!std::is_same_v<Item, bool>, "std::vector<bool> holds no bools to point at. Use std::vector<u8>.");
  set_items(type, Kind::list, &type_of<Item>, growing_limit);
  type.natives.items = [](const void* list) {
    const auto& items = *static_cast<const std::vector<Item>*>(list);
    return Items{items.data(), items.size()};
  };
  type.natives.resize = [](void* list, std::size_t count) -> void* {
    auto& items = *static_cast<std::vector<Item>*>(list);
    items.resize(count);
    return items.data();
  };
}
template <class Item>
void fill(Type& type, const Blob<Item>*) {
  set_items(type, Kind::list, &type_of<Item>, growing_limit);
  type.natives.assign = &assign_natively<Blob<Item>>;
  type.natives.items = [](const void* blob) {
    const auto items = static_cast<const Blob<Item>*>(blob)->items();
    return Items{items.data(), items.size()};
  };
  type.natives.resize = [](void* blob, std::size_t count) -> void* {
    std::vector<Item>& items = static_cast<Blob<Item>*>(blob)->edit();
    items.resize(count);
    return items.data();
  };
  type.hash = [](const void* value, Hasher& hasher) {
    const auto& blob = *static_cast<const Blob<Item>*>(value);
    hasher.add(blob.cached_hash([&] {
      Hasher own;
      own.add(blob.size());
      hash_values(type_of<Item>(), blob.items().data(), blob.size(), own);
      return own.value();
    }));
  };
}

template <class T, class... Choices>
concept OneOf = (std::is_same_v<T, Choices> || ...);

/// Numbers, enums, structs and custom state: whatever no overload of `fill` takes.
template <class T>
void fill_other(Type& type) {
  if constexpr (OneOf<T, float, double>) {
    type.kind = Kind::real;
  } else if constexpr (OneOf<T, i8, u8, i16, u16, i32, u32, i64, u64>) {
    type.kind = Kind::whole;
    type.is_signed = std::is_signed_v<T>;
  } else if constexpr (std::is_arithmetic_v<T>) {
    static_assert(never<T>,
                  "long, size_t, int64_t, char and long double differ between platforms. "
                  "Use int, float, or reprise's u8, u16, u32, i64 or u64.");
  } else if constexpr (std::is_enum_v<T>) {
    static_assert(requires { T{0}; }, "A plain enum has no fixed size. Write `enum class`.");
    type.kind = Kind::enumeration;
    type.is_signed = std::is_signed_v<std::underlying_type_t<T>>;
    constexpr int first = std::is_signed_v<std::underlying_type_t<T>> ? -enumerator_limit / 2 : 0;
    add_enumerators(type, first,
                    spell_enumerators<T, first>(std::make_integer_sequence<int, count_spelled<T, first>()>()));
  } else if constexpr (std::is_pointer_v<T>) {
    static_assert(never<T>, "A pointer can't be saved or replayed. Store an Entity, an AssetId or a String<N>.");
  } else if constexpr (std::is_array_v<T>) {
    static_assert(never<T>, "Use std::array<T, N> in place of a C array.");
  } else if constexpr (CustomState<T>) {
    type.kind = Kind::custom;
    type.natives.assign = &assign_natively<T>;
    name_type(type, spell_type<T>());
    type.hash = [](const void* state, Hasher& hasher) { static_cast<const T*>(state)->hash(hasher); };
    type.encode = [](const void* state, ByteWriter& writer) { static_cast<const T*>(state)->encode(writer); };
    type.decode = [](void* state, ByteReader& reader) { static_cast<T*>(state)->decode(reader); };
    type.differences = [](const void* left, const void* right, std::vector<Difference>& found) {
      static_cast<const T*>(left)->differences(*static_cast<const T*>(right), found);
    };
  } else if constexpr (std::is_aggregate_v<T> && std::is_class_v<T>) {
    name_type(type, spell_type<T>());
    with_members(*static_cast<const T*>(type.initial), [&type]<class... Members>(const Members&... members) {
      if constexpr (sizeof...(Members) > 0) {
        add_fields(type, spell_members<T>(std::index_sequence_for<Members...>()), {&members...},
                   {&type_of<Members>...});
      }
    });
  } else {
    static_assert(never<T>,
                  "Game state is made of numbers, enums, the engine's vectors, String, List, std::array, std::vector "
                  "and structs of those, with public members and no constructor. For std::optional, use List<T, 1>.");
  }
}

template <class T>
[[gnu::cold]] void write_type(Type& type) {
  type.size = std::is_empty_v<T> ? 0 : sizeof(T);
  type.alignment = alignof(T);
  if constexpr (is_managed<T>) type.managed = true;
  if constexpr (std::is_trivially_copyable_v<T> || std::is_array_v<T>) {
    static const T initial{};
    type.initial = &initial;
  } else {
    type.natives.make = []() -> void* { return new T{}; };
    type.natives.destroy = [](void* value) { delete static_cast<T*>(value); };
    type.initial = type.natives.make();
  }
  if constexpr (requires(T state) { state.end_step(); }) {
    type.end_step = [](void* state) { static_cast<T*>(state)->end_step(); };
  }
  if constexpr (requires(World& world) { T::on_add(world, Entity{}); }) {
    type.on_add = [](World& world, Entity entity) { T::on_add(world, entity); };
  }
  if constexpr (requires(const T* chooser) { detail::fill(type, chooser); }) {
    detail::fill(type, static_cast<const T*>(nullptr));
  } else {
    fill_other<T>(type);
  }
  if constexpr (requires(Schema<T> schema) { describe(schema); }) {
    Schema<T> schema(type);
    describe(schema);
  } else if constexpr (requires(Schema<T> schema) { T::describe(schema); }) {
    Schema<T> schema(type);
    T::describe(schema);
  }
}

}  // namespace detail

template <class T>
const Type& type_of() {
  static const Type& type = detail::make_type(&detail::write_type<T>);
  return type;
}

// Described once, in the engine, so that no game's file spends time compiling them.
extern template const Type& type_of<bool>();
extern template const Type& type_of<u8>();
extern template const Type& type_of<int>();
extern template const Type& type_of<u32>();
extern template const Type& type_of<u64>();
extern template const Type& type_of<float>();
extern template const Type& type_of<i8>();
extern template const Type& type_of<i16>();
extern template const Type& type_of<u16>();
extern template const Type& type_of<i64>();
extern template const Type& type_of<double>();
extern template const Type& type_of<std::string>();
extern template const Type& type_of<Vec2>();
extern template const Type& type_of<Vec3>();
extern template const Type& type_of<Vec4>();
extern template const Type& type_of<Quat>();
extern template const Type& type_of<IVec2>();
extern template const Type& type_of<Random>();
extern template const Type& type_of<Color>();
extern template const Type& type_of<Entity>();
extern template const Type& type_of<AssetId>();

}  // namespace reprise
