#pragma once

#include <cmath>
#include <concepts>

// libc++, which browsers and macOS use, has a global sin(float). After `using namespace reprise`, this makes ours win.
#ifdef _LIBCPP_VERSION
#define REPRISE_PREFERRED __attribute__((enable_if(true, "")))
#else
#define REPRISE_PREFERRED
#endif

namespace reprise {

inline constexpr float pi = 3.14159265358979323846f;
inline constexpr float tau = 2 * pi;

// The C library's versions of these differ between platforms. Ours give the same bits everywhere and are within one
// unit in the last place (sin, cos and tan for angles up to a million radians). std::sqrt, floor, ceil, round, abs
// and fmod are exact, so rules may use them as they are.
float sin(float radians) REPRISE_PREFERRED;
float cos(float radians) REPRISE_PREFERRED;
float tan(float radians) REPRISE_PREFERRED;
float asin(float x) REPRISE_PREFERRED;  ///< `x` is kept within -1 to 1, so rounding never makes a NaN.
float acos(float x) REPRISE_PREFERRED;  ///< `x` is kept within -1 to 1.
float atan(float x) REPRISE_PREFERRED;
float atan2(float y, float x) REPRISE_PREFERRED;
float exp(float x) REPRISE_PREFERRED;
float log(float x) REPRISE_PREFERRED;
float pow(float base, float exponent) REPRISE_PREFERRED;

// Or libc++'s templates would take a call with a whole number, such as pow(x, 2).
float pow(float base, std::integral auto exponent) { return pow(base, static_cast<float>(exponent)); }
float pow(std::integral auto base, float exponent) { return pow(static_cast<float>(base), exponent); }
float atan2(float y, std::integral auto x) { return atan2(y, static_cast<float>(x)); }
float atan2(std::integral auto y, float x) { return atan2(static_cast<float>(y), x); }

// With `using namespace reprise`, a double would quietly choose the C library's function, and abs(-0.5f) its abs(int).
double sin(double) = delete;            // Convert to float first: sin(float(time.now))
double cos(double) = delete;            // Convert to float first
double tan(double) = delete;            // Convert to float first
double asin(double) = delete;           // Convert to float first
double acos(double) = delete;           // Convert to float first
double atan(double) = delete;           // Convert to float first
double atan2(double, double) = delete;  // Convert to float first
double exp(double) = delete;            // Convert to float first
double log(double) = delete;            // Convert to float first
double pow(double, double) = delete;    // Convert to float first
using std::abs;

constexpr float to_radians(float degrees) { return degrees * (pi / 180); }
constexpr float to_degrees(float radians) { return radians * (180 / pi); }

constexpr float clamp(float x, float low, float high) { return x < low ? low : (x > high ? high : x); }
constexpr float clamp01(float x) { return clamp(x, 0, 1); }
constexpr float lerp(float from, float to, float t) { return from + (to - from) * t; }
/// Where `x` lies between `from` (0) and `to` (1); 0 when they are equal.
constexpr float inverse_lerp(float from, float to, float x) { return from == to ? 0 : (x - from) / (to - from); }
constexpr float remap(float x, float from_low, float from_high, float to_low, float to_high) {
  return lerp(to_low, to_high, inverse_lerp(from_low, from_high, x));
}
constexpr float smoothstep(float from, float to, float x) {
  const float t = clamp01(inverse_lerp(from, to, x));
  return t * t * (3 - 2 * t);
}
/// Moves `x` toward `target` by at most `step`, without passing it.
constexpr float approach(float x, float target, float step) { return clamp(target, x - step, x + step); }
/// Closes the gap to `target` by the same share each second, whatever `dt` is. A higher `rate` is quicker.
inline float damp(float x, float target, float rate, float dt) { return lerp(target, x, exp(-rate * dt)); }
/// `x` wrapped to at least 0 and less than `length`.
inline float repeat(float x, float length) {
  const float rest = std::fmod(x, length);
  const float wrapped = rest < 0 ? rest + length : rest;
  return wrapped < length ? wrapped : 0;
}
/// The same direction, as an angle from -pi to pi.
inline float wrap_angle(float radians) { return std::abs(radians) <= pi ? radians : repeat(radians + pi, tau) - pi; }
/// The shortest turn from one angle to another.
inline float angle_delta(float from, float to) { return wrap_angle(to - from); }
inline float lerp_angle(float from, float to, float t) { return from + angle_delta(from, to) * t; }
inline bool nearly(float a, float b, float tolerance = 1e-5f) { return std::abs(a - b) <= tolerance; }

}  // namespace reprise
