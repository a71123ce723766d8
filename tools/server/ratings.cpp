#include "server/ratings.hpp"

#include <algorithm>
#include <cmath>

#include "app/flags.hpp"

namespace reprise::server {
namespace {

constexpr int first_rating = 1000;
/// In one match, however many played in it.
constexpr double most_change = 32;
/// A player who is rated this much higher is expected to win ten times as often.
constexpr double tenfold_gap = 400;

int stored_rating(Store& store, std::string_view game, const PlayerId& player) {
  const std::vector<Entry> entries = store.entries(game, player);
  const auto found = std::ranges::find(entries, online::StoreKey(online::rating_key), &Entry::key);
  if (found == entries.end()) return first_rating;
  const std::string text(found->value.bytes.begin(), found->value.bytes.end());
  return detail::number_in<int>(text).value_or(first_rating);
}

}  // namespace

Entry rating_entry(int rating) {
  const std::string text = std::to_string(rating);
  return {online::rating_key, {{text.begin(), text.end()}}};
}

std::vector<BoardRow> rate(Store& store, std::string_view game, const std::vector<RankedPlayer>& players) {
  std::vector<BoardRow> before;
  before.reserve(players.size());
  for (const RankedPlayer& each : players)
    before.push_back({each.profile, stored_rating(store, game, each.profile.id)});
  std::vector<BoardRow> after = before;
  for (std::size_t at = 0; at < players.size(); ++at) {
    // Against themselves, a player draws as expected.
    double surprise = 0;
    for (std::size_t other = 0; other < players.size(); ++other) {
      const int ahead = players[other].place - players[at].place;
      const double expected = 1 / (1 + std::pow(10, (before[other].score - before[at].score) / tenfold_gap));
      surprise += (ahead > 0 ? 1 : ahead == 0 ? 0.5 : 0) - expected;
    }
    after[at].score += static_cast<int>(std::lround(most_change * surprise / static_cast<double>(players.size() - 1)));
  }
  for (const BoardRow& row : after) {
    store.put(game, row.player.id, rating_entry(row.score));
    store.submit(game, Platform::ratings_board, row, Keep::latest);
  }
  return after;
}

}  // namespace reprise::server
