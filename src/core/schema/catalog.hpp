#pragma once

// The numbered lists of every component and resource type in the program.

#include <functional>

#include <reprise/core/schema.hpp>

namespace reprise::detail {

/// One more than the highest number.
u32 catalog_size(Catalog catalog);
const Type& catalog_type(Catalog catalog, u32 index);
bool is_component_type(TypeSource source);
[[noreturn]] void fail_before_main();

/// Refuses a type whose name can't stand in a file, or belongs to `rival` too.
void check_name(const Type& type, const Type* rival);

/// Writes what identifies a type to another build.
void write_identity(const Type& type, ByteWriter& writer);
/// The number of the type that was written. `in_use` chooses among types that look the same.
u32 read_identity(Catalog catalog, ByteReader& reader, const std::function<bool(u32)>& in_use);

}  // namespace reprise::detail
