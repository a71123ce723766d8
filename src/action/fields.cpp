#include "action/fields.hpp"

#include <algorithm>
#include <cstring>

#include <reprise/core/detail/world_access.hpp>

namespace reprise::detail {
namespace {

/// What a field's parts are: a number is its own one part.
const Type& number_type(const Type& field) {
  if (field.kind == Kind::color) return type_of<u8>();
  return field.kind == Kind::array ? *field.item : field;
}

/// Calls `visit` with a zero of the C++ type that `number` describes.
template <class Visit>
auto with_number(const Type& number, Visit visit) {
  if (number.kind == Kind::real) return number.size == 4 ? visit(float{}) : visit(double{});
  if (number.size == 1) return number.is_signed ? visit(i8{}) : visit(u8{});
  if (number.size == 2) return number.is_signed ? visit(i16{}) : visit(u16{});
  if (number.size == 4) return number.is_signed ? visit(i32{}) : visit(u32{});
  return number.is_signed ? visit(i64{}) : visit(u64{});
}

}  // namespace

FieldPlace place_in(const Type& type, std::size_t offset) {
  FieldPlace place{.layout = type.layout, .look = type.look};
  const Type* inner = &type;
  while (inner->kind == Kind::structure && !place.fields.full()) {
    const auto field = std::ranges::find_if(inner->fields, [&](const Field& each) {
      return offset >= each.offset && offset < each.offset + each.type->size;
    });
    if (field == inner->fields.end()) break;
    place.fields.push_back(static_cast<u8>(field - inner->fields.begin()));
    offset -= field->offset;
    inner = field->type;
  }
  const Type& number = number_type(*inner);
  if (place.fields.empty() || (number.kind != Kind::real && number.kind != Kind::whole)) {
    fail("A tween can't reach this part of '{}'. Name a number, vector or colour of a struct, at most {} levels in.",
         type.name, place.fields.capacity());
  }
  place.first_part = static_cast<u8>(offset / number.size);
  return place;
}

// A decoded state may name any place at all, so each level is checked.
FoundField::FoundField(World& world, Entity entity, const FieldPlace& place, int count) {
  const EditedValue whole = entity ? edit_component(world, entity, place.layout) : edit_resource(world, place.layout);
  if (whole.data == nullptr || whole.type->managed || place.fields.empty()) return;
  const Type* type = whole.type;
  std::size_t offset = 0;
  for (const u8 index : place.fields) {
    if (index >= type->fields.size()) return;
    field_ = &type->fields[index];
    offset += field_->offset;
    type = field_->type;
  }
  number_ = &number_type(*type);
  const bool is_number = number_->kind == Kind::real || number_->kind == Kind::whole;
  const auto end = static_cast<u32>(place.first_part + count);
  if (!is_number || end > 4 || end * number_->size > type->size) return;
  data_ = static_cast<std::byte*>(whole.data) + offset + std::size_t{place.first_part} * number_->size;
}

double FoundField::get(int part) const {
  return with_number(*number_, [&](auto number) {
    std::memcpy(&number, data_ + part * sizeof number, sizeof number);
    return static_cast<double>(number);
  });
}

void FoundField::set(int part, double value) const {
  value = std::clamp(value, field_->min, field_->max);
  with_number(*number_, [&]<class Number>(Number number) {
    using Limits = std::numeric_limits<Number>;
    if constexpr (Limits::is_integer) value = std::round(value);
    if (value >= static_cast<double>(Limits::max())) {
      number = Limits::max();
    } else {
      number = value > static_cast<double>(Limits::lowest()) ? static_cast<Number>(value) : Limits::lowest();
    }
    std::memcpy(data_ + part * sizeof number, &number, sizeof number);
  });
}

}  // namespace reprise::detail
