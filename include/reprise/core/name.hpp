#pragma once

#include <string>
#include <string_view>

#include <reprise/core/numbers.hpp>

namespace reprise {

/// The 64-bit key of a name (FNV-1a), the same in every build.
constexpr u64 key_of(std::string_view text) {
  u64 key = 0xcbf29ce484222325;
  for (const char letter : text) key = (key ^ static_cast<u8>(letter)) * 0x100000001b3;
  return key;
}

/// A name passed to a call, with its key. Like a string_view, it does not own the text.
struct Name {
  constexpr Name(std::string_view name) : text(name), key(key_of(name)) {}
  constexpr Name(const char* name) : Name(std::string_view(name)) {}
  Name(const std::string& name) : Name(std::string_view(name)) {}

  std::string_view text;
  u64 key;
};

/// How a component refers to an asset: by the key of its name, as in `Sprite{.image = "hero"}`.
struct AssetId {
  constexpr AssetId() = default;
  constexpr AssetId(std::string_view name) : key(name.empty() ? 0 : key_of(name)) {}
  constexpr AssetId(const char* name) : AssetId(std::string_view(name)) {}
  AssetId(const std::string& name) : AssetId(std::string_view(name)) {}

  constexpr explicit operator bool() const { return key != 0; }
  constexpr bool operator==(const AssetId&) const = default;

  u64 key = 0;
};

}  // namespace reprise
