#pragma once

namespace reprise {

// Whole numbers that are the same type on every platform, which `long`, `size_t` and `std::int64_t` are not.
using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned int;
using i64 = long long;
using u64 = unsigned long long;

}  // namespace reprise
