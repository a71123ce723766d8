#pragma once

// What Flow knows of a match, as resources of the main world, and what rules may ask of it.

#include <reprise/net/state.hpp>

namespace reprise {

enum class FlowPhase : u8 { title, lobby, countdown, banner, playing, round_end, scoreboard, results };
/// Of a co-op stage or match.
enum class Verdict : u8 { none, won, lost };

struct Stat {
  String<15> name;
  float value = 0;
};
void describe(Schema<Stat>& schema);

/// A player's or a bot's place in a match. It stays when its player leaves.
struct Seat {
  static constexpr int limit = 72;

  [[nodiscard]] bool is_bot() const { return index >= 0 && player == 0; }
  /// 0 until it is counted.
  [[nodiscard]] float stat(std::string_view stat_name) const;
  explicit operator bool() const { return index >= 0; }

  /// Among the record's seats. -1 is nobody.
  int index = -1;
  PlayerId id;
  String<31> name;
  /// Their number in the room, or 0 for a bot.
  u16 player = 0;
  int team = 0;
  Color color;
  /// A bot, or a player who is connected and not idle.
  bool present = false;
  /// False for one who came too late for this round.
  bool in_round = false;
  int score = 0;
  /// In the last round that ended.
  int gained = 0;
  /// From 1, by score. Equal scores share one, and nobody's is 0.
  int place = 1;
  List<Stat, 8> stats;
};
void describe(Schema<Seat>& schema);

using Seats = List<Seat, Seat::limit>;

/// The host writes it, and every peer has it. In the lobby its seats are the players who have entered.
struct MatchRecord {
  /// Nobody for an index that it lacks.
  [[nodiscard]] const Seat& seat(int index) const;
  [[nodiscard]] const Seat& seat_of_player(u16 number) const;

  /// The room's id for the match, or 0 in the lobby.
  u32 match = 0;
  FlowPhase phase = FlowPhase::lobby;
  /// Bots are playing behind the title.
  bool demo = false;
  /// SeatBots asked for its bots, so they keep their seats.
  bool bots_stay = false;
  /// From 1. In co-op it is the stage.
  int round = 0;
  /// Different for every round and every retry. The world's random streams start from it.
  u64 seed = 0;
  u32 epoch = 0;
  /// When the phase ends, or 0 if it has no limit, on the match's clock.
  double until = 0;
  /// Above 0 once the round is over, until then.
  double settles_at = 0;
  bool overtime = false;
  /// The seat whose turn it is, or -1; how many turns there have been; and when this one began.
  int turn = -1;
  int turns = 0;
  double turn_began = 0;
  /// How many this stage has reached. A retry keeps them.
  int checkpoint = 0;
  int failures = 0;
  Verdict verdict = Verdict::none;
  Seats seats;
};
void describe(Schema<MatchRecord>& schema);

struct AwardWon {
  String<31> title;
  /// An index among the record's seats, as `Seat::index` is.
  int seat = 0;
  float value = 0;
};

/// Of the last match that was played to its end.
struct MatchResults {
  u32 match = 0;
  /// The best first.
  Seats standings;
  List<AwardWon, 8> awards;
  Verdict verdict = Verdict::none;
};

/// How things stand for this peer's player.
struct FlowState {
  FlowPhase phase = FlowPhase::title;
  /// Bodies may act: a round is on and not paused, or players move about the lobby, or bots play behind the title.
  bool live = false;
  /// The index of this player's seat, or -1.
  int me = -1;
  /// A round is on without them.
  bool spectating = false;
  /// This peer arrived in the middle of the round.
  bool resumed = false;
  /// Of the countdown, the turn or the phase. Negative when there is no limit.
  float seconds_left = -1;
  /// They stay up over the lobby until the player proceeds.
  bool results_open = false;
};

/// An event on every peer.
struct PhaseChanged {
  FlowPhase phase = FlowPhase::title;
};

/// A command: Play on the title, Ready or Start in the lobby, and Play again on the results.
struct Proceed {};
/// A command: the matches that this peer starts as host have this many bots, in place of the roster's `fill`.
struct SeatBots {
  int count = 0;
};
void describe(Schema<SeatBots>& schema);

/// On what a seat owns. Ask `seat_of`, which no peer can mislead.
struct Seated {
  int index = -1;
  /// What `spawn` made.
  bool is_body = false;
};

/// Keeps an entity that isn't Networked through changes of scene. What the game's own scenes spawn gets one.
struct Lasting {};

[[nodiscard]] bool is_live(const World& world);
/// Makes a system that runs only while `FlowState::live`.
template <class Function>
auto while_live(Function function) {
  return [&]<class... Parameters>(detail::Types<Parameters...>) {
    return [function](const FlowState& flow, Parameters... arguments) {
      if (flow.live) function(std::forward<Parameters>(arguments)...);
    };
  }(detail::ParametersOf<Function>());
}

/// Each is nobody when there is none.
[[nodiscard]] const Seat& my_seat(const World& world);
[[nodiscard]] const Seat& seat_of(const World& world, Entity entity);
/// Nobody when the seat has none here.
[[nodiscard]] Entity body_of(const World& world, const Seat& seat);
/// Parts that make an entity the seat's, on the peer that plays it: `world.spawn(Shell{}, owned_by(seat, true))`.
inline auto owned_by(const Seat& seat, bool spawn_only = false) {
  return Prefab(Networked{.owner = seat.player, .spawn_only = spawn_only}, Seated{seat.index});
}
/// What the host picked for one of the Flow's settings.
[[nodiscard]] int match_setting(const World& world, std::string_view id);
[[nodiscard]] bool has_turn(const World& world, const Seat& seat);

// The host may call these for any seat, and a player for their own.

/// A seat keeps 8, each with a name of up to 15 bytes.
void add_stat(World& world, const Seat& seat, std::string_view name, float amount = 1);
/// Keeps the highest.
void raise_stat(World& world, const Seat& seat, std::string_view name, float value);
void end_turn(World& world);

// These do nothing except on the host.

void end_round(World& world);
/// Scores the round under way, and goes to the results.
void end_match(World& world);
/// Ends a banner, the pause after a round, a scoreboard or the results.
void skip_phase(World& world);
/// Lets spectators in, and has every peer write its saves.
void reach_checkpoint(World& world);

extern template const Type& type_of<MatchRecord>();
extern template const Type& type_of<MatchResults>();
extern template const Type& type_of<FlowState>();

}  // namespace reprise
