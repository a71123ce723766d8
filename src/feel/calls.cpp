// The calls that games make. Each checks what it is given before asking whether anyone will see it, so that a rule
// fails the same way in every run.

#include <reprise/core/detail/cut_text.hpp>
#include <reprise/core/detail/world_access.hpp>
#include <reprise/render2d/third_dimension.hpp>

#include "feel/scene.hpp"

namespace reprise {
namespace detail {
namespace {

EffectScene& scene_of(const World& world) {
  const Game& game = game_of(world);
  if (!game.provides<EffectScenes>())
    fail("This effect needs its module. Call game.use(Feel{{}}), or in 3D, Feel3D{{}}.");
  return game.service<EffectScenes>().of(world);
}

template <class Request>
void send(const World& holder, const Request& request) {
  const World& world = subject_of(holder);
  if (is_simulating(world)) {
    // Posting changes nothing that a rule can read, so a rule that holds a const world may do it too.
    const_cast<World&>(world).post(ForWorld<Request>{world.name(), request});
  } else if (is_presenting(world) || game_of(world).provides<EffectScenes>()) {
    scene_of(world).start(request);
  }
}

template <class... Requests>
void listen_for(Game& game) {
  // The game may move, but its worlds and services stay where they are.
  (game.on([&scenes = game.service<EffectScenes>(), &main = std::as_const(game.world())](
               const ForWorld<Requests>& letter) { scenes.of(main.sibling(letter.world)).start(letter.request); }),
   ...);
}

template <class Value>
void require_valid(const Value& value) {
  if (const auto problem = validate(value)) throw Error(*problem);
}

void require_amount(std::string_view what, float amount) {
  if (!(amount >= 0 && amount <= 1e6f)) fail("{} is {}. Give a number from 0 to a million.", what, amount);
}

/// From the Transforms themselves, since a rule may have just moved them.
std::optional<Vec3> point_of(const World& holder, const Spot& spot) {
  if (!spot.is_entity) return spot.point;
  if (!holder.alive(spot.entity)) return {};
  if (is_presenting(holder)) {
    const auto* third = third_dimension_of(holder);
    return third != nullptr ? third->drawn_position(holder, spot.entity) : Vec3(drawn_pose(holder, spot.entity).at, 0);
  }
  Vec3 point = holder.get<Transform>(spot.entity).position;
  for (Entity above = holder.parent(spot.entity); holder.has<Transform>(above); above = holder.parent(above)) {
    point = transform_point(holder.get<Transform>(above).matrix(), point);
  }
  return point;
}

void send_burst(const World& holder, BurstRequest request, const Spot& at) {
  require_valid(request.options);
  const std::optional<Vec3> point = point_of(holder, at);
  if (!point) return;
  request.at = *point;
  send(holder, request);
}

void send_pose(const World& holder, Entity entity, PoseRequest request) {
  check_options(request.options);
  request.key = cosmetic_key(holder, entity);
  if (holder.alive(entity)) send(holder, request);
}

/// `across` and `along` are the powers of its growth for each axis.
void send_spring(const World& holder, Entity entity, const SquashOptions& options, float across, float along) {
  require_amount("A squash's amount", options.amount);
  send_pose(holder, entity,
            {.effect = PoseEffect::spring,
             .from = {.scale = {pow(1 + options.amount, across), pow(1 + options.amount, along)}},
             .options = {.seconds = options.seconds, .ease = Ease::linear}});
}

}  // namespace

void listen_for_requests(Game& game) {
  listen_for<ShakeRequest, ScreenFlashRequest, PoseRequest, TextRequest, BurstRequest>(game);
}

}  // namespace detail

void shake(const World& world, float trauma, const ShakeOptions& options) {
  detail::require_amount("A shake's trauma", trauma);
  detail::send(world, detail::ShakeRequest{detail::cosmetic_key(world, options.camera), trauma, options.rotate});
}

void squash(const World& world, Entity entity, const SquashOptions& options) {
  detail::send_spring(world, entity, options, 1, -1);
}
void stretch(const World& world, Entity entity, const SquashOptions& options) {
  detail::send_spring(world, entity, options, -1, 1);
}
void pop(const World& world, Entity entity, const SquashOptions& options) {
  detail::send_spring(world, entity, options, 1, 1);
}

void flash(const World& world, Entity entity, Color color, float seconds) {
  detail::send_pose(world, entity,
                    {.effect = detail::PoseEffect::flash,
                     .from = {.flash = color},
                     .options = {.seconds = seconds, .ease = Ease::quad_in}});
}

void flash_screen(const World& world, Color color, float seconds) {
  detail::require_amount("A flash's seconds", seconds);
  detail::send(world, detail::ScreenFlashRequest{color, seconds});
}

void tween_pose(const World& world, Entity entity, const PoseOffset& from, const PoseOffset& to,
                const TweenOptions& options) {
  detail::require_valid(from);
  detail::require_valid(to);
  detail::send_pose(world, entity, {.from = from, .to = to, .options = options});
}

void float_text(const World& world, std::string_view text, const Spot& at, const FloatTextOptions& options) {
  detail::require_valid(options);
  detail::TextRequest request{.text = detail::cut_text(text, detail::TextRequest::most_bytes), .options = options};
  const std::optional<Vec3> point = detail::point_of(world, at);
  if (!point) return;
  request.at = *point;
  detail::send(world, request);
}

void burst(const World& world, std::string_view preset, const Spot& at, const BurstOptions& options) {
  detail::send_burst(world, {.preset = std::string(preset), .options = options}, at);
}

void burst(const World& world, const ParticleSpec& spec, const Spot& at, const BurstOptions& options) {
  detail::require_valid(spec);
  // g++ 12 wrongly warns of bounds when a List of one is filled from braces.
  detail::BurstRequest request{.options = options};
  request.spec.resize(1);
  request.spec[0] = spec;
  detail::send_burst(world, request, at);
}

int particle_count(const World& world) {
  if (detail::is_simulating(world)) fail("A rule can't count particles, which differ with each player's settings.");
  return detail::scene_of(detail::subject_of(world)).particle_count();
}

}  // namespace reprise
