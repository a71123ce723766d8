// A world's resources, clock, random streams and links to the rest of its game.

#include <algorithm>
#include <cmath>

#include "core/game/state.hpp"
#include "core/game/streams.hpp"
#include "core/schema/catalog.hpp"

namespace reprise {

using detail::WorldClock;

namespace detail {

u64& cursor_of(std::vector<Cursor>& cursors, u64 reader) {
  const auto found = std::ranges::find(cursors, reader, &Cursor::reader);
  return found != cursors.end() ? found->next : cursors.emplace_back(Cursor{reader}).next;
}

void WorldAccess::end_step(World& world) {
  for (const Box& resource : world.resources_) {
    if (resource.get() && resource.type().end_step) resource.type().end_step(resource.get());
  }
}

}  // namespace detail

namespace {

std::string refusal_for(std::string_view world, bool is_view) {
  if (is_view)
    return "The View is closed in the fixed stage. Emit an event, and change the View from a presentation system.";
  return fmt::format(
      "Only scenes and fixed systems may change world '{}', or the frame rate would change the game. Move the change "
      "to Stage::fixed, or send a command. To read, use a const World& or get<const T>().",
      world);
}

}  // namespace

World::World(detail::GameState& game, std::string name, WorldOptions options, bool is_view)
    : store_(refusal_for(name, is_view)),
      game_(game),
      name_(std::move(name)),
      options_(options),
      schedule_(std::make_unique<detail::Schedule>()) {
  if (!is_view) {
    view_ = std::make_unique<View>(game, name_ + " view", options, true);
    view_->schedule_->subject = this;
  }
  store_.track(detail::index_of<Transform>());
  resource<WorldClock>().seed = game.options.seed;
}

World::~World() = default;

Entity World::named(std::string_view label) const {
  Entity found;
  each([&](Entity entity, const Label& own) { return own.text.view() != label || !(found = entity); });
  return found;
}

void* World::make_resource(u32 index) {
  const Type& type = catalog_type(detail::Catalog::resources, index);
  for (const detail::Box& other : resources_) detail::check_name(type, other.get() ? &other.type() : nullptr);
  if (index >= resources_.size()) resources_.resize(index + 1);
  return (resources_[index] = detail::Box(type)).get();
}

void World::post_event(const Type& type, const void* event) {
  game_.outbox.post(detail::address_of(type, name_), type, event, Delivery::at_once, game_.ticks);
}

void World::post_effect(const Type& type, const void* effect, Delivery delivery) {
  if (!view_) fail("Effects leave from the simulation. From presentation, call what the effect would directly.");
  check_writable();
  game_.outbox.post(detail::address_of(type), type, effect, delivery, game_.ticks);
}

Time World::time() const {
  const WorldClock& clock = (view_ ? this : schedule_->subject)->resource<WorldClock>();
  const double rate = game_.options.steps_per_second;
  const double scale = static_cast<double>(clock.speed) / detail::normal_speed;
  Time time{.dt = static_cast<float>(1 / rate),
            .frame_dt = static_cast<float>(1 / rate),
            .real_dt = static_cast<float>(1 / rate),
            .scale = static_cast<float>(scale),
            .now = static_cast<double>(clock.step) / rate,
            .step = clock.step,
            .tick = game_.ticks};
  if (game_.phase != detail::Phase::simulating && !(game_.phase == detail::Phase::between && game_.in_callback)) {
    time.frame_dt = static_cast<float>(game_.frame_seconds * scale);
    time.real_dt = static_cast<float>(game_.frame_seconds);
    const double progress = static_cast<double>(clock.progress) / detail::normal_speed;
    time.alpha = static_cast<float>(std::min(1.0, progress + game_.due * std::min(1.0, scale)));
    if (!game_.options.blends) time.alpha = 1;
  }
  return time;
}

void World::set_time_scale(float scale) {
  if (!view_) fail("A View follows its world's clock. Set the time scale on the world.");
  if (!(scale >= 0 && scale <= 64)) fail("A time scale of {} is out of range. Give one from 0 to 64.", scale);
  resource<WorldClock>().speed = static_cast<u32>(std::round(double{scale} * detail::normal_speed));
}

Random& World::random(Name name) {
  auto& streams = resource<detail::RandomStreams>();
  if (Random* known = streams.find(name)) return *known;
  return streams.open(name, Random(resource<WorldClock>().seed).fork(name_));
}

void World::reseed(u64 seed) {
  resource<WorldClock>().seed = seed;
  resource<detail::RandomStreams>().restart(Random(seed).fork(name_));
}

View& World::view() const {
  View& own = view_ ? *view_ : *schedule_->subject->view_;
  own.check_writable();
  return own;
}

World& World::sibling(std::string_view name) { return game_.world_named(name); }
const World& World::sibling(std::string_view name) const { return game_.world_named(name); }

}  // namespace reprise
