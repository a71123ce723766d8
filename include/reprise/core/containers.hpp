#pragma once

// Text and lists that fit in a component: their capacity is fixed, so copying the bytes copies the value. What lies
// past the end is always blank, so equal values have equal bytes.

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>

#include <reprise/core/error.hpp>
#include <reprise/core/numbers.hpp>

namespace reprise {
namespace detail {
[[noreturn]] void fail_too_long(std::string_view text, std::size_t capacity);
[[noreturn]] void fail_list_full(std::size_t capacity);
[[noreturn]] void fail_outside_list(int at, int size);
}  // namespace detail

/// Up to `Capacity` bytes of UTF-8.
template <u32 Capacity>
class String {
 public:
  constexpr String() = default;
  constexpr String(std::string_view text) {
    if (text.size() > Capacity) detail::fail_too_long(text, Capacity);
    for (u32 at = 0; at < text.size() && text[at] != 0; ++at) letters_[at] = text[at];
  }
  constexpr String(const char* text) : String(std::string_view(text)) {}
  String(const std::string& text) : String(std::string_view(text)) {}

  [[nodiscard]] constexpr std::string_view view() const { return letters_; }
  constexpr operator std::string_view() const { return view(); }
  [[nodiscard]] constexpr u32 size() const { return static_cast<u32>(view().size()); }
  [[nodiscard]] constexpr bool empty() const { return letters_[0] == 0; }
  constexpr bool operator==(const String&) const = default;
  template <std::convertible_to<std::string_view> Text>
  constexpr bool operator==(const Text& other) const {
    return view() == std::string_view(other);
  }

 private:
  char letters_[Capacity + 1]{};
};

/// Tells players apart, in a room or a save.
using PlayerId = String<39>;

/// Up to `Capacity` items.
template <class T, u16 Capacity>
class List {
 public:
  using value_type = T;
  using const_iterator = const T*;

  constexpr List() = default;
  constexpr List(std::initializer_list<T> items) {
    for (const T& item : items) push_back(item);
  }

  [[nodiscard]] constexpr int size() const { return size_; }
  [[nodiscard]] static constexpr int capacity() { return Capacity; }
  [[nodiscard]] constexpr bool empty() const { return size_ == 0; }
  [[nodiscard]] constexpr bool full() const { return size_ == Capacity; }
  constexpr T* data() { return items_; }
  constexpr const T* data() const { return items_; }
  constexpr T* begin() { return items_; }
  constexpr T* end() { return items_ + size_; }
  constexpr const T* begin() const { return items_; }
  constexpr const T* end() const { return items_ + size_; }
  constexpr T& operator[](int at) { return items_[checked(at)]; }
  constexpr const T& operator[](int at) const { return items_[checked(at)]; }
  constexpr T& back() { return (*this)[size_ - 1]; }
  constexpr const T& back() const { return (*this)[size_ - 1]; }

  [[nodiscard]] constexpr bool contains(const T& wanted) const {
    for (const T& item : *this) {
      if (item == wanted) return true;
    }
    return false;
  }

  constexpr void resize(std::size_t size) {
    if (size > Capacity) detail::fail_list_full(Capacity);
    while (size_ > size) items_[--size_] = T{};
    size_ = static_cast<u16>(size);
  }
  constexpr T& push_back(const T& item) {
    resize(size_ + 1);
    return back() = item;
  }
  constexpr void pop_back() { erase(size_ - 1); }
  /// Removes one item and keeps the others in order.
  constexpr void erase(int at) {
    for (at = checked(at); at + 1 < size_; ++at) items_[at] = items_[at + 1];
    resize(size_ - 1);
  }
  constexpr void clear() { resize(0); }

  constexpr bool operator==(const List&) const = default;

 private:
  [[nodiscard]] constexpr int checked(int at) const {
    if (at < 0 || at >= size_) detail::fail_outside_list(at, size_);
    return at;
  }

  // `Type` counts on this layout.
  u16 size_ = 0;
  T items_[Capacity]{};
};

}  // namespace reprise
