#include <algorithm>
#include <map>

#include <reprise/net/module.hpp>

#include "simulate/peer.hpp"

namespace reprise {
namespace {

/// How long the peers get to come back, and then to agree.
constexpr double patience_seconds = 40;
constexpr double settling_seconds = 10;

struct SimulatedPlayer {
  std::shared_ptr<Storage> saves = std::make_shared<MemoryStorage>();
  std::unique_ptr<detail::SimulatedPeer> peer;
  int loads = 0;
  bool left = false;
};

std::string player_name(int player) { return fmt::format("player{}", player + 1); }

}  // namespace

struct Simulation::State {
  State(Simulation& owner, Program given_program, SimulateOptions given)
      : self(owner),
        program(std::move(given_program)),
        options(std::move(given)),
        rooms({options.seed, options.latency, options.room}),
        random(Random(options.seed).fork("chaos")) {}

  SimulatedPlayer& at(int player) {
    if (player < 0 || player >= std::ssize(players))
      fail("There is no player {}. They count from 0 to {}.", player, players.size() - 1);
    return players[player];
  }
  detail::SimulatedPeer& peer(int player) {
    if (!at(player).peer) fail("{} has no game just now. Ask connected() first.", player_name(player));
    return *at(player).peer;
  }
  void load(int player) {
    SimulatedPlayer& each = at(player);
    if (each.left) return;
    const u64 seed =
        hash_of(std::array<u64, 3>{options.seed, static_cast<u64>(player), static_cast<u64>(++each.loads)});
    each.peer.reset();
    each.peer = std::make_unique<detail::SimulatedPeer>(program, options, seed, rooms.connect(player_name(player)),
                                                        each.saves, report.errors);
    if (held) each.peer->game.send(HoldStill{});
  }

  /// Chaos with no moment of its own gets one from a run without any.
  void schedule_chaos() {
    chaos = options.chaos;
    if (std::ranges::all_of(chaos, [](const Chaos& each) { return each.at.has_value(); })) return;
    SimulateOptions calm = options;
    calm.chaos.clear();
    calm.until = nullptr;
    calm.matches = 1;
    calm.records = false;
    const double length = has_flow ? simulate(program, calm).match_seconds : limit();
    for (Chaos& each : chaos) each.at = each.at.value_or(length * random.between(0.2f, 0.8f));
  }

  void fire_chaos() {
    const Room* room = rooms.room();
    if (!room || held || (has_flow && (room->view.match.phase != MatchPhase::playing || is_done()))) return;
    const double now = has_flow ? room->view.match_seconds(static_cast<double>(room->now_ms)) : self.seconds();
    for (std::size_t next = 0; next < chaos.size(); ++next) {
      if (now < chaos[next].at.value_or(0) || !chaos[next].run(self)) continue;
      report.fired.push_back(chaos[next].name);
      chaos.erase(chaos.begin() + static_cast<int>(next));
      return;
    }
  }

  /// Nobody says that they are ready until everyone is past the title.
  void proceed() {
    const Room* room = rooms.room();
    if (!room || held || is_done() || ticks % 15 != 0) return;
    const bool all_in =
        std::ranges::count(room->view.players, true, &RoomPlayer::entered) >=
        std::min<i64>(std::ranges::count(players, false, &SimulatedPlayer::left), room->view.options.max_players);
    for (const int player : self.connected()) {
      const auto& flow = self.world(player).resource<const FlowState>();
      if (flow.phase == FlowPhase::title || (flow.phase == FlowPhase::lobby && all_in))
        self.game(player).send(Proceed{});
    }
  }

  void note_results() {
    const int host = self.host();
    if (host < 0 || !players[host].peer) return;
    const auto& net = self.world(host).resource<const NetState>();
    const auto& results = self.world(host).resource<const MatchResults>();
    if (report.matches == 0) report.match_seconds = std::max(report.match_seconds, net.match_seconds);
    if (!net.hosting || results.match <= report.results.match) return;
    ++report.matches;
    report.results = results;
  }

  [[nodiscard]] bool is_done() const { return has_flow && report.matches >= options.matches; }
  [[nodiscard]] double limit() const { return options.seconds.value_or(has_flow ? 1800 : 10); }

  void check_room() {
    const Room* room = rooms.room();
    if (!room || std::exchange(room_checked, true) || room->view.options.max_players >= options.humans) return;
    throw BadInput(fmt::format("This game's room holds {0} players. Simulate {0} humans or fewer.",
                               room->view.options.max_players));
  }

  /// A world that is held still takes no more steps, so its rules and its replay would never come to the results.
  [[nodiscard]] bool awaits_results(const World& world) const {
    if (!is_done()) return false;
    const FlowPhase phase = world.resource<FlowState>().phase;
    const bool plays_on = phase > FlowPhase::lobby && phase < FlowPhase::results &&
                          world.resource<NetState>().room.match.id == report.results.match;
    return plays_on || world.resource<MatchResults>().match < report.results.match;
  }

  /// Everyone who is coming back has, and has the host's world.
  bool is_quiet() {
    return actions.empty() && std::ranges::all_of(players, [this](const SimulatedPlayer& each) {
             if (!each.peer) return each.left;
             const auto& net = each.peer->game.world().resource<const NetState>();
             return net.link >= LinkState::turned_away ||
                    (net.link == LinkState::joined && net.synced && each.peer->link->is_up() &&
                     !awaits_results(each.peer->game.world()));
           });
  }

  std::vector<std::string> disagreements() {
    std::vector<std::string> found;
    const std::vector<int> peers = self.connected();
    for (const int other : peers) {
      for (const Difference& each : reprise::disagreements(self.world(peers[0]), self.world(other))) {
        found.push_back(fmt::format("{}{} is {} for {} and {} for {}.", each.path,
                                    each.entity ? fmt::format(" of entity {}", each.entity.index()) : "", each.left,
                                    player_name(peers[0]), each.right, player_name(other)));
      }
    }
    return found;
  }

  Simulation& self;
  Program program;
  SimulateOptions options;
  SimulatedRooms rooms;
  Random random;
  SimulationReport report;
  std::deque<SimulatedPlayer> players;
  std::vector<Chaos> chaos;
  std::multimap<double, std::function<void()>> actions;
  u64 ticks = 0;
  bool has_flow = false;
  bool room_checked = false;
  bool held = false;
};

Simulation::Simulation(Program program, SimulateOptions options)
    : state_(std::make_unique<State>(*this, std::move(program), std::move(options))) {
  const int humans = state_->options.humans;
  if (humans < 1 || humans > room_limits::players) {
    throw BadInput(fmt::format("A simulation can't have {} humans. Give 1 to {}.", humans, room_limits::players));
  }
  if (!(state_->options.fps >= 0 && state_->options.fps <= 10'000))
    throw BadInput("A simulation's fps goes from 0 to 10000.");
  while (players() < humans) add_player();
  state_->has_flow = game(0).uses("flow");
  state_->schedule_chaos();
}

Simulation::~Simulation() = default;

void Simulation::tick() {
  State& state = *state_;
  ++state.ticks;
  state.rooms.advance(1 / state.program.steps_per_second);
  state.check_room();
  while (!state.actions.empty() && state.actions.begin()->first <= seconds())
    state.actions.extract(state.actions.begin()).mapped()();
  state.fire_chaos();
  if (state.has_flow && state.options.autoplay) state.proceed();
  for (const SimulatedPlayer& each : state.players) {
    if (each.peer) each.peer->advance();
  }
  if (state.has_flow) state.note_results();
}

void Simulation::play(double seconds) {
  for (auto left = std::llround(seconds * state_->program.steps_per_second); left > 0; --left) tick();
}

SimulationReport Simulation::finish() {
  State& state = *state_;
  SimulationReport& report = state.report;
  for (bool stopped = false; !stopped && !state.is_done() && seconds() < state.limit();) {
    tick();
    stopped = state.options.until && state.options.until(*this);
  }
  report.seconds = seconds();
  report.ended = state.is_done();
  while (!state.is_quiet() && seconds() < report.seconds + patience_seconds) tick();

  state.held = true;
  for (const SimulatedPlayer& each : state.players) {
    if (each.peer) each.peer->game.send(HoldStill{});
  }
  const double held_at = seconds();
  do {
    play(0.5 + 2 * state.options.latency.most / 1000);
    report.disagreements = state.disagreements();
  } while (!report.disagreements.empty() && seconds() < held_at + settling_seconds);
  report.agree = report.disagreements.empty() && !connected().empty();

  report.ranking.clear();
  for (const Seat& seat : report.results.standings) report.ranking.emplace_back(seat.id.view());
  Hasher hasher;
  for (const int player : connected()) {
    try {
      hasher.add(game(player).hash());
    } catch (const Error& error) {
      report.errors.push_back(fmt::format("{}: {}", player_name(player), error.what()));
    }
  }
  report.hash = hasher.value();
  return report;
}

int Simulation::players() const { return static_cast<int>(state_->players.size()); }

std::vector<int> Simulation::connected() const {
  std::vector<int> found;
  for (int player = 0; player < players(); ++player) {
    const auto& peer = state_->players[player].peer;
    if (peer && peer->link->is_up() && peer->game.world().resource<const NetState>().link == LinkState::joined)
      found.push_back(player);
  }
  return found;
}

int Simulation::host() const {
  const Room* room = state_->rooms.room();
  const RoomPlayer* host = room ? room->view.find(room->view.host) : nullptr;
  for (int player = 0; host && player < players(); ++player) {
    const auto& peer = state_->players[player].peer;
    if (peer && peer->link->profile().id == host->profile.id) return player;
  }
  return -1;
}

Game& Simulation::game(int player) { return state_->peer(player).game; }
SimulatedLink& Simulation::link(int player) { return *state_->peer(player).link; }
const Bytes& Simulation::replay(int player) { return state_->peer(player).replay(); }
SimulatedRooms& Simulation::rooms() { return state_->rooms; }
double Simulation::seconds() const { return static_cast<double>(state_->ticks) / state_->program.steps_per_second; }
Random& Simulation::random() { return state_->random; }

Room& Simulation::room() {
  if (!state_->rooms.room()) fail("Nobody is in a room. Play until someone has joined.");
  return *state_->rooms.room();
}

void Simulation::reload(int player, double seconds) {
  link(player).close();
  state_->at(player).peer.reset();
  later(seconds, [this, player] { state_->load(player); });
}

void Simulation::drop(int player, double seconds) { link(player).drop(seconds); }

void Simulation::leave(int player) {
  link(player).leave();
  state_->at(player).peer.reset();
  state_->at(player).left = true;
}

int Simulation::add_player() {
  state_->players.emplace_back();
  state_->load(players() - 1);
  return players() - 1;
}

void Simulation::later(double seconds, std::function<void()> action) {
  state_->actions.emplace(this->seconds() + seconds, std::move(action));
}

SimulationReport simulate(const Program& program, const SimulateOptions& options) {
  return Simulation(program, options).finish();
}

}  // namespace reprise
