#pragma once

#include <array>
#include <numeric>
#include <vector>

#include <reprise/core/numbers.hpp>

namespace reprise::detail {

/// Stable and linear. It skips the bytes in which all keys agree.
template <class Item>
void radix_sort(std::vector<Item>& items, std::vector<Item>& spare, u64 Item::* key) {
  u64 differing = 0;
  for (const Item& item : items) differing |= item.*key ^ items.front().*key;
  for (int shift = 0; shift < 64; shift += 8) {
    if ((differing >> shift & 255) == 0) continue;
    std::array<u32, 256> places{};
    for (const Item& item : items) ++places[item.*key >> shift & 255];
    std::exclusive_scan(places.begin(), places.end(), places.begin(), 0u);
    spare.assign(items.begin(), items.end());
    for (const Item& item : spare) items[places[item.*key >> shift & 255]++] = item;
  }
}

}  // namespace reprise::detail
