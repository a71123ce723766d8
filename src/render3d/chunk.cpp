// Four rows are worked on at once. Every processor that the engine runs on can do that, so there is no dispatch.

#include "render3d/chunk.hpp"

#include <cstddef>
#include <cstring>

namespace reprise::render3d {
namespace {

using Floats [[gnu::vector_size(16)]] = float;
using Bits [[gnu::vector_size(16)]] = u32;
using Square = std::array<Floats, 4>;

Floats load(const void* from) {
  Floats four;
  std::memcpy(&four, from, sizeof four);
  return four;
}

void store(void* to, Floats four) { std::memcpy(to, &four, sizeof four); }

[[gnu::always_inline]] inline Square transposed(Floats a, Floats b, Floats c, Floats d) {
  const Floats ab_low = __builtin_shufflevector(a, b, 0, 4, 1, 5), ab_high = __builtin_shufflevector(a, b, 2, 6, 3, 7);
  const Floats cd_low = __builtin_shufflevector(c, d, 0, 4, 1, 5), cd_high = __builtin_shufflevector(c, d, 2, 6, 3, 7);
  return {__builtin_shufflevector(ab_low, cd_low, 0, 1, 4, 5), __builtin_shufflevector(ab_low, cd_low, 2, 3, 6, 7),
          __builtin_shufflevector(ab_high, cd_high, 0, 1, 4, 5), __builtin_shufflevector(ab_high, cd_high, 2, 3, 6, 7)};
}

Bits bits_of(auto four) { return std::bit_cast<Bits>(four); }
u32 joined(Bits bits) { return bits[0] | bits[1] | bits[2] | bits[3]; }
Floats magnitude(Floats four) { return std::bit_cast<Floats>(bits_of(four) & 0x7fffffffU); }
Floats larger(Floats a, Floats b) { return a > b ? a : b; }

// Where each number lies in a Decomposed.
constexpr int pose_floats = sizeof(Decomposed) / sizeof(float);
constexpr int first_scale = offsetof(Decomposed, scale) / sizeof(float);
constexpr int first_turn = offsetof(Decomposed, rotation) / sizeof(float);
constexpr int turn_x = offsetof(Quat, x) / sizeof(float), turn_w = offsetof(Quat, w) / sizeof(float);
static_assert(pose_floats == 10 && offsetof(Interpolated3D, current) == sizeof(Decomposed));

}  // namespace

void Chunk::reset(u32 rows) {
  count = rows;
  shown = casting = blended = billboards = upright = with_lights = layers_used = 0;
}

void Chunk::dress(u32 row, const Costume& costume, const MeshOptions& options) {
  if (!costume.ready) return;
  const u32 bit = 1U << row;
  shown |= bit;
  if (options.casts_shadow && costume.casts) casting |= bit;
  if (costume.blended) blended |= bit;
  if (costume.has_lights) with_lights |= bit;
  if (options.billboard == Billboard::upright) upright |= bit;
  layers[row] = std::min<u8>(options.layer, 31);
  layers_used |= 1U << layers[row];
  looks[row] = costume.look;
  opacities[row] = 255;
  instances[row].tint = costume.tint;
  instances[row].flash = transparent;

  Ball own = costume.ball;
  if (options.billboard != Billboard::none) {
    billboards |= bit;
    own = {Vec3(0), own.radius + length(own.center * costume.size)};
  }
  own_radii[row] = own.radius;
  for (int axis = 0; axis < 3; ++axis) {
    sizes[axis][row] = costume.size[axis];
    own_centers[axis][row] = own.center[axis];
  }
}

bool Chunk::place(const Interpolated3D* poses, float alpha) {
  Bits moving{}, mirrors{}, lanes{1, 2, 4, 8};
  for (u32 row = 0; row < count; row += 4, lanes <<= 4) {
    Floats both[2 * pose_floats];
    const auto* bytes = reinterpret_cast<const char*>(poses + row);
#pragma GCC unroll 5
    for (int part = 0; part < 2 * pose_floats; part += 4) {
      const auto at = [&](int lane) { return load(bytes + lane * sizeof(Interpolated3D) + part * sizeof(float)); };
      const Square square = transposed(at(0), at(1), at(2), at(3));
      for (int place = 0; place < 4; ++place) both[part + place] = square[place];
    }
    const Floats *from = both, *to = both + pose_floats;
    for (int place = 0; place < pose_floats; ++place) moving |= bits_of(from[place]) ^ bits_of(to[place]);
    const auto mixed = [&](int place) { return from[place] + (to[place] - from[place]) * alpha; };

    // The shorter way round. Dividing by the squared length saves making it of length 1.
    Floats agreement{};
    for (int place = first_turn; place < first_turn + 4; ++place) agreement += from[place] * to[place];
    const Floats toward = std::bit_cast<Floats>(bits_of(Floats{} + alpha) ^ (bits_of(agreement) & 0x80000000U));
    const auto turn = [&](int place) {
      return from[first_turn + place] * (1 - alpha) + to[first_turn + place] * toward;
    };
    const Floats x = turn(turn_x), y = turn(turn_x + 1), z = turn(turn_x + 2), w = turn(turn_w);
    const Floats twice = 2.f / (x * x + y * y + z * z + w * w), x2 = x * twice, y2 = y * twice, z2 = z * twice;
    const Floats xx = x * x2, yy = y * y2, zz = z * z2, xy = x * y2, xz = x * z2, yz = y * z2;
    const Floats wx = w * x2, wy = w * y2, wz = w * z2;

    Floats scale[3], widest{};
    for (int axis = 0; axis < 3; ++axis) {
      const Floats own = mixed(first_scale + axis);
      widest = larger(widest, magnitude(own));
      scale[axis] = own * load(&sizes[axis][row]);
    }
    store(&radii[row], widest * load(&own_radii[row]));
    mirrors |= bits_of(scale[0] * scale[1] * scale[2] < 0.f) & lanes;

    const auto put = [&](int axis, Floats a, Floats b, Floats c) {
      a *= scale[0], b *= scale[1], c *= scale[2];
      const Floats position = mixed(axis);
      store(&centers[axis][row], position + a * load(&own_centers[0][row]) + b * load(&own_centers[1][row]) +
                                     c * load(&own_centers[2][row]));
      const Square square = transposed(a, b, c, position);
      for (u32 lane = 0; lane < 4; ++lane) store(&instances[row + lane].rows[axis], square[lane]);
    };
    put(0, 1.f - (yy + zz), xy - wz, xz + wy);
    put(1, xy + wz, 1.f - (xx + zz), yz - wx);
    put(2, xz - wy, yz + wx, 1.f - (xx + yy));
  }
  mirrored = joined(mirrors);
  return joined(moving) != 0;
}

u32 Chunk::inside(const Frustum& frustum) const {
  Bits found{}, lanes{1, 2, 4, 8};
  for (u32 row = 0; row < count; row += 4, lanes <<= 4) {
    const Floats x = load(&centers[0][row]), y = load(&centers[1][row]), z = load(&centers[2][row]);
    const Floats radius = load(&radii[row]);
    Bits kept = lanes;
    for (const Vec4& plane : frustum.planes)
      kept &= bits_of(x * plane.x + y * plane.y + z * plane.z + radius >= -plane.w);
    found |= kept;
  }
  return joined(found);
}

}  // namespace reprise::render3d
