#include <bit>

#include <reprise/core/random.hpp>
#include <reprise/core/scalar.hpp>

namespace reprise {
namespace {

/// Spreads nearby seeds over all 64 bits (SplitMix64's last step).
u64 scatter(u64 x) {
  x += 0x9e3779b97f4a7c15;
  x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
  x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
  return x ^ (x >> 31);
}

}  // namespace

Random::Random(u64 seed) : origin_(scatter(seed)), state_(scatter(origin_)) {}

u32 Random::bits() {
  const u64 old = state_;
  state_ = old * 6364136223846793005 + (origin_ | 1);
  return std::rotr(static_cast<u32>(((old >> 18) ^ old) >> 27), static_cast<int>(old >> 59));
}

float Random::next() { return static_cast<float>(bits() >> 8) * 0x1p-24f; }

float Random::between(float low, float high) { return lerp(low, high, next()); }

int Random::whole(int low, int high) {
  if (high < low) fail("There is no whole number from {} to {}. Give the lower end first.", low, high);
  const auto count = static_cast<u64>(i64{high} - low + 1);
  // Draws past the last whole multiple of `count` would favour some results, so they are drawn again.
  const u64 fair = (1ULL << 32) - (1ULL << 32) % count;
  u64 draw = bits();
  while (draw >= fair) draw = bits();
  return static_cast<int>(low + static_cast<i64>(draw % count));
}

int Random::below(int count) {
  if (count < 1) fail("below({}) has nothing to choose from. Give a count of 1 or more.", count);
  return whole(0, count - 1);
}

float Random::normal(float mean, float deviation) {
  const float radius = std::sqrt(-2 * log(1 - next()));
  return mean + deviation * radius * cos(tau * next());
}

Random Random::fork(Name name) const { return Random(origin_ ^ name.key); }

}  // namespace reprise
