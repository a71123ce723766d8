// Which room a player goes to, on which server, and what the other servers are told of this one's.

#include <algorithm>

#include "server/guests.hpp"
#include "server/hall.hpp"

namespace reprise::server {
namespace {

/// Enough to come back a few times, and too few to search for codes.
constexpr double joins_a_second = 0.5;
constexpr double joins_at_once = 6;
/// One server at a time gathers a game's strangers, for this long, unless it has some waiting and few arriving.
constexpr int gathering_ms = 2000;
constexpr int few_arrivals = 8;

std::string room_key(std::string_view game, std::string_view code) { return joined_key({"room", game, code}); }
std::string seat_key(std::string_view game, std::string_view player) { return joined_key({"seat", game, player}); }
std::string gathering_key(std::string_view game, const JoinOptions& options) {
  return joined_key({"gathering", game, std::to_string(options.game), options.ranked ? "ranked" : ""});
}

}  // namespace

bool Hall::is_playing(Client& client) {
  const Room* room = client.floor->rooms.room_of(client.profile.id);
  return room && room->view.match.phase != MatchPhase::lobby;
}

void Hall::hear_join(Client& client, JoinOptions options) {
  if (client.locating || !client.joins.spend(1, static_cast<double>(now_ms_), joins_a_second, joins_at_once)) {
    return send_away(client, "joins", {"That is too many tries at joining a room. Trying again in a moment."});
  }
  if (draining_ && !is_playing(client)) return send_away(client, "draining", {"The server is closing. Reconnecting."});
  options.game ^= key_of(client.hello.version);
  Rooms& rooms = client.floor->rooms;
  const bool is_here =
      options.code.empty() ? rooms.room_of(client.profile.id) != nullptr : rooms.find(options.code) != nullptr;
  const RoomKey code = options.code.empty() ? make_secret_code() : options.code;
  parts_.directory && !is_here ? locate(client, options, code) : seat(client, options, code);
}

/// `code` is that of the room that the player asks for, or else of the one that they might open.
void Hall::locate(Client& client, const JoinOptions& options, const RoomKey& code) {
  client.locating = true;
  const auto where = [directory = parts_.directory, hello = client.hello, id = client.profile.id, options, code] {
    const Claim own{room_key(hello.game, code), Directory::room_claim_ms};
    if (!options.code.empty()) return directory->claim(options.kind == RoomKind::named ? own : Claim{own.key});
    // Each hop rules out one reason to be sent on, so nobody goes round for ever.
    std::string url = hello.hops == 0 ? directory->find_seat(seat_key(hello.game, id)) : "";
    if (url.empty() && hello.hops <= 1 && options.kind == RoomKind::open)
      url = directory->claim({gathering_key(hello.game, options), gathering_ms});
    return url.empty() ? directory->claim(own) : url;
  };
  parts_.directory_jobs(
      [this, number = client.number, game = client.hello.game, where, options, code]() -> std::function<void()> {
        std::string url, failure;
        try {
          url = where();
        } catch (const std::exception& error) {
          failure = error.what();
        }
        return [=, this] {
          Client* waiting = find(number);
          if (!failure.empty()) {
            ++counts_.backend_failures;
            parts_.log("directory_failed", {{"cause", failure}});
          }
          // The next look at the rooms makes the claim again, or if no room has come of it, lets it go.
          if (url.empty()) seen_[room_key(game, code)].claimed_at_ms = 0;
          if (!waiting) return;
          waiting->locating = false;
          if (!failure.empty())
            return send_away(*waiting, "directory", {"The server can't reach its list of rooms. Trying again."});
          if (!url.empty())
            return send_away(*waiting, "sent_on",
                             {"That room is on another server, which can't be reached. Trying again.", false, url});
          seat(*waiting, options, code);
        };
      });
}

void Hall::seat(Client& client, const JoinOptions& options, const RoomKey& code) {
  int count = 0;
  for (const auto& [game, floor] : floors_) count += floor.rooms.size();
  Floor& floor = *client.floor;
  floor.rooms.set_time(now_ms_);
  floor.rooms.join(
      client.profile, options,
      {code,
       count < limits_.rooms && !draining_ ? "" : "The server can't open another room just now. Try again soon."});
  deliver(floor);
  const Room* room = floor.rooms.room_of(client.profile.id);
  const RoomPlayer* player = room ? room->view.find(client.profile.id) : nullptr;
  if (!player || !player->connected)
    return parts_.log("turned_away", {{"player", client.profile.id}, {"room", options.code}});
  parts_.log("joined", {{"player", client.profile.id}, {"game", client.hello.game}, {"room", room->view.options.code}});
  client.hello.hops = 0;
  ++arrivals_;
  if (parts_.directory && std::ssize(report_.seats) < limits_.players) {
    report_.seats.emplace_back(seat_key(client.hello.game, client.profile.id),
                               room_key(client.hello.game, room->view.options.code));
  }
}

void Hall::watch_rooms() {
  for (auto& each : floors_) each.second.rooms.each([&](Room& room) { watch_room(each.first, room); });
  std::erase_if(seen_, [&](const auto& each) {
    if (each.second.seen_at_ms != now_ms_ && parts_.directory) report_.released.push_back(each.first);
    return each.second.seen_at_ms != now_ms_;
  });
  arrivals_ = 0;
  if (parts_.directory && !reporting_) send_report();
}

void Hall::watch_room(const std::string& game, Room& room) {
  const RoomView& view = room.view;
  const std::string key = room_key(game, view.options.code);
  // Its code is let go, so that its players can meet again elsewhere at once.
  if (draining_ && view.match.phase == MatchPhase::lobby) return;
  Seen& seen = seen_[key];
  if (seen.lost) return empty_room(floors_.at(game), room);
  seen.seen_at_ms = now_ms_;
  const auto log = [&](std::string_view event, std::string_view name, std::string_view value) {
    parts_.log(event, {{"game", game}, {"room", view.options.code}, {name, value}});
  };
  const bool playing = view.match.phase != MatchPhase::lobby,
             is_new = std::exchange(seen.match, view.match.id) != view.match.id;
  if (std::exchange(seen.playing, playing) && (!playing || is_new))
    log("match_ended", "players", std::to_string(view.players.size()));
  if (playing && is_new) log("match_began", "players", std::to_string(view.players.size()));
  if (std::exchange(seen.term, view.term) != view.term && view.find(view.host))
    log("host", "player", view.find(view.host)->profile.id);
  for (std::size_t reason = 0; reason < counts_.refusals.size(); ++reason)
    counts_.refusals[reason] += std::exchange(room.refusals.counts[reason], 0);
  if (!parts_.directory || reporting_) return;

  if (seen.claimed_at_ms == 0 || now_ms_ > seen.claimed_at_ms + Directory::room_claim_ms / 4) {
    seen.claimed_at_ms = now_ms_;
    report_.claims.push_back({key, Directory::room_claim_ms});
  }
  const bool has_room = view.options.kind == RoomKind::open && std::ssize(view.players) < view.options.max_players;
  if (has_room && (!playing || view.options.drop_in) && arrivals_ < few_arrivals && !draining_) {
    report_.claims.push_back({gathering_key(game, view.options), gathering_ms});
  }
}

void Hall::empty_room(Floor& floor, Room& room) {
  for (const RoomPlayer& player : std::vector(room.view.players)) {
    const auto found = floor.players.find(player.profile.id);
    if (found != floor.players.end())
      send_away(*found->second, "moved", {"The room has moved to another server. Reconnecting."});
    room.leave(player.profile.id);
  }
}

void Hall::send_report() {
  reporting_ = true;
  report_.takes_players = !draining_;
  parts_.directory_jobs([this, report = std::exchange(report_, {})]() -> std::function<void()> {
    Standing standing{true};
    std::string failure;
    try {
      standing = parts_.directory->report(report);
    } catch (const std::exception& error) {
      failure = error.what();
    }
    return [=, this] {
      reporting_ = false;
      if (standing.was_forgotten) {
        for (auto& [key, seen] : seen_) seen.claimed_at_ms = 0;
      }
      if (!failure.empty()) {
        ++counts_.backend_failures;
        return parts_.log("directory_failed", {{"cause", failure}});
      }
      for (const std::string& key : standing.lost) {
        if (const auto found = seen_.find(key); found != seen_.end()) found->second.lost = true;
      }
      others_.clear();
      for (const std::string& url : standing.others) {
        if (!others_.full() && url.size() <= 255) others_.push_back(url);
      }
    };
  });
}

}  // namespace reprise::server
