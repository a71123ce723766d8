#include "app/posters.hpp"

#include <algorithm>
#include <cmath>

#include <reprise/core/transform.hpp>
#include <reprise/render2d.hpp>

#include "app/screen.hpp"

namespace reprise {

Studio::Studio(Game& game, IVec2 size, Bot bot)
    : game_(game), size_(size), bot_(std::move(bot)), bot_random_(Random(game.options().seed).fork("bot")) {}

void Studio::camera(const Camera2D& camera, Vec2 at) const {
  for (World* each : {&world(), static_cast<World*>(&game_.view())}) {
    each->each([](Camera2D& other) { other.active = false; });
  }
  game_.scene([&](View& view) { view.spawn(Transform::at(at), camera); });
}

void Studio::settle(double seconds) const {
  run(seconds, [] {});
}

void Studio::let_bot_play(double seconds) {
  if (!bot_) fail("This game has no bot. Give its Program one, or call settle().");
  run(seconds, [this] { bot_(world(), game_.service<Controls>(), bot_random_); });
}

void Studio::run(double seconds, const std::function<void()>& before_tick) const {
  constexpr double longest_seconds = 3600;
  if (!(seconds >= 0 && seconds <= longest_seconds)) {
    fail("A poster can't run for {} seconds. Give from 0 to {}.", seconds, longest_seconds);
  }
  const double rate = game_.options().steps_per_second;
  const u64 last = game_.ticks() + static_cast<u64>(std::round(seconds * rate));
  const auto fill = [&](Record& record) {
    before_tick();
    game_.gather(record);
    return true;
  };
  while (game_.ticks() < last) game_.frame(1 / rate, {.before_tick = fill, .draw = false});
}

namespace detail {

void check_posters(const Program& program) {
  for (const Poster& poster : program.posters) {
    if (!is_plain_name(poster.name) || poster.name == Flags::poster_list ||
        std::ranges::count(program.posters, poster.name, &Poster::name) > 1) {
      fail("A poster can't be named '{}'. Give each a name of its own, not 'list', of letters, digits, '-' and '_'.",
           poster.name);
    }
    if (!poster.stage) fail("Poster '{}' is empty. Set its `stage` to the function that builds it.", poster.name);
    if (size_of(poster) != clamp(size_of(poster), 1, Flags::longest_side)) {
      fail("Poster '{}' is {} by {}. Give sides from 1 to {}.", poster.name, poster.size.x, poster.size.y,
           Flags::longest_side);
    }
  }
}

const Poster& poster_named(const Program& program, std::string_view name) {
  const auto found = std::ranges::find(program.posters, name, &Poster::name);
  if (found != program.posters.end()) return *found;
  if (program.posters.empty())
    throw BadInput("This game has no posters. Leave out --poster, or add one to its Program.");
  throw BadInput(
      fmt::format("There is no poster '{}'. The posters: {}.", name, listed(program.posters, &Poster::name)));
}

IVec2 size_of(const Poster& poster) {
  if (poster.size != IVec2(0)) return poster.size;
  if (poster.name == "icon") return {512, 512};
  return poster.name == "badge" ? IVec2(256, 256) : IVec2(1920, 1080);
}

void list_posters(const Program& program, bool json) {
  std::vector<std::string> names;
  for (const Poster& poster : program.posters) {
    names.push_back(poster.name);
    if (!json) fmt::print("{} {}x{}\n", poster.name, size_of(poster).x, size_of(poster).y);
  }
  if (json) fmt::print("{}\n", to_json(names));
}

RunReport stage_poster(const Program& program, const Flags& flags, const std::function<void(const Frame&)>& show) {
  const Poster& poster = poster_named(program, flags.poster);
  Game game = make_game(
      program,
      {.seed = flags.seed.value_or(poster.seed), .scenes = false, .blends = false, .settings = flags.settings});
  // Nothing that is staged belongs in a player's saves.
  game.outbox().set_replaying(true);
  Assets& assets = assets_of(game);
  assets.on_warning([&](const std::string& warning) { tell(program, warning); });
  assets.preload();
  Screen screen(game.start());
  screen.set_size(flags.size);

  Studio studio(game, flags.size, program.bot);
  poster.stage(studio);
  assets.preload();
  // The end of a scene works out the transforms of all that was placed since the last step.
  for (const World* each : game.worlds()) game.world(each->name()).scene([] {});
  game.frame(0);
  show(screen.frame());
  return {.steps = game.ticks(),
          .hash = fmt::format("{:016x}", game.hash()),
          .outcome = program.outcome ? program.outcome(game.world()) : Outcome::none};
}

}  // namespace detail
}  // namespace reprise
