// Builds a Type: names from the compiler's spellings, then the keys and masks that follow from its fields.

#include <algorithm>
#include <memory>

#include <reprise/core/events.hpp>
#include <reprise/core/transform.hpp>

#include "core/schema/access.hpp"

namespace reprise {
namespace detail {
namespace {

bool is_word_letter(char letter) {
  const int lower = letter | 32;
  return (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9') || letter == '_' || (letter & 128) != 0;
}

std::string last_word(std::string_view text) {
  std::size_t end = text.size();
  while (end > 0 && !is_word_letter(text[end - 1])) --end;
  std::size_t begin = end;
  while (begin > 0 && is_word_letter(text[begin - 1])) --begin;
  return std::string(text.substr(begin, end - begin));
}

/// What follows the "= " in "f() [with T = ...]", without the closing bracket.
std::string_view spelled_arguments(std::string_view spelling) {
  spelling.remove_prefix(spelling.find("= ") + 2);
  return spelling.substr(0, spelling.size() - 1);
}

/// Splits at the commas that are outside a template's brackets.
std::vector<std::string_view> spelled_values(std::string_view spelling) {
  const std::string_view list = spelled_arguments(spelling).substr(1);
  std::vector<std::string_view> values;
  std::size_t begin = 0;
  int depth = 0;
  for (std::size_t at = 0; at + 1 < list.size(); ++at) {
    depth +=
        static_cast<int>(list[at] == '<' || list[at] == '(') - static_cast<int>(list[at] == '>' || list[at] == ')');
    if (list[at] != ',' || depth != 0) continue;
    values.push_back(list.substr(begin, at - begin));
    begin = at + 1;
  }
  values.push_back(list.substr(begin));
  return values;
}

/// Marks the bytes and floats of one value, found by its offset from the start of the whole.
void mark_value(const Type& type, std::size_t offset, Type& whole) {
  if (type.kind == Kind::structure) {
    for (const Field& field : type.fields) mark_value(*field.type, offset + field.offset, whole);
  } else if (type.kind == Kind::array || type.kind == Kind::list) {
    if (type.kind == Kind::list) {
      std::fill_n(&whole.value_mask[offset], sizeof(u16), 0xff);
      offset +=
          static_cast<const std::byte*>(type.items(type.initial).data) - static_cast<const std::byte*>(type.initial);
    }
    for (std::size_t at = 0; at < type.capacity; ++at)
      mark_value(*type.item, offset + at * stride_of(*type.item), whole);
  } else {
    std::fill_n(&whole.value_mask[offset], type.size, 0xff);
    // Read as a float, the upper half of a double is a NaN if the double is one, or is huge.
    if (type.kind == Kind::real) whole.float_mask[(offset + type.size) / 4 - 1] = 0x7fffffff;
  }
}

template <class Unit>
void repeat_or_drop(std::vector<Unit>& mask, Unit blank, std::size_t repeats) {
  const std::vector<Unit> once = std::move(mask);
  mask = {};
  if (std::ranges::all_of(once, [&](Unit unit) { return unit == blank; })) return;
  for (std::size_t at = 0; at < repeats; ++at) mask.insert(mask.end(), once.begin(), once.end());
}

void make_masks(Type& type) {
  type.value_mask.assign(type.size, 0);
  type.float_mask.assign(type.size / 4, 0);
  mark_value(type, 0, type);
  // About two kilobytes, in whole vectors.
  const std::size_t repeats = type.size > 2048 ? 1 : (2048 / type.size + 7) / 8 * 8;
  repeat_or_drop<u8>(type.value_mask, 0xff, repeats);
  repeat_or_drop<u32>(type.float_mask, 0, repeats);
}

bool holds_custom(const Type& type) {
  return type.kind == Kind::custom || (type.item && holds_custom(*type.item)) ||
         std::ranges::any_of(type.fields, [](const Field& field) { return holds_custom(*field.type); });
}

void require_numbers(const Field& field, std::string_view hint) {
  const Type* type = field.type;
  while (type->item) type = type->item;
  if (type->kind != Kind::whole && type->kind != Kind::real) {
    fail("The field '{}' holds no numbers, so it can't have a {}. Remove it from describe.", field.name, hint);
  }
}

void finish_type(Type& type) {
  type.key = key_of(type.name);
  Hasher layout;
  for (const u64 part : {type.key, static_cast<u64>(type.kind), u64{type.capacity}}) layout.add(part);
  if (type.item) layout.add(type.item->layout);
  if (!type.item && type.kind != Kind::structure && type.kind != Kind::text && type.kind != Kind::custom) {
    layout.add(2 * type.size + static_cast<u32>(type.is_signed));
  }
  for (const Field& field : type.fields) {
    if (std::ranges::count(type.fields, field.name, &Field::name) > 1) {
      fail("{} has two fields named '{}'. Rename one in describe.", type.name, field.name);
    }
    layout.add(key_of(field.name));
    layout.add(field.type->layout);
  }
  type.layout = layout.value();
  type.plain = !type.natives.make && !holds_custom(type);
  if (type.plain && type.size > 0) make_masks(type);
  Hasher initial;
  if (!hash_column(type, type.initial, 1, initial)) type.initial_hash = initial.value();
}

}  // namespace

void name_type(Type& type, const char* spelling) {
  // A template's arguments are spelled differently by each compiler, so they are no part of its name.
  std::string_view spelled = spelled_arguments(spelling);
  for (int depth = 0; depth > 0 || spelled.back() == '>'; spelled.remove_suffix(1)) {
    depth += static_cast<int>(spelled.back() == '>') - static_cast<int>(spelled.back() == '<');
  }
  type.name = last_word(spelled);
}

void add_fields(Type& type, const char* spelling, std::initializer_list<const void*> members,
                std::initializer_list<TypeSource> types) {
  const std::vector<std::string_view> spelled = spelled_values(spelling);
  for (std::size_t at = 0; at < members.size(); ++at) {
    const auto offset =
        static_cast<const std::byte*>(members.begin()[at]) - static_cast<const std::byte*>(type.initial);
    type.fields.push_back({last_word(spelled.at(at)), static_cast<u32>(offset), &types.begin()[at]()});
  }
}

void add_enumerators(Type& type, i64 first, const char* spelling) {
  i64 value = first;
  for (const std::string_view spelled : spelled_values(spelling)) {
    // A value with no name is spelled as a cast of its number.
    std::string name = last_word(spelled);
    if (name[0] < '0' || name[0] > '9') type.enumerators.push_back({std::move(name), value});
    ++value;
  }
}

Field& field_at(Type& type, const void* member) {
  for (Field& field : type.fields) {
    if (shifted(type.initial, field.offset) == member) return field;
  }
  fail("{} has no such field to describe. Only a struct with public members has fields.", type.name);
}

void set_items(Type& type, Kind kind, TypeSource item, std::size_t capacity) {
  type.kind = kind;
  type.item = item ? &item() : nullptr;
  type.capacity = capacity;
}

void fill(Type& type, const std::string*) {
  set_items(type, Kind::text, nullptr, growing_limit);
  type.natives.assign = &assign_natively<std::string>;
}

const Type& make_type(void (*write)(Type&)) {
  auto type = std::make_unique<Type>();
  write(*type);
  finish_type(*type);
  return *type.release();
}

}  // namespace detail

FieldSchema& FieldSchema::range(double min, double max) {
  detail::require_numbers(field_, "range");
  if (!(min <= max)) fail("The range of '{}' runs from {} to {}. Give the lower end first.", field_.name, min, max);
  field_.min = min;
  field_.max = max;
  return *this;
}

FieldSchema& FieldSchema::step(double step) {
  detail::require_numbers(field_, "step");
  if (!(step > 0)) fail("The step of '{}' is {}. Give one above 0.", field_.name, step);
  field_.step = step;
  return *this;
}

FieldSchema& FieldSchema::replicated() {
  field_.replicated = true;
  return *this;
}

FieldSchema& FieldSchema::saved() {
  field_.saved = true;
  return *this;
}

void describe(Schema<Transform>& schema) { schema.needs<GlobalTransform>(); }

template const Type& type_of<bool>();
template const Type& type_of<u8>();
template const Type& type_of<int>();
template const Type& type_of<u32>();
template const Type& type_of<u64>();
template const Type& type_of<float>();
template const Type& type_of<i8>();
template const Type& type_of<i16>();
template const Type& type_of<u16>();
template const Type& type_of<i64>();
template const Type& type_of<double>();
template const Type& type_of<std::string>();
template const Type& type_of<Vec2>();
template const Type& type_of<Vec3>();
template const Type& type_of<Vec4>();
template const Type& type_of<Quat>();
template const Type& type_of<IVec2>();
template const Type& type_of<Random>();
template const Type& type_of<Color>();
template const Type& type_of<Entity>();
template const Type& type_of<AssetId>();
template const Type& type_of<std::vector<detail::Cursor>>();
template const Type& type_of<Transform>();
template const Type& type_of<GlobalTransform>();
template const Type& type_of<Parent>();
template const Type& type_of<Children>();
template const Type& type_of<Label>();

}  // namespace reprise
