#pragma once

#include <iterator>
#include <utility>

#include <reprise/core/error.hpp>
#include <reprise/core/name.hpp>

namespace reprise {

/// A stream of random numbers (PCG32) that is the same on every platform. Rules take theirs from `World::random`, or
/// keep one in a component; a copy remembers its place. Draw once a statement: C++ leaves the order of a call's
/// arguments to the compiler.
class Random {
 public:
  Random() : Random(0) {}
  explicit Random(u64 seed);

  u32 bits();
  /// At least 0 and less than 1.
  float next();
  /// From `low` up to `high`.
  float between(float low, float high);
  /// From `low` to `high`, both included.
  int whole(int low, int high);
  /// From 0 to `count` - 1.
  int below(int count);
  bool chance(float probability) { return next() < probability; }
  /// -1 or 1.
  int sign() { return (bits() & 1) != 0 ? 1 : -1; }
  float normal(float mean = 0, float deviation = 1);

  template <class Items>
  auto pick(const Items& items) {
    if (std::size(items) == 0) fail("There is nothing to pick from an empty list. Check empty() first.");
    return std::begin(items)[below(static_cast<int>(std::size(items)))];
  }

  /// Every order is equally likely.
  template <class Items>
  void shuffle(Items& items) {
    for (int left = static_cast<int>(std::size(items)); left > 1; --left) {
      const int chosen = below(left);
      std::swap(std::begin(items)[left - 1], std::begin(items)[chosen]);
    }
  }

  /// An independent stream, the same however much has been drawn from this one.
  [[nodiscard]] Random fork(Name name) const;

  bool operator==(const Random&) const = default;

 private:
  u64 origin_;
  u64 state_;
};

}  // namespace reprise
