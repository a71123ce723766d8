#include "core/schema/access.hpp"

namespace reprise::detail {

i64 load_whole(const Type& type, const void* value) {
  u64 bits = 0;
  std::memcpy(&bits, value, type.size);
  const u32 spare = 64 - 8 * type.size;
  return type.is_signed ? static_cast<i64>(bits << spare) >> spare : static_cast<i64>(bits);
}

bool store_whole(const Type& type, void* value, i64 number) {
  if (load_whole(type, &number) != number) return false;
  std::memcpy(value, &number, type.size);
  return true;
}

double load_real(const Type& type, const void* value) {
  return type.size == sizeof(float) ? load<float>(value) : load<double>(value);
}

void store_real(const Type& type, void* value, double number) {
  const auto narrow = static_cast<float>(number);
  std::memcpy(value, type.size == sizeof(float) ? static_cast<const void*>(&narrow) : &number, type.size);
}

std::string_view text_of(const Type& type, const void* value) {
  const Items letters = type.items(value);
  return {static_cast<const char*>(letters.data), letters.count};
}

const Enumerator* find_enumerator(const Type& type, i64 value) {
  for (const Enumerator& each : type.enumerators) {
    if (each.value == value) return &each;
  }
  return nullptr;
}

bool is_chosen(const Field& field, Fields fields) {
  return fields == Fields::all || (fields == Fields::saved ? field.saved : field.replicated);
}

std::string Path::text() const {
  if (!outer) return std::string(name);
  return name.empty() ? fmt::format("{}[{}]", outer->text(), index) : fmt::format("{}.{}", outer->text(), name);
}

Box& Box::operator=(const Box& other) {
  if (this == &other) return *this;
  if (value_ && other.value_ && type_ == other.type_) {
    type_->assign(value_, other.value_);
    return *this;
  }
  void* copy = other.value_ ? other.type_->clone(other.value_) : nullptr;
  if (value_) type_->destroy(value_);
  type_ = other.type_;
  value_ = copy;
  return *this;
}

}  // namespace reprise::detail
