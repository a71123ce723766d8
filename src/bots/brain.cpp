#include <algorithm>

#include <reprise/bots/brain.hpp>

namespace reprise {
namespace {

/// Keeps a bot from dithering between two choices that score alike.
constexpr float inertia = 1.15f;

void run_clocks(Query<BotBrain> brains, const Time& time) {
  brains.each([&](BotBrain& brain) {
    brain.wait -= time.dt;
    brain.thinks = brain.wait <= 0;
    if (brain.thinks) brain.wait = brain.profile.reaction_seconds * brain.random.between(0.7f, 1.3f);
  });
}

}  // namespace

BotProfile bot_profile(float skill, Random& random) {
  skill = clamp01(skill);
  const auto trait = [&](float worst, float best) { return lerp(worst, best, skill) * random.between(0.8f, 1.2f); };
  return {skill, trait(0.6f, 0.12f), trait(0.25f, 0.015f), trait(0.25f, 0.01f)};
}

BotBrain BotBrain::with_skill(float skill, Random& seeds) {
  const BotProfile profile = bot_profile(skill, seeds);
  return {.profile = profile, .random = Random(seeds.bits()), .wait = profile.reaction_seconds};
}

float BotBrain::aim(Vec2 from, Vec2 target) {
  return wrap_angle(angle_of(target - from) + random.normal(0, profile.aim_error));
}

bool BotBrain::slips() { return random.chance(profile.mistake_chance); }

int BotBrain::choose(std::span<const float> scores) {
  struct Option {
    int index = -1;
    float score = 0;
  } best, second;
  for (int index = 0; index < std::ssize(scores); ++index) {
    const Option option{index, scores[index] * (index == choice ? inertia : 1)};
    if (option.score > second.score) second = option;
    if (second.score > best.score) std::swap(best, second);
  }
  return choice = second.index >= 0 && slips() ? second.index : best.index;
}

/// The earliest time t at which |gap + velocity t| = speed t.
std::optional<Vec2> lead_target(Vec2 from, float shot_speed, Vec2 target, Vec2 target_velocity) {
  const Vec2 gap = target - from;
  const float closing = -dot(gap, target_velocity);
  const float square =
      closing * closing + (shot_speed * shot_speed - length_squared(target_velocity)) * length_squared(gap);
  if (gap == Vec2(0)) return target;
  if (square < 0 || closing + std::sqrt(square) <= 0) return {};
  return target + target_velocity * (length_squared(gap) / (closing + std::sqrt(square)));
}

void Bots::install(Game& game) { game.system("bots", Stage::fixed, run_clocks).first(); }

/// A new host starts the clock afresh, so that its ticking needn't be sent.
void describe(Schema<BotBrain>& schema) {
  schema.field(&BotBrain::profile).replicated();
  schema.field(&BotBrain::random).replicated();
  schema.field(&BotBrain::choice).replicated();
}

template const Type& type_of<BotBrain>();

}  // namespace reprise
