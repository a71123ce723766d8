#include "flow/director.hpp"

namespace reprise::flow {

void Director::pass_turn() {
  const int count = record_.seats.size(), last = std::exchange(record_.turn, -1);
  for (int ahead = 1; ahead <= count && record_.turn < 0; ++ahead) {
    const Seat& seat = record_.seats[(last + ahead) % count];
    if (seat.in_round && seat.present) record_.turn = seat.index;
  }
  if (record_.turn < 0) return;
  ++record_.turns;
  record_.turn_began = clock_of(world_);
  if (flow_.turn.begin) flow_.turn.begin(world_, record_.seat(record_.turn));
}

void Director::run_turn() {
  const Seat& seat = record_.seat(record_.turn);
  if (!seat.present) return pass_turn();
  const float allowed = seat.is_bot() ? flow_.turn.bot_seconds : flow_.turn.seconds;
  if ((allowed <= 0 && !seat.is_bot()) || clock_of(world_) < record_.turn_began + allowed) return;
  const int turns = record_.turns;
  if (const SeatHook& hook = seat.is_bot() ? flow_.turn.bot : flow_.turn.timeout) hook(world_, seat);
  if (record_.turns == turns && record_.phase == FlowPhase::playing) pass_turn();
}

}  // namespace reprise::flow
