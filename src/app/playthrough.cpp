#include "app/playthrough.hpp"

#include <algorithm>
#include <random>

#include <reprise/app/detail/build_facts.hpp>
#include <reprise/content/notices.hpp>

namespace reprise::detail {
namespace {

/// A bot that has found no outcome in this much play never will.
constexpr double bot_patience_seconds = 3600;

/// Unless a folder is asked for, only a person's own run starts from their saves, so no other hash depends on the
/// machine.
SavePlace save_place_for(const Program& program, const Flags& flags, bool replaying) {
  SavePlace place{.replaying = replaying};
  const bool asked = !flags.data_folder.empty();
  if (flags.headless && !asked) return place;
  const std::shared_ptr<Storage> saves = saves_of(program, flags);
  if (replaying || (flags.bot && !asked)) {
    place.borrowed = saves;
  } else {
    place.storage = saves;
  }
  return place;
}

}  // namespace

Playthrough::Playthrough(const Program& program, const Flags& flags, const Replay* replay)
    : program_(program),
      flags_(flags),
      game_(started_game(replay)),
      bot_(flags.bot ? program.bot : Bot()),
      bot_random_(Random(game_.options().seed).fork("bot")),
      recorder_(identity_of(program), game_),
      length_(flags.steps) {
  if (replay) {
    playback_.emplace(*replay, game_);
    length_ = std::min(replay->ticks(), length_.value_or(replay->ticks()));
    for (const std::string& change : replay->changes(identity_of(program), game_)) {
      tell(program, fmt::format("{}: {} It may play differently.", flags.replay, change));
    }
  } else if (flags.headless && !length_ && !(bot_ && program.outcome)) {
    length_ = Flags::default_steps;
  }
  copies_ = copy_replay(program, flags, recorder_);
  hooks_.before_tick = [this](Record& record) { return before_tick(record); };
  hooks_.after_tick = [this] { after_tick(); };
  after_tick();
  if (!flags.server.empty()) go_online();
}

void Playthrough::go_online() {
  if (!build_facts.online)
    throw BadInput("This game was built without the module online. Add it to the game's MODULES.");
  if (playback_) throw BadInput("A replay plays without a server. Leave out --server.");
  const auto gather = [this](Record& record) {
    if (bot_) run_bot();
    game_.gather(record);
  };
  const auto on_confirmed = [this](const Record& record) {
    if (is_recording()) recorder_.add_tick(record);
    after_tick();
    return !over_;
  };
  const auto on_error = [this](const std::string& error, bool for_good) {
    note(error);
    over_ |= for_good && flags_.headless;
  };
  online_ = build_facts.online->start({program_, flags_, game_, length_, gather, on_confirmed, on_error});
}

Game Playthrough::started_game(const Replay* replay) {
  GameOptions options{.seed = flags_.seed.value_or(flags_.headless ? 1 : std::random_device()()),
                      .settings = flags_.settings};
  // A run in a window goes on after an error, so its replay must too.
  if (!flags_.headless || replay || !flags_.server.empty())
    options.on_error = [this](const std::string& error) { note(error); };
  Game game = make_game(program_, replay ? replay->starting(options) : options,
                        save_place_for(program_, flags_, replay != nullptr), flags_.reduced_motion);
  game.outbox().set_replaying(replay != nullptr);
  assets_of(game).on_warning([this](const std::string& warning) { tell(program_, warning); });
  if (replay) assets_of(game).start_before(replay->first_reloads());
  return std::move(game.start());
}

void Playthrough::note(const std::string& error) {
  if (std::ranges::count(errors_, error) > 0) return;
  tell(program_, errors_.emplace_back(error));
}

void Playthrough::tell_notices() {
  const std::vector<std::string>& notices = notices_of(game_).all();
  while (notices_told_ < notices.size()) tell(program_, notices[notices_told_++]);
}

template <class Hashing>
void Playthrough::try_hashing(Hashing hashing) {
  try {
    hashing();
  } catch (const Error& error) {
    if (!unhashable_) note(fmt::format("At step {}, {}", game_.ticks(), error.what()));
    unhashable_ = true;
    over_ |= flags_.headless || playback_;
  }
}

Outcome Playthrough::outcome() const { return program_.outcome ? program_.outcome(settled().world()) : Outcome::none; }

void Playthrough::run_bot() {
  try {
    bot_(game_.world(), game_.service<Controls>(), bot_random_);
  } catch (const std::exception& error) {
    fail("the bot: {}", error.what());
  }
}

bool Playthrough::before_tick(Record& record) {
  if (over_) return false;
  if (bot_) run_bot();
  game_.gather(record);
  // This replaces what was gathered, so nothing that presentation sends can reach a replay.
  if (playback_) playback_->next(record);
  if (!playback_ && !flags_.headless) assets_of(game_).record_reloads(game_, record);
  recorder_.add_tick(record);
  store_replay();
  return true;
}

void Playthrough::after_tick() {
  over_ |= settled().ticks() >= length_.value_or(~u64{0}) || (bot_ && outcome() != Outcome::none);
  try_hashing([this] {
    if (is_recording()) recorder_.after_tick(settled());
    store_replay();
    if (!playback_ || playback_->check()) return;
    note(fmt::format("{}: {}", flags_.replay, playback_->divergence()->message()));
    over_ = true;
  });
  if (!over_ && bot_ && flags_.headless && !length_ &&
      static_cast<double>(game_.ticks()) >= bot_patience_seconds * program_.steps_per_second) {
    note("The bot reached no outcome in an hour of play. Give --steps to let it play longer.");
    over_ = true;
  }
}

void Playthrough::frame(double seconds, bool draw) {
  hooks_.draw = draw;
  try {
    online_ ? online_->frame(seconds, hooks_) : game_.frame(seconds, hooks_);
  } catch (const std::exception& error) {
    note(error.what());
    over_ = broken_ = true;
  }
  tell_notices();
}

const Bytes& Playthrough::replay() {
  // A tick that was cut off by an error has a hash that its replay, which goes on, wouldn't reach.
  if (!broken_ && is_recording()) try_hashing([this] { recorder_.add_hash(settled()); });
  store_replay();
  return recorder_.bytes();
}

RunReport Playthrough::finish() {
  if (online_) online_->finish();
  save_place_of(game_).close();
  tell_notices();
  RunReport report{.steps = settled().ticks(), .outcome = outcome()};
  try_hashing([&] { report.hash = fmt::format("{:016x}", settled().hash()); });
  replay();
  if (copies_ && copies_->failure) note(*copies_->failure);
  report.errors = errors_;
  return report;
}

}  // namespace reprise::detail
