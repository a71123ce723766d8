#include "simulate/peer.hpp"

#include <reprise/net/module.hpp>

#include "app/playthrough.hpp"

namespace reprise::detail {
namespace {

std::function<void(const std::string&)> noting(const SimulatedLink& link, std::vector<std::string>& errors) {
  return [id = link.profile().id, &errors](const std::string& error) {
    errors.push_back(fmt::format("{}: {}", id.view(), error));
  };
}

}  // namespace

SimulatedPeer::SimulatedPeer(const Program& program, const SimulateOptions& options, u64 seed,
                             std::shared_ptr<SimulatedLink> to_room, std::shared_ptr<Storage> saves,
                             std::vector<std::string>& errors)
    : link(std::move(to_room)),
      game(make_game(program, {.seed = seed, .settings = options.settings, .on_error = noting(*link, errors)},
                     {std::move(saves)})),
      options_(options),
      note_(noting(*link, errors)),
      bot_(options.autoplay ? program.bot : Bot()),
      bot_random_(Random(seed).fork("bot")) {
  if (!game.uses(Net::name)) throw BadInput("This game has no multiplayer to simulate. Give it a Flow, or Net.");
  game.start();
  connect(game, link);
  if (options.bots) game.send(SeatBots{*options.bots});
  if (options.records) recorder_.emplace(identity_of(program), game);
}

void SimulatedPeer::fill(Record& record) {
  // The bot gets no say in the menus, or it might start a match before the others have come.
  const FlowPhase phase = game.world().resource<const FlowState>().phase;
  const bool in_menus = game.uses("flow") && (phase <= FlowPhase::lobby || phase == FlowPhase::results);
  try {
    if (bot_ && !in_menus) bot_(game.world(), game.service<Controls>(), bot_random_);
  } catch (const std::exception& error) {
    note_(fmt::format("the bot: {}", error.what()));
    bot_ = nullptr;
  }
  game.gather(record);
  if (recorder_) recorder_->add_tick(record);
}

void SimulatedPeer::after_tick() {
  if (recorder_) recorder_->after_tick(game);
}

void SimulatedPeer::advance() {
  if (options_.fps == 0) {
    fill(record_);
    game.tick(record_);
    return after_tick();
  }
  const FrameHooks hooks{[this](Record& record) { return fill(record), true; }, [this] { after_tick(); }};
  unshown_seconds_ += 1 / game.options().steps_per_second;
  for (const double frame = 1 / options_.fps; unshown_seconds_ >= frame - 1e-9;) {
    unshown_seconds_ -= frame;
    game.frame(frame, hooks);
  }
}

const Bytes& SimulatedPeer::replay() {
  if (!recorder_) fail("This simulation keeps no replays. Set `records` in its options.");
  recorder_->add_hash(game);
  return recorder_->bytes();
}

}  // namespace reprise::detail
