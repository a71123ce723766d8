#include "core/schema/catalog.hpp"

#include <algorithm>

#include <reprise/core/detail/store.hpp>

namespace reprise::detail {
namespace {

/// Written before main, and only read after. 0 is kept for a number that hasn't been given out yet.
std::vector<TypeSource>& sources(Catalog catalog) {
  static std::array<std::vector<TypeSource>, 2> all{{{nullptr}, {nullptr}}};
  return all[static_cast<std::size_t>(catalog)];
}

}  // namespace

u32 enroll(Catalog catalog, TypeSource source) noexcept {
  sources(catalog).push_back(source);
  return catalog_size(catalog) - 1;
}

u32 enroll_list() noexcept {
  static u32 lists = 0;
  return ++lists;
}

u32 catalog_size(Catalog catalog) { return static_cast<u32>(sources(catalog).size()); }

const Type& catalog_type(Catalog catalog, u32 index) {
  if (index == 0) fail_before_main();
  return sources(catalog)[index]();
}

bool is_component_type(TypeSource source) { return std::ranges::count(sources(Catalog::components), source) > 0; }

void fail_before_main() { fail("A game can't be made before main starts. Make it in main, not as a global."); }

void check_name(const Type& type, const Type* rival) {
  if (type.kind != Kind::structure && type.kind != Kind::custom) {
    fail(
        "A component, resource or event must be a struct of your own. Wrap the value: struct Score {{ int points; }};");
  }
  const auto is_letter = [](char letter) {
    return ((letter | 32) >= 'a' && (letter | 32) <= 'z') || (letter & 128) != 0;
  };
  const auto is_allowed = [&](char letter) {
    return is_letter(letter) || (letter >= '0' && letter <= '9') || letter == '_';
  };
  if (type.name.empty() || !is_letter(type.name[0]) || !std::ranges::all_of(type.name, is_allowed)) {
    fail("'{}' can't name a type. Start with a letter, and use only letters, digits and underscores.", type.name);
  }
  if (rival && rival->name == type.name) {
    fail("Two types are named '{}' in one world. Rename one, or give it schema.name(\"...\") in its describe.",
         type.name);
  }
}

void write_identity(const Type& type, ByteWriter& writer) {
  writer.text(type.name);
  writer.key(type.layout);
}

u32 read_identity(Catalog catalog, ByteReader& reader, const std::function<bool(u32)>& in_use) {
  const std::string_view name = reader.text();
  const u64 layout = reader.key();
  std::vector<u32> candidates;
  bool named = false;
  for (u32 index = 1; index < catalog_size(catalog); ++index) {
    const Type& type = catalog_type(catalog, index);
    named |= type.name == name;
    if (type.name != name || type.layout != layout) continue;
    if (in_use(index)) return index;
    candidates.push_back(index);
  }
  if (candidates.size() == 1) return candidates[0];
  if (!named) fail("It holds a '{}', which this program doesn't have.", name.substr(0, 60));
  if (candidates.empty()) fail("Its '{}' has other fields than this program's.", name);
  fail("This program has {} types named '{}'. Give them names of their own.", candidates.size(), name);
}

}  // namespace reprise::detail
