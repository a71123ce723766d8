#pragma once

#include <reprise/core/game.hpp>
#include <reprise/flow/match.hpp>
#include <reprise/input/actions.hpp>

namespace reprise {

enum class FlowShape : u8 {
  rounds,   ///< A lobby, a countdown, rounds with a banner and a scoreboard, and results
  turns,    ///< The same, with one seat playing at a time
  drop_in,  ///< No lobby: whoever presses Play is in
  coop,     ///< Stages that everyone wins or loses together
  none,     ///< Seats and FlowState only. The game calls `end_match`
};

/// Spawns a seat's body, on the peer that plays the seat, and returns it or nobody. Flow makes it Networked.
using SpawnBody = std::function<Entity(World&, const Seat&)>;
using WorldHook = std::function<void(World&)>;
using SeatHook = std::function<void(World&, const Seat&)>;

/// A number that the host picks in the lobby. "rounds", "target" and "seconds" replace the Flow's own.
struct FlowSetting {
  std::string id;
  std::string label;
  std::vector<int> options;
  /// One of the options. Otherwise it is the first.
  int initial = 0;
};

struct Roster {
  /// Bots make the seats up to this many, and give them up to late arrivals. Each one's body gets a BotBrain, which
  /// only the host has.
  int fill = 0;
  float skill = 0.6f;
  /// Above 0, each seat joins the smallest team, takes its colour, and scores with it.
  int teams = 0;
  /// In place of the twelve built in.
  std::vector<Color> colors;
};

/// With a `spawn`, players move about while they wait.
struct LobbyRules {
  WorldHook setup;
  SpawnBody spawn;
};

/// Each round begins in a world with nothing but what is Lasting. Any of these may be left out.
struct RoundRules {
  std::string banner;
  /// On every peer, with the same random streams: build the level here, and it needn't be sent.
  WorldHook setup;
  SpawnBody spawn;
  /// On the host, as are the rest. Once a round, whoever hosts it later.
  WorldHook populate;
  std::function<bool(const World&)> is_over;
  /// For co-op. Left out, a stage is won unless its time runs out.
  std::function<bool(const World&)> is_won;
  /// Higher is better.
  std::function<double(const World&, const Seat&)> score;
  /// Once the round has been scored.
  WorldHook end;
  /// 0 is no limit.
  float seconds = 0;
  /// If the lead is shared when the time is up, play goes on for up to this long, until it isn't.
  float overtime_seconds = 0;
  /// Play goes on until `is_over` has held for this long.
  float settle_seconds = 0;
};

/// Turns pass in the order of the seats, skipping those that aren't present. These run on the host.
struct TurnRules {
  /// 0 is no limit.
  float seconds = 20;
  SeatHook begin;
  /// Makes a bot's move, `bot_seconds` into its turn, which then ends.
  SeatHook bot;
  float bot_seconds = 0.8f;
  /// When a player's time runs out, before the turn passes.
  SeatHook timeout;
};

struct Scoring {
  /// Each round gives these to its first, its second and so on.
  static Scoring place_points(std::vector<int> points) { return {std::move(points)}; }
  /// A round gives a point to its winner, and none in a draw. The match goes on until someone has this many.
  static Scoring first_to(int wins) { return {{}, wins}; }
  /// Each round's own scores add up.
  static Scoring most_points() { return {}; }

  std::vector<int> places;
  int target = 0;
};

/// When someone who came late is let in. In a drop-in game it is always at once.
enum class Admit : u8 { next_round, at_once, never };
enum class OnFail : u8 { retry, end };

/// Seconds.
struct FlowTiming {
  float banner = 1.6f;
  float round_end = 1.5f;
  float scoreboard = 2.5f;
  float results = 4;
  /// With no input for this long, a player is idle: nobody waits for them. 0 is never.
  float idle = 45;
};

/// For the seat with the most, or the least, of a stat.
struct Award {
  static Award most(std::string title, std::string stat) { return {std::move(title), std::move(stat)}; }
  static Award least(std::string title, std::string stat) { return {std::move(title), std::move(stat), true}; }

  std::string title;
  std::string stat;
  bool lowest = false;
};

/// Tells the Platform once a match, on each player's own peer. The names are as in Achieved.
struct ProgressRule {
  /// From the player's seat in the results. Left out, it is 1.
  std::function<int(const Seat&, const MatchResults&)> amount;
  std::string total;
  std::string board;
  std::string badge;
  int needs = 1;
};
/// As an `amount`: 1 for first place, or for a co-op match that was won.
int one_for_a_win(const Seat& seat, const MatchResults& results);

/// List it after Actions. It adds a plain Net and Bots to a game that has none, decides how Net joins, and adds the
/// fixed system "flow", which runs ahead of the game's own.
struct Flow {
  static constexpr auto name = "flow";

  /// Put this among the Actions to let a Bot, which has only the controls, send Proceed by tapping "proceed".
  static Action proceed_action();

  FlowShape shape = FlowShape::rounds;
  /// With none, players go straight to the lobby.
  std::string title;
  std::string hint;
  JoinOptions room;
  bool auto_join = true;
  std::vector<FlowSetting> settings;
  Roster roster;
  /// Bots play rounds behind the title, and behind a lobby with no scene of its own.
  bool attract = false;
  LobbyRules lobby;
  /// Or co-op's stages. 0 is three for the shape `rounds`, and otherwise one.
  int rounds = 0;
  RoundRules round;
  TurnRules turn;
  Scoring scoring;
  OnFail on_fail = OnFail::retry;
  Admit admit = Admit::next_round;
  FlowTiming timing;
  std::vector<Award> awards;
  std::vector<ProgressRule> progress;

  void install(Game& game) const;
};

/// What the game gave to `use`.
[[nodiscard]] const Flow& flow_of(const World& world);
/// With the host's settings applied. The first is 0 in a match that goes to a target, and the second in any other.
[[nodiscard]] int rounds_to_play(const World& world);
[[nodiscard]] int target_score(const World& world);

}  // namespace reprise
