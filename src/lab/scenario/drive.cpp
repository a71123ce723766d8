#include <algorithm>

#include <reprise/input/devices.hpp>
#include <reprise/lab/drive.hpp>
#include <reprise/lab/lab.hpp>

#include "lab/scenario/edges.hpp"

namespace reprise {
namespace {

/// Unwinds a script whose failure has already been kept.
struct DriveEnded {};

}  // namespace

struct Drive::State {
  const Lab& lab;
  const Scenario& scenario;
  Knobs knobs;
  Game& game;
  Random random;
  std::vector<Probe> probes;
  std::vector<std::vector<Sample>> samples;
  u64 sampled_at = 0;
  double seconds_shown = 0;
  std::vector<Failure> failures;

  std::optional<Script> script;
  std::coroutine_handle<> sleeper;
  u64 wake_tick = 0;
  bool done = false;
  Bot bot;
  std::optional<Record> played;

  /// Shared with handlers that the game keeps.
  std::shared_ptr<lab::EdgeLedger> edges;
  std::vector<std::string> pictures;

  [[nodiscard]] std::size_t probe_index(std::string_view name) const {
    const auto found = std::ranges::find(probes, name, &Probe::name);
    if (found == probes.end()) fail("There is no probe '{}'. Add it to the scenario's probes, or the lab's.", name);
    return found - probes.begin();
  }
};

Drive::Drive(const Lab& lab, const Scenario& scenario, Knobs knobs, Game& game)
    : state_(std::make_unique<State>(
          State{lab, scenario, std::move(knobs), game, Random(game.options().seed).fork("bot"), lab.probes})) {
  State& state = *state_;
  state.probes.insert(state.probes.end(), scenario.probes.begin(), scenario.probes.end());
  state.samples.resize(state.probes.size());
  state.edges = std::make_shared<lab::EdgeLedger>(game);
  game.on([edges = state.edges](const PressHandled& press) {
    edges->answer(lab::Edge::press, press.action.view(), press.seat, press.fate, press.steps_ago);
  });
  game.on([edges = state.edges](const ReleaseHandled& release) {
    edges->answer(lab::Edge::release, release.action.view(), release.seat, release.fate, release.steps_ago);
  });
  state.sleeper = state.script.emplace(scenario.drive(*this)).handle_;
}

Drive::~Drive() = default;

const World& Drive::world() const { return state_->game.world(); }
const Game& Drive::game() const { return state_->game; }
Game& Drive::own_game() { return state_->game; }
double Drive::now() const { return static_cast<double>(game().ticks()) / game().options().steps_per_second; }
double Drive::seconds_shown() const { return state_->seconds_shown; }
float Drive::knob(std::string_view name) const { return state_->knobs[name]; }
Random& Drive::random() { return state_->random; }
Controls& Drive::controls() { return game().service<Controls>(); }
void Drive::play(Record record) { state_->played = std::move(record); }
bool Drive::done() const { return state_->done; }
const std::vector<Failure>& Drive::failures() const { return state_->failures; }
const std::vector<Probe>& Drive::probes() const { return state_->probes; }

Trace Drive::trace(std::string_view probe) const {
  const std::size_t index = state_->probe_index(probe);
  std::vector<Sample> samples = state_->samples[index];
  // A script that wakes between two ticks of one frame must still see the tick that it waited for.
  if (!done() && state_->sampled_at < game().ticks()) {
    if (const auto value = state_->probes[index].read(world())) samples.push_back({now(), *value});
  }
  return {std::string(probe), std::move(samples)};
}

Measure Drive::value(std::string_view probe) const {
  return {std::string(probe), state_->probes[state_->probe_index(probe)].read(world()).value_or(NAN), now()};
}

void Drive::let_bot_play(bool playing) {
  if (playing && !state_->lab.program.bot) fail("This game has no bot. Give its Program one.");
  state_->bot = playing ? state_->lab.program.bot : Bot();
  controls().release_all();
}

void Drive::device(const DeviceEvent& event) { game().service<Devices>().handle(event); }

void Drive::tap_key(std::string_view key) {
  for (const bool down : {true, false}) device(KeyEvent{key_named(key), down});
}

void Drive::tap_pad(PadButton button, int pad) {
  for (const bool down : {true, false}) device(PadButtonEvent{pad, button, down});
}

void Drive::touch(Vec2 pixel) {
  // A finger of its own, so that it can join those that a script holds down.
  constexpr int finger = 100;
  for (const TouchPhase phase : {TouchPhase::began, TouchPhase::ended}) device(TouchEvent{finger, phase, pixel});
}

void Drive::picture(std::string name) {
  if (!is_plain_name(name)) fail("The picture '{}' will be a file. Name it with letters, digits, '-' and '_'.", name);
  state_->pictures.push_back(std::move(name));
}

std::vector<std::string> Drive::take_pictures() { return std::exchange(state_->pictures, {}); }

Drive::Wait Drive::seconds(double count) {
  if (!(count >= 0)) fail("A drive can't wait {} seconds. Give 0 or more.", count);
  return ticks(static_cast<u64>(std::round(std::min(count, 1e9) * game().options().steps_per_second)));
}

void Drive::sleep(std::coroutine_handle<> script, u64 count) {
  state_->sleeper = script;
  state_->wake_tick = game().ticks() + count;
}

void Drive::check_patience(const char* what, double waited, double patience) {
  if (waited <= patience) return;
  expect(fmt::format("the wait until {}", what), waited, "wait_timed_out").at_most(patience);
  throw DriveEnded();
}

MeasureCheck Drive::expect(Measure measure, std::string code) {
  return {std::move(measure), std::move(code), state_->failures};
}

MeasureCheck Drive::expect(std::string name, double value, std::string code) {
  return expect(Measure{std::move(name), value, now()}, std::move(code));
}

TraceCheck Drive::expect(Trace trace, std::string code) {
  return {std::move(trace), std::move(code), state_->failures};
}

void Drive::expect_that(std::string_view claim, bool holds, std::string code) {
  if (holds) return;
  if (code.empty()) code = "untrue";
  std::string message = fmt::format("{}: at {:.3f} s, it wasn't so that {}.", code, now(), claim);
  state_->failures.push_back({std::move(code), std::string(claim), now(), 0, exactly(1), false, std::move(message)});
}

void Drive::expect_presses_handled(Name button, int drops) {
  std::ranges::move(state_->edges->faults(lab::Edge::press, button, drops), std::back_inserter(state_->failures));
}

void Drive::expect_releases_handled(Name button, int drops) {
  std::ranges::move(state_->edges->faults(lab::Edge::release, button, drops), std::back_inserter(state_->failures));
}

void Drive::expect_edges_handled(int drops_each) {
  for (const Action& action : game().service<const ActionMap>().actions()) {
    if (!lab::is_button(action)) continue;
    expect_presses_handled(action.name, drops_each);
    expect_releases_handled(action.name, drops_each);
  }
}

void Drive::abort(std::string code, std::string_view message) {
  std::string sentence = fmt::format("{}: at {:.3f} s, {}", code, now(), message);
  state_->failures.push_back({std::move(code), "", now(), NAN, {}, false, std::move(sentence)});
  state_->done = true;
}

void Drive::resume() {
  State& state = *state_;
  try {
    if (game().ticks() >= state.wake_tick) state.sleeper.resume();
    state.done = state.script->handle_.done();
    if (state.done) return state.script->await_resume();
    if (state.bot) state.bot(world(), controls(), state.random);
  } catch (const DriveEnded&) {
    state.done = true;
  } catch (const std::exception& error) {
    abort("error", fmt::format("the drive: {}", error.what()));
  }
}

bool Drive::next(Record& record) {
  State& state = *state_;
  if (!state.done) resume();
  if (!state.done && now() >= state.scenario.longest_seconds) {
    abort("drive_overran", "the drive was still going. End it sooner, or raise the scenario's longest_seconds.");
  }
  if (state.done) return false;
  state.game.gather(record);
  if (state.played) record = *std::exchange(state.played, {});
  state.edges->note(record);
  return true;
}

void Drive::sample(double frame_seconds) {
  state_->seconds_shown += frame_seconds;
  state_->sampled_at = game().ticks();
  for (std::size_t at = 0; at < state_->probes.size(); ++at) {
    const Probe& probe = state_->probes[at];
    try {
      if (const std::optional<double> value = probe.read(world())) state_->samples[at].push_back({now(), *value});
    } catch (const std::exception& error) {
      if (!done()) abort("error", fmt::format("the probe '{}': {}", probe.name, error.what()));
    }
  }
}

}  // namespace reprise
