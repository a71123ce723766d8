// Each function reduces its argument to a small range and sums a power series there, in double precision and with
// nothing but + - * / and sqrt, which IEEE 754 defines exactly. The series' error is far below a float's last place.

#include <array>
#include <bit>
#include <limits>

#include <reprise/core/numbers.hpp>
#include <reprise/core/scalar.hpp>

namespace reprise {
namespace {

constexpr double half_pi = 1.57079632679489661923;
constexpr double ln2 = 0.69314718055994530942;
constexpr float infinity = std::numeric_limits<float>::infinity();
constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

/// 1/first!, 1/(first + stride)!, ...
template <int Terms>
constexpr std::array<double, Terms> inverse_factorials(int first, int stride) {
  std::array<double, Terms> terms{};
  for (int term = 0; term < Terms; ++term) {
    double factorial = 1;
    for (int n = 2; n <= first + term * stride; ++n) factorial *= n;
    terms[term] = 1 / factorial;
  }
  return terms;
}

constexpr auto sine_terms = inverse_factorials<6>(1, 2);
constexpr auto cosine_terms = inverse_factorials<7>(0, 2);
constexpr auto exp_terms = inverse_factorials<11>(0, 1);
constexpr std::array odd_terms{1., 1. / 3, 1. / 5, 1. / 7, 1. / 9, 1. / 11, 1. / 13, 1. / 15};

template <std::size_t Terms>
double series(const std::array<double, Terms>& terms, double x) {
  double sum = terms.back();
  for (std::size_t term = Terms - 1; term-- > 0;) sum = sum * x + terms[term];
  return sum;
}

/// For values below 2^51: adding this much leaves no bits for a fraction.
double nearest_whole(double x) { return (x + 0x1.8p52) - 0x1.8p52; }

/// The sine of `radians` plus some quarter turns.
double shifted_sine(double radians, int quarters) {
  if (std::abs(radians) > 1e6) radians = std::fmod(radians, 4 * half_pi);
  if (std::isnan(radians)) return radians;
  // A quarter turn in two parts, the first short enough that its multiples are exact.
  constexpr double quarter_high = 0x1.921fb544p0;
  constexpr double quarter_low = 6.0771005065061922e-11;
  const double turns = nearest_whole(radians * (1 / half_pi));
  const double x = (radians - turns * quarter_high) - turns * quarter_low;
  const int quadrant = static_cast<int>(turns) + quarters;
  const double value = (quadrant & 1) ? series(cosine_terms, -x * x) : x * series(sine_terms, -x * x);
  return (quadrant & 2) ? -value : value;
}

double arc_tangent(double y, double x) {
  const double across = std::abs(x), up = std::abs(y);
  double ratio = up < across ? up / across : across / up;
  if (up == across) ratio = up == 0 ? 0 : 1;
  // Halving the angle twice brings the ratio below 0.2.
  for (int half = 0; half < 2; ++half) ratio /= 1 + std::sqrt(1 + ratio * ratio);
  double angle = 4 * ratio * series(odd_terms, -ratio * ratio);
  if (up > across) angle = half_pi - angle;
  if (std::signbit(x)) angle = 2 * half_pi - angle;
  return std::copysign(angle, y);
}

float exponential(double x) {
  if (std::isnan(x)) return not_a_number;
  if (x > 88.722839) return infinity;
  if (x < -104) return 0;
  const double doublings = nearest_whole(x * (1 / ln2));
  const auto scale = std::bit_cast<double>(static_cast<u64>(1023 + static_cast<int>(doublings)) << 52);
  return static_cast<float>(series(exp_terms, x - doublings * ln2) * scale);
}

double logarithm(double x) {
  if (x == 0) return -infinity;
  if (!(x > 0)) return not_a_number;
  if (std::isinf(x)) return x;
  const auto bits = std::bit_cast<u64>(x);
  int doublings = static_cast<int>(bits >> 52) - 1023;
  auto mantissa = std::bit_cast<double>((bits & ((1ULL << 52) - 1)) | (1023ULL << 52));
  if (mantissa > 1.4142135623730951) {
    mantissa /= 2;
    ++doublings;
  }
  const double s = (mantissa - 1) / (mantissa + 1);
  return doublings * ln2 + 2 * s * series(odd_terms, s * s);
}

double other_leg(double leg) { return std::sqrt((1 - leg) * (1 + leg)); }

}  // namespace

float sin(float radians) REPRISE_PREFERRED { return static_cast<float>(shifted_sine(radians, 0)); }
float cos(float radians) REPRISE_PREFERRED { return static_cast<float>(shifted_sine(radians, 1)); }
float tan(float radians) REPRISE_PREFERRED {
  return static_cast<float>(shifted_sine(radians, 0) / shifted_sine(radians, 1));
}
float atan(float x) REPRISE_PREFERRED { return atan2(x, 1.f); }
float atan2(float y, float x) REPRISE_PREFERRED { return static_cast<float>(arc_tangent(y, x)); }
float exp(float x) REPRISE_PREFERRED { return exponential(x); }
float log(float x) REPRISE_PREFERRED { return static_cast<float>(logarithm(x)); }

float asin(float x) REPRISE_PREFERRED {
  x = clamp(x, -1, 1);
  return static_cast<float>(arc_tangent(x, other_leg(x)));
}

float acos(float x) REPRISE_PREFERRED {
  x = clamp(x, -1, 1);
  return static_cast<float>(arc_tangent(other_leg(x), x));
}

float pow(float base, float exponent) REPRISE_PREFERRED {
  if (exponent == 0 || base == 1) return 1;
  const float size = exponential(exponent * logarithm(std::abs(base)));
  if (!(base < 0)) return size;
  if (std::floor(exponent) != exponent) return not_a_number;
  return std::fmod(exponent, 2.f) == 0 ? size : -size;
}

}  // namespace reprise
