#pragma once

#include <reprise/flow/module.hpp>

namespace reprise::flow {

struct StatCounted {
  Stat stat;
  bool keeps_highest = false;
};
struct StatsCounted {
  List<StatCounted, 8> stats;
};

/// What only this peer needs to remember.
struct FlowMemory {
  bool started = false;
  /// The `scene_of` what is in the world, or 0.
  u64 built = 0;
  /// The room's term when this peer last hosted.
  u32 hosted_term = 0;
  /// What this player has counted, and not yet told the host.
  StatsCounted unsent;
  bool entered = false;
  /// The matches whose results have been closed, and told to the Platform.
  u32 dismissed = 0;
  u32 rewarded = 0;
  int checkpoint = 0;
  int bots = -1;
  u64 last_input = 0;
  float idle_seconds = 0;
  /// When each of these was last asked of the room, on its clock.
  double entered_at = -10, ended_at = -10, admitted_at = -10, reported_idle_at = -10, sent_stats_at = -10;
};

/// A request takes a while to show, and may be lost. False, noting the time, when it is worth asking again.
inline bool is_waiting(double& asked_at, const NetState& net, double seconds) {
  if (std::abs(net.seconds - asked_at) < seconds) return true;
  asked_at = net.seconds;
  return false;
}

/// A player has spawned their body in this scene. It comes back with the body after a reload.
struct SeatTaken {};

struct TurnEnded {
  int turn = 0;
};

/// The match's clock, or in the lobby the room's.
double clock_of(const World& world);
/// The Flow's own number, unless a setting has this id.
float setting_or(const World& world, std::string_view id, float otherwise);

/// Tells one scene from another. 0 while there is none.
u64 scene_of(const World& world);
/// On every peer: empties the world, and runs the scene's `setup`, if the scene is new.
void build_scene(World& world);
/// Runs `spawn` for a seat that this peer plays.
void spawn_body(World& world, const Seat& seat);
/// Adds one count to another of the same stat.
void merge(Stat& stat, const StatCounted& counted);
void count_stat(World& world, int seat, const StatCounted& counted);
void reward(World& world);

/// The host's part. It holds no state of its own: a new host carries on from the record.
class Director {
 public:
  explicit Director(World& world);

  // director.cpp
  void step();
  void finish_round(bool timed_out);
  void finish_match();
  void next_phase();

  // turns.cpp
  void pass_turn();

  // seating.cpp
  void admit_spectators();

 private:
  // director.cpp
  void hold_lobby();
  void begin_match();
  void begin_scene(FlowPhase phase, float seconds);
  void begin_round();
  void enter(FlowPhase phase, float seconds);
  void play();
  [[nodiscard]] bool bodies_have_come() const;
  [[nodiscard]] bool match_is_over() const;

  // turns.cpp
  void run_turn();

  // seating.cpp
  /// A newcomer gets a seat only when they can play from it: `between_rounds`, unless the game lets them in at once.
  void seat_players(bool between_rounds);
  void seat_bots(int count);
  Seat* unseat_bot();
  Seat* add_seat(const PlayerId& id, std::string_view name, u16 player);

  // scoring.cpp
  /// For each seat in the round: its score, or its team's.
  [[nodiscard]] std::vector<double> round_scores() const;
  [[nodiscard]] bool lead_is_shared() const;
  void award_points();
  void settle_places();
  void publish_results();

  World& world_;
  const Flow& flow_;
  const NetState& net_;
  MatchRecord& record_;
  FlowMemory& memory_;
};

}  // namespace reprise::flow
