// A frame of 100,000 particles: each is pulled, slowed, moved, aged, shrunk, faded, culled and listed for drawing.

#include <reprise/feel.hpp>
#include <reprise/render2d.hpp>

#include "harness.hpp"

namespace reprise::bench {
namespace {

constexpr int mote_total = 100'000;
constexpr float mote_dt = 1 / 60.f;
/// They outlive any run, and stay in view. The pull keeps their speeds from dwindling to subnormal numbers.
constexpr ParticleSpec lasting{.count = mote_total,
                               .seconds = {5000, 9000},
                               .speed = {1, 40},
                               .size = {0.2f, 0.6f},
                               .colors = {"#ffd23f", "#4ee1ff", "#ff5d8f"},
                               .fade = 1,
                               .gravity = 1e-3f,
                               .drag = 0.01f};
constexpr float sky_height = 20'000;

double mote_sum(std::span<const Instance> instances) {
  double sum = 0;
  for (const Instance& each : instances) {
    sum += abs(each.transform.origin.x) + abs(each.transform.origin.y) + each.transform.x.x +
           (each.fill.r + each.fill.a) / 255.0;
  }
  return sum;
}

struct EngineParticles {
  EngineParticles() {
    game.use(Render2D{}, Feel{});
    game.start().world().spawn(Camera2D{.height = sky_height});
    burst(game.world(), lasting, {0, 0});
  }
  void run(double seconds) {
    game.frame(seconds);
    frame = &game.service<Renderer2D>().frame();
  }
  [[nodiscard]] std::span<const Instance> listed() const { return frame->batches.at(0).instances; }

  Game game;
  const Frame* frame = nullptr;
};

/// Columns, taken in blocks that stay in the cache from stepping to listing.
struct ParticleArrays {
  /// The same particles, from the same stream.
  ParticleArrays() : buffer(mote_total) {
    Random random = Random(1).fork("feel").fork("main");
    for (int made = 0; made < mote_total; ++made) {
      const float slice = (static_cast<float>(made) + random.next()) / mote_total;
      random.next();
      ageing.push_back(1 / random.between(lasting.seconds.low, lasting.seconds.high));
      color.push_back(random.pick(lasting.colors));
      random.next();
      const Vec2 velocity =
          from_angle(pi / 2 + (slice - 0.5f) * tau) * random.between(lasting.speed.low, lasting.speed.high);
      velocity_x.push_back(velocity.x);
      velocity_y.push_back(velocity.y);
      radius.push_back(random.between(lasting.size.low, lasting.size.high) / 2);
      random.next();
    }
    x = y = age = std::vector<float>(mote_total);
  }

  void run() {
    constexpr int block = 160;
    static_assert(mote_total % block == 0);
    const float kept = exp(-lasting.drag * mote_dt);
    Instance* next = buffer.data();
    for (int first = 0; first < mote_total; first += block) {
      std::array<float, block> size;
      std::array<int, block> alpha, shown;
#ifdef __clang__
#pragma clang loop vectorize(assume_safety)
#else
#pragma GCC ivdep
#endif
      for (int at = 0; at < block; ++at) {
        const int own = first + at;
        velocity_x[own] *= kept;
        velocity_y[own] = velocity_y[own] * kept - lasting.gravity * mote_dt;
        x[own] += velocity_x[own] * mote_dt;
        y[own] += velocity_y[own] * mote_dt;
        age[own] += ageing[own] * mote_dt;
        size[at] = radius[own] * (1 - age[own]);
        alpha[at] = static_cast<int>(255 * (1 - age[own]));
        shown[at] = static_cast<int>(age[own] < 1) & static_cast<int>(abs(x[own]) < sky_height * 8 / 9 + size[at]) &
                    static_cast<int>(abs(y[own]) < sky_height / 2 + size[at]);
      }
      for (int at = 0; at < block; ++at) {
        __builtin_prefetch(next + 24, 1);
        *next = unit;
        next->transform = {{size[at], 0}, {0, size[at]}, {x[first + at], y[first + at]}};
        next->fill = color[first + at];
        next->fill.a = static_cast<u8>(alpha[at]);
        next += shown[at];
      }
    }
    listed = {buffer.data(), next};
    keep(buffer);
  }

  static constexpr Instance unit{.shape = {1, 1, 1, 0}, .kind = Instance::Kind::box};
  std::vector<float> x, y, velocity_x, velocity_y, age, ageing, radius;
  std::vector<Color> color;
  std::vector<Instance> buffer;
  std::span<const Instance> listed;
};

}  // namespace

void particle_cases(Harness& harness) {
  if (!harness.wants("particles_100k")) return;
  EngineParticles ours;
  ParticleArrays arrays;
  harness.compare("particles_100k", mote_total,
                  {{"reprise", [&] { ours.run(mote_dt); }, [&] { return mote_sum(ours.listed()); }},
                   {"arrays", [&] { arrays.run(); }, [&] { return mote_sum(arrays.listed); }}},
                  "ns/particle");
}

}  // namespace reprise::bench
