#include "server/store.hpp"

namespace reprise::server {

using namespace online;

namespace {

/// Why the player has no room for it, if they haven't.
std::string refusal_of(const std::vector<Entry>& entries, const Entry& wanted) {
  Quota quota(wanted.key, wanted.value.bytes.size());
  for (const Entry& entry : entries) quota.count(entry.key, entry.value.bytes.size());
  return quota.refusal();
}

}  // namespace

StoreReply answer(Store& store, std::string_view game, const PlayerProfile& player, const StoreRequest& request) {
  const bool is_put = request.verb == StoreVerb::put;
  if (request.key.empty() || (is_put ? request.key.view().starts_with(board_prefix) : request.key.size() > 31)) {
    return {"The server can't store anything by that name."};
  }
  if (request.verb == StoreVerb::submit && request.key == Platform::ratings_board) {
    return {"Only ranked matches change the ratings. Submit the score to another board."};
  }
  if (request.verb != StoreVerb::board) {
    // A place on a board counts as one of the player's things, and can't be erased.
    const Entry entry = is_put ? Entry{request.key, request.value}
                               : Entry{fmt::format("{}{}", board_prefix, request.key.view()), {{1}}};
    const std::string refusal = entry.value.bytes.empty() ? "" : refusal_of(store.entries(game, player.id), entry);
    if (!refusal.empty()) return {refusal};
    store.put(game, player.id, entry);
  }
  if (request.verb == StoreVerb::submit) store.submit(game, request.key, {player, request.score}, Keep::highest);
  return {.rows = is_put ? std::vector<BoardRow>() : store.board(game, request.key)};
}

}  // namespace reprise::server
