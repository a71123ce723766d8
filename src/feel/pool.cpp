// The particles' inner loops. Each is a plain pass over columns, which the compiler turns into vector lanes.

#include "feel/pool.hpp"

#include <algorithm>
#include <cstring>

namespace reprise::detail {
namespace {

constexpr std::size_t block_size = 128;
/// A spark is as long as the way it goes in twice this time.
constexpr float spark_seconds = 0.022f;

/// The sine of whole turns, to within a thousandth.
inline float quick_sine(float turns) {
  constexpr float rounder = 12582912;  // Adding 1.5 * 2^23 leaves no fraction.
  const float part = turns - ((turns + rounder) - rounder);
  const float rough = 8 * part * (1 - 2 * std::abs(part));
  return rough * (0.775f + 0.225f * std::abs(rough));
}

inline void move_along(float* __restrict places, float* __restrict speeds, std::size_t count, float kept, float pull,
                       float seconds) {
  for (std::size_t at = 0; at < count; ++at) {
    speeds[at] = speeds[at] * kept + pull;
    places[at] += speeds[at] * seconds;
  }
}

Instance unit_instance(const PoolStyle& style) {
  Instance unit{.softness = style.softness, .shape = {1, 1, 1, 0}, .kind = Instance::Kind::box};
  unit.flags = Instance::flags_for(style.blend);
  if (style.shape == ParticleShape::square || style.shape == ParticleShape::paper) {
    unit.shape.z = style.softness;
    if (style.softness == 0) unit.kind = Instance::Kind::rect;
  } else if (style.shape == ParticleShape::ring) {
    unit.kind = Instance::Kind::arc;
    unit.shape = {0.95f, 0.05f, pi, 0};
  }
  return unit;
}

}  // namespace

/// How a block of particles is drawn.
struct ParticlePool::Looks {
  /// The two axes of each.
  std::array<float, block_size> xx, xy, yx, yy;
  std::array<u32, block_size> color;
  /// 1 or 0.
  std::array<u32, block_size> shown;
};

void ParticlePool::add(const NewParticle& particle) {
  x_.push_back(particle.position.x);
  y_.push_back(particle.position.y);
  velocity_x_.push_back(particle.velocity.x);
  velocity_y_.push_back(particle.velocity.y);
  age_.push_back(0);
  ageing_.push_back(1 / particle.seconds);
  radius_.push_back(particle.radius);
  turn_.push_back(particle.turn);
  spin_.push_back(particle.spin);
  color_.push_back(std::bit_cast<u32>(particle.color));
  ++alive_;
}

void ParticlePool::step(float seconds) {
  const std::size_t count = age_.size();
  const float kept = exp(-style_.drag * seconds);
  move_along(x_.data(), velocity_x_.data(), count, kept, 0, seconds);
  move_along(y_.data(), velocity_y_.data(), count, kept, style_.gravity * seconds, seconds);
  int alive = 0;
  for (std::size_t at = 0; at < count; ++at) {
    age_[at] += ageing_[at] * seconds;
    alive += static_cast<int>(age_[at] < 1);
  }
  alive_ = alive;
  if (4 * static_cast<std::size_t>(alive) < 3 * count) drop_dead();
}

void ParticlePool::drop_dead() {
  const auto sift = [&](auto& column) {
    std::size_t kept = 0;
    for (std::size_t at = 0; at < column.size(); ++at) {
      const bool lives = age_[at] < 1;
      column[kept] = column[at];
      kept += static_cast<std::size_t>(lives);
    }
    column.resize(kept);
  };
  sift(color_);
  // The ages go last, since they say which to keep.
  for (std::vector<float>* column : {&x_, &y_, &velocity_x_, &velocity_y_, &ageing_, &radius_, &turn_, &spin_, &age_}) {
    sift(*column);
  }
}

void ParticlePool::work_out(std::size_t first, std::size_t count, const Rect& visible, Looks& __restrict looks) const {
  const float *age = &age_[first], *x = &x_[first], *y = &y_[first], *radius = &radius_[first];
  const u32* color = &color_[first];
  const float growth = style_.end_size - 1, fading = 1 / std::max(style_.fade, 1e-4f);
  for (std::size_t at = 0; at < count; ++at) {
    looks.xx[at] = looks.yy[at] = radius[at] * (1 + growth * age[at]);
    looks.xy[at] = looks.yx[at] = 0;
    const float opacity = std::max(std::min((1 - age[at]) * fading, 1.f), 0.f);
    const auto alpha = static_cast<int>(static_cast<float>(static_cast<int>(color[at] >> 24)) * opacity);
    looks.color[at] = (color[at] & 0xffffff) | static_cast<u32>(alpha) << 24;
  }

  if (const Color end = style_.end_color; end.a > 0) {
    const float strength = end.a / 255.f;
    for (std::size_t at = 0; at < count; ++at) {
      const float share = std::min(age[at], 1.f) * strength;
      const auto channel = [&](int shift, float to) {
        const auto from = static_cast<float>(static_cast<int>(color[at] >> shift & 255));
        return static_cast<u32>(static_cast<int>(from + (to - from) * share)) << shift;
      };
      looks.color[at] = (looks.color[at] & 0xff000000) | channel(0, end.r) | channel(8, end.g) | channel(16, end.b);
    }
  }

  if (style_.shape == ParticleShape::spark) {
    const float *velocity_x = &velocity_x_[first], *velocity_y = &velocity_y_[first];
    for (std::size_t at = 0; at < count; ++at) {
      const float along_x = velocity_x[at] + 1e-6f, along_y = velocity_y[at];
      const float across = looks.xx[at] / std::sqrt(along_x * along_x + along_y * along_y + 1e-20f);
      looks.xx[at] = along_x * (across + spark_seconds);
      looks.xy[at] = along_y * (across + spark_seconds);
      looks.yx[at] = -along_y * across;
      looks.yy[at] = along_x * across;
    }
  } else if (style_.shape == ParticleShape::square || style_.shape == ParticleShape::paper) {
    const float *turn = &turn_[first], *spin = &spin_[first];
    const float flutter = style_.shape == ParticleShape::paper ? 1 : 0;
    for (std::size_t at = 0; at < count; ++at) {
      const float turns = turn[at] + spin[at] * age[at];
      const float cosine = quick_sine(turns + 0.25f) * looks.xx[at], sine = quick_sine(turns) * looks.xx[at];
      const float height = 1 - flutter * (0.88f - 0.55f * std::abs(quick_sine(1.7f * turns)));
      looks.xx[at] = cosine;
      looks.xy[at] = sine;
      looks.yx[at] = -sine * height;
      looks.yy[at] = cosine * height;
    }
  }

  const Vec2 middle = visible.center(), half = visible.size() / 2.f;
  const float margin = 1.5f * (1 + style_.softness);
  for (std::size_t at = 0; at < count; ++at) {
    const float reach = (std::abs(looks.xx[at]) + std::abs(looks.xy[at])) * margin;
    const float outside = std::max(std::abs(x[at] - middle.x) - half.x, std::abs(y[at] - middle.y) - half.y);
    looks.shown[at] = static_cast<u32>(outside < reach) & static_cast<u32>(reach > 0) & static_cast<u32>(age[at] < 1);
  }
}

void ParticlePool::draw(Canvas& canvas) const {
  const Instance unit = unit_instance(style_);
  DrawList& list = canvas.list();
  const u64 rank = canvas.rank_of(style_.z, std::nullopt);
  const u32 material = list.number_of({.mixing = static_cast<u8>(unit.flags & Instance::modulate)});
  DrawList::Cursor& cursor = list.cursor(style_.layer);
  Looks looks;  // NOLINT(cppcoreguidelines-pro-type-member-init): `work_out` fills what is read
  for (std::size_t first = 0; first < age_.size();) {
    // This opens the run and makes room. Its place is taken back, and filled below.
    Instance* next = &list.append(style_.layer, rank, nullptr, material);
    const std::size_t count = std::min({block_size, age_.size() - first, static_cast<std::size_t>(cursor.end - next)});
    work_out(first, count, canvas.visible(), looks);
    const float *x = &x_[first], *y = &y_[first];
    for (std::size_t at = 0; at < count; ++at) {
      __builtin_prefetch(next + 24, 1);
      *next = unit;
      next->transform = {{looks.xx[at], looks.xy[at]}, {looks.yx[at], looks.yy[at]}, {x[at], y[at]}};
      std::memcpy(static_cast<void*>(&next->fill), &looks.color[at], sizeof(Color));
      next += looks.shown[at];
    }
    cursor.next = next;
    first += count;
  }
}

}  // namespace reprise::detail
