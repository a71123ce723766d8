#pragma once

// What a schema can do with one value: check it, store it, hash it and compare it.

#include <optional>
#include <string>

#include <reprise/core/schema.hpp>

namespace reprise {

/// Which of a struct's own fields to take. The others keep their values when reading.
enum class Fields : u8 { all, replicated, saved };

// These take a value by its Type, for tools. Games use the templates below.
std::optional<std::string> validate(const Type& type, const void* value);
void encode(const Type& type, const void* value, Fields fields, ByteWriter& writer);
void decode(const Type& type, void* value, Fields fields, ByteReader& reader);
/// Every bit, whatever the fields' steps and ranges.
void encode_exactly(const Type& type, const void* value, ByteWriter& writer);
void decode_exactly(const Type& type, void* value, ByteReader& reader);
std::string to_json(const Type& type, const void* value, Fields fields);
void assign_json(const Type& type, void* value, std::string_view json);
/// Sets one field of a struct from a command line's text: `3`, `true`, `[1, 2]`, or a word without quotes.
void assign_field(const Type& type, void* value, std::string_view field, std::string_view text);
/// Adds to `found`, until it holds `limit`.
void find_differences(const Type& type, const void* left, const void* right, std::vector<Difference>& found,
                      std::size_t limit);

namespace detail {
void decode_whole(const Type& type, void* value, Fields fields, ByteSpan bytes);
// As the exact form, but these take a NaN: posting must never throw, or a rule could tell whether anyone listens.
void write_letter(const Type& type, const void* value, Bytes& bytes);
void read_letter(const Type& type, void* value, ByteSpan bytes);
}  // namespace detail

/// What is wrong with the value, if anything: a number out of its range, a NaN, or an enum with no such member.
template <class T>
std::optional<std::string> validate(const T& value) {
  return validate(type_of<T>(), &value);
}

/// The compact form: fields in order, with each number that has a step as a count of it.
template <class T>
Bytes encode(const T& value, Fields fields = Fields::all) {
  Bytes bytes;
  ByteWriter writer(bytes);
  encode(type_of<T>(), &value, fields, writer);
  return bytes;
}

/// Throws unless the bytes are exactly one valid T.
template <class T>
T decode(ByteSpan bytes, Fields fields = Fields::all) {
  T value{};
  detail::decode_whole(type_of<T>(), &value, fields, bytes);
  return value;
}

template <class T>
std::string to_json(const T& value, Fields fields = Fields::all) {
  return to_json(type_of<T>(), &value, fields);
}

/// Sets the fields that the JSON names. Throws, leaving `value` as it was, unless the result is valid.
template <class T>
void assign_json(T& value, std::string_view json) {
  assign_json(type_of<T>(), &value, json);
}

/// Fields that the JSON leaves out keep their defaults.
template <class T>
T from_json(std::string_view json) {
  T value{};
  assign_json(value, json);
  return value;
}

/// The same in every build. Throws if the value holds a NaN, whose bits are not.
template <class T>
u64 hash_of(const T& value) {
  Hasher hasher;
  detail::hash_values(type_of<T>(), &value, 1, hasher);
  return hasher.value();
}

template <class T>
std::vector<Difference> differences(const T& left, const T& right, std::size_t limit = 100) {
  std::vector<Difference> found;
  find_differences(type_of<T>(), &left, &right, found, limit);
  return found;
}

}  // namespace reprise
