#pragma once

#include <algorithm>

namespace metroidvania {

/// An ability sets its cost aside when it begins. That is spent when it takes effect, and comes back if it never does.
struct Energy {
  bool reserve(int cost) {
    if (cost > free) return false;
    free -= cost;
    reserved += cost;
    return true;
  }
  void commit() { reserved = 0; }
  void refund() {
    free += reserved;
    reserved = 0;
  }
  /// It leaves room for a refund.
  void gain(int amount) { free = std::min(free + amount, most - reserved); }

  int free = 0;
  int reserved = 0;
  int most = 0;
};

}  // namespace metroidvania
