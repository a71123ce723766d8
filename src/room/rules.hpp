#pragma once

// What a room's seats, match and requests share.

#include <reprise/room/room.hpp>

namespace reprise::detail {

/// Stamps the notice, and addresses it to one player's number, or with 0 to all who are connected but `except`.
void tell_players(Room& room, RoomNotice notice, u16 to = 0, u16 except = 0);
void tell_value(Room& room, const RoomValue& value, u16 to = 0);
void tell_refusal(Room& room, u16 to, Refusal reason);

/// After any change: settles who hosts and whether the match runs, and tells everyone.
void publish(Room& room);
void start_match(Room& room);
void set_pause(Room& room, MatchPause pause);

}  // namespace reprise::detail
