#pragma once

#include <reprise/room/protocol.hpp>

#include "server/store.hpp"

namespace reprise::server {

/// Moves each player's Elo rating by how they did against each of the others, and stores it among their entries and on
/// the ratings' board. Returns the new ones, in the same order. There must be two players or more.
std::vector<BoardRow> rate(Store& store, std::string_view game, const std::vector<RankedPlayer>& players);

/// As it is stored, and as its player is told.
Entry rating_entry(int rating);

}  // namespace reprise::server
