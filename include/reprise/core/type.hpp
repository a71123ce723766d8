#pragma once

// What the engine knows about a C++ type while it runs. Tools read it through `type_of<T>()`; games rarely need to.

#include <limits>
#include <string>
#include <vector>

#include <reprise/core/bytes.hpp>
#include <reprise/core/entity.hpp>

namespace reprise {

class World;
struct Type;

enum class Kind : u8 {
  boolean,
  whole,
  real,
  enumeration,
  entity,
  color,
  asset,
  text,   ///< String and std::string
  array,  ///< Always `capacity` items: vectors, quaternions, matrices, std::array
  list,   ///< Up to `capacity` items: List, std::vector, Blob
  structure,
  custom,  ///< A module's own state: see CustomState
};

/// Who writes a replicated component: whoever owns its entity, or always the host.
enum class Owner : u8 { entity, host };

struct Field {
  std::string name;
  u32 offset = 0;
  const Type* type = nullptr;
  /// The range and step hold for every number inside the field.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  double step = 0;
  bool replicated = false;
  bool saved = false;
};

struct Enumerator {
  std::string name;
  i64 value;
};

/// One place where two games, or two values, differ.
struct Difference {
  std::string world;
  Entity entity;
  /// Such as "Health.hp" or "Floor.rooms[2].cleared".
  std::string path;
  std::string left;
  std::string right;
};

struct Items {
  const void* data;
  std::size_t count;
};

namespace detail {

/// What only the compiler can write for a type. Each costs compiling in every file that uses the type, so all are null
/// where its fields are enough to go by.
struct Natives {
  void* (*make)() = nullptr;
  void (*destroy)(void*) = nullptr;
  void (*assign)(void*, const void*) = nullptr;
  Items (*items)(const void*) = nullptr;
  void* (*resize)(void*, std::size_t) = nullptr;
};

}  // namespace detail

struct Type {
  /// A new copy, for `destroy` to free.
  [[nodiscard]] void* clone(const void* value) const;
  void assign(void* to, const void* from) const;
  void destroy(void* value) const;
  /// Those of an array or a list, or the letters of a text.
  [[nodiscard]] Items items(const void* value) const;
  /// Returns the list's first item.
  void* resize(void* list, std::size_t count) const;
  void set_text(void* text, std::string_view letters) const;

  Kind kind = Kind::structure;
  std::string name;
  u64 key = 0;     ///< Of the name
  u64 layout = 0;  ///< Of the name and of every field's name and kind
  u32 size = 0;    ///< 0 for a tag
  u32 alignment = 1;
  bool is_signed = false;
  bool plain = false;  ///< Copying the bytes copies the value
  bool look = false;
  bool managed = false;  ///< Only the engine adds and writes it
  Owner owner = Owner::entity;
  float send_rate = 0;  ///< Times a second; 0 is the network's default

  std::vector<Field> fields;
  std::vector<Enumerator> enumerators;
  std::vector<u32> needs;
  const Type* item = nullptr;
  std::size_t capacity = 0;

  const void* initial = nullptr;
  u64 initial_hash = 0;
  detail::Natives natives;
  /// A resource's `end_step()`, if it has one. It must leave the defaults as they are.
  void (*end_step)(void*) = nullptr;
  /// A component's `on_add`, if it has one.
  void (*on_add)(World&, Entity) = nullptr;
  void (*hash)(const void*, Hasher&) = nullptr;
  void (*encode)(const void*, ByteWriter&) = nullptr;
  void (*decode)(void*, ByteReader&) = nullptr;
  void (*differences)(const void*, const void*, std::vector<Difference>&) = nullptr;

  // For plain types, repeated over several values so that whole columns are scanned in vector lanes.
  std::vector<u8> value_mask;   ///< 0 on padding; empty when there is none
  std::vector<u32> float_mask;  ///< Set on floats, and on the upper halves of doubles; empty when there are none
};

namespace detail {

/// One value of any described type, owned.
class Box {
 public:
  Box() = default;
  explicit Box(const Type& type) : type_(&type), value_(type.clone(type.initial)) {}
  Box(const Box& other) { *this = other; }
  Box(Box&& other) noexcept : type_(other.type_), value_(other.value_) { other.value_ = nullptr; }
  /// Assigns in place where it can, so the value keeps its address and its capacity.
  Box& operator=(const Box& other);
  ~Box() {
    if (value_) type_->destroy(value_);
  }

  [[nodiscard]] const Type& type() const { return *type_; }
  [[nodiscard]] void* get() const { return value_; }

 private:
  const Type* type_ = nullptr;
  void* value_ = nullptr;
};

}  // namespace detail
}  // namespace reprise
