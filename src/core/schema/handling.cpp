// Copies and resizes a value of any type, by its description.

#include <algorithm>
#include <cstring>
#include <new>

#include "core/schema/access.hpp"

namespace reprise {
namespace {

bool copies_as_bytes(const Type& type) { return !type.natives.make; }

/// A List is its size, and then its items.
std::size_t first_item_of(const Type& list) { return std::max<std::size_t>(sizeof(u16), list.item->alignment); }

}  // namespace

void* Type::clone(const void* value) const {
  if (copies_as_bytes(*this)) return std::memcpy(operator new(size, std::align_val_t{alignment}), value, size);
  void* copy = natives.make();
  assign(copy, value);
  return copy;
}

void Type::destroy(void* value) const {
  if (copies_as_bytes(*this)) return operator delete(value, std::align_val_t{alignment});
  natives.destroy(value);
}

void Type::assign(void* to, const void* from) const {
  if (copies_as_bytes(*this)) {
    std::memmove(to, from, size);
  } else if (natives.assign) {
    natives.assign(to, from);
  } else if (kind == Kind::structure) {
    for (const Field& field : fields) {
      field.type->assign(detail::shifted(to, field.offset), detail::shifted(from, field.offset));
    }
  } else {
    const Items given = items(from);
    void* first = kind == Kind::list ? resize(to, given.count) : to;
    const std::size_t stride = detail::stride_of(*item);
    if (!copies_as_bytes(*item)) {
      for (std::size_t at = 0; at < given.count * stride; at += stride) {
        item->assign(detail::shifted(first, at), detail::shifted(given.data, at));
      }
    } else if (given.count > 0) {
      std::memmove(first, given.data, given.count * stride);
    }
  }
}

Items Type::items(const void* value) const {
  if (natives.items) return natives.items(value);
  if (kind == Kind::array) return {value, capacity};
  if (kind == Kind::list) return {detail::shifted(value, first_item_of(*this)), *static_cast<const u16*>(value)};
  const std::string_view letters = copies_as_bytes(*this) ? std::string_view(static_cast<const char*>(value))
                                                          : std::string_view(*static_cast<const std::string*>(value));
  return {letters.data(), letters.size()};
}

void* Type::resize(void* list, std::size_t count) const {
  if (natives.resize) return natives.resize(list, count);
  if (count > capacity) detail::fail_list_full(capacity);
  void* first = detail::shifted(list, first_item_of(*this));
  u16& held = *static_cast<u16*>(list);
  for (std::size_t at = count; at < held; ++at) {
    item->assign(detail::shifted(first, at * detail::stride_of(*item)), item->initial);
  }
  held = static_cast<u16>(count);
  return first;
}

void Type::set_text(void* text, std::string_view letters) const {
  if (!copies_as_bytes(*this)) {
    *static_cast<std::string*>(text) = letters;
    return;
  }
  if (letters.size() > capacity) detail::fail_too_long(letters, capacity);
  letters = letters.substr(0, letters.find('\0'));
  char* end = std::copy(letters.begin(), letters.end(), static_cast<char*>(text));
  std::fill(end, static_cast<char*>(text) + capacity, '\0');
}

void detail::fail_too_long(std::string_view text, std::size_t capacity) {
  fail("'{}' is {} bytes long, but this String holds {}. Shorten it, or raise the capacity.", text, text.size(),
       capacity);
}

void detail::fail_list_full(std::size_t capacity) {
  fail("This List is full at {} items. Check full() first, or raise the capacity.", capacity);
}

void detail::fail_outside_list(int at, int size) {
  fail("Item {} is outside a List of {}. Check size() first.", at, size);
}

}  // namespace reprise
