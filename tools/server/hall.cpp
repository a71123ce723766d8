// Connections: greeting them, limiting them, and carrying their messages.

#include "server/hall.hpp"

#include <algorithm>

#include "server/guests.hpp"
#include "server/ratings.hpp"

namespace reprise::server {

using namespace online;

namespace {

// Well above a room's own budget, which only refuses. Past these, the connection ends.
constexpr double messages_a_second = 500;
constexpr double bytes_a_second = 500'000;
constexpr double burst_seconds = 4;
constexpr double stores_a_second = 20;
/// For one address, on top of as many at once as it may have connections.
constexpr double arrivals_a_second = 5;
/// More than a greeting and a welcome together can be.
constexpr std::size_t most_backlog_bytes = 4'000'000;

}  // namespace

Hall::Client* Hall::find(u64 connection) {
  const auto found = clients_.find(connection);
  return found == clients_.end() || found->second.closing ? nullptr : &found->second;
}

u64 Hall::opened(std::unique_ptr<Line> line, const std::string& address) {
  const u64 number = ++last_connection_;
  Client& client = clients_[number] = {number, std::move(line), address};
  client.heard_at_ms = now_ms_;
  Address& from = addresses_[address];
  if (++from.connections > limits_.per_address ||
      !from.arrivals.spend(1, static_cast<double>(now_ms_), arrivals_a_second, 2.0 * limits_.per_address)) {
    send_away(client, "address", {"The server has too many connections from your address. Trying again."});
  } else if (connections() > limits_.players) {
    send_away(client, "full", {"The server is full. Trying again."});
  }
  return client.number;
}

void Hall::closed(u64 connection, Absence why) {
  const auto found = clients_.find(connection);
  if (found == clients_.end()) return;
  Client& client = found->second;
  if (client.floor)
    parts_.log("disconnected", {{"player", client.profile.id}, {"how", why == Absence::drop ? "dropped" : "closed"}});
  unseat(client, why);
  --addresses_[client.address].connections;
  clients_.erase(found);
}

void Hall::received(u64 connection, ByteSpan bytes) {
  Client* client = find(connection);
  if (!client) return;
  counts_.bytes_in += bytes.size();
  // On a slow line, a long message holds the heartbeats up.
  if (client->floor) client->heard_at_ms = now_ms_;
  const auto now = static_cast<double>(now_ms_);
  const auto flooded = [&] { send_away(*client, "flood", {"This game sent more than the server takes.", true}); };
  if (!client->bytes.spend(static_cast<double>(bytes.size()), now, bytes_a_second, bytes_a_second * burst_seconds))
    return flooded();
  try {
    const bool framed = client->unframer.add(bytes, [&](Post post, ByteSpan body) {
      client->messages.spend(1, now, messages_a_second, messages_a_second * burst_seconds) ? hear(*client, post, body)
                                                                                           : flooded();
      return !client->closing;
    });
    if (!framed)
      send_away(*client, "too_large",
                {fmt::format("The server takes messages of 1 to {} bytes.", limits::request_bytes), true});
  } catch (const Error&) {
    send_away(*client, "malformed", {"The server couldn't read what this game sent.", true});
  }
}

void Hall::hear(Client& client, Post post, ByteSpan body) {
  ++counts_.messages_in;
  client.heard_at_ms = now_ms_;
  if (post == Post::hello && !std::exchange(client.said_hello, true)) return hear_hello(client, body);
  if (post == Post::ping && client.said_hello && !client.floor) return;
  if (!client.floor) fail("It came before the greeting.");
  if (post == Post::ping) return write(client, Post::ping, {});
  if (post == Post::store) return hear_store(client, decode<StoreRequest>(body));
  if (post != Post::room) fail("It is no request.");
  Floor& floor = *client.floor;
  floor.rooms.set_time(now_ms_);
  if (const auto options = options_to_join(body)) return hear_join(client, *options);
  const bool ranks = !body.empty() && body[0] == static_cast<u8>(Ask::rank);
  ranks ? hear_placings(client, body) : floor.rooms.receive(client.profile, body);
  deliver(floor);
}

void Hall::hear_hello(Client& client, ByteSpan body) {
  if (body.empty() || body[0] != protocol_version) {
    const bool is_older = body.empty() || body[0] < protocol_version;
    return send_away(client, "protocol",
                     {fmt::format("This game is {} than the server. Update the {}.", is_older ? "older" : "newer",
                                  is_older ? "game" : "server"),
                      true});
  }
  client.hello = decode<Hello>(body.subspan(1));
  const Token token = client.hello.token.empty() ? make_token() : client.hello.token;
  const auto profile = guest_of(token, client.hello.name);
  if (!profile || client.hello.game.empty()) fail("It names no guest, or no game.");
  client.profile = *profile;
  parts_.store_jobs(
      [this, number = client.number, token, game = client.hello.game, id = profile->id]() -> std::function<void()> {
        try {
          return [this, number, token, entries = parts_.store.entries(game, id)] {
            if (Client* waiting = find(number)) greet(*waiting, token, entries);
          };
        } catch (const std::exception& error) {
          return [this, number, cause = std::string(error.what())] {
            ++counts_.backend_failures;
            parts_.log("store_failed", {{"cause", cause}});
            if (Client* waiting = find(number))
              send_away(*waiting, "store", {"The server can't reach its data. Trying again."});
          };
        }
      });
}

void Hall::greet(Client& client, const Token& token, std::vector<Entry> entries) {
  Floor& floor = floors_.try_emplace(std::string(client.hello.game.view()), key_of(make_token())).first->second;
  if (const auto earlier = floor.players.find(client.profile.id); earlier != floor.players.end()) {
    send_away(*earlier->second, "replaced", {"You have joined from another window, so this one has left.", true});
  }
  client.floor = &floor;
  floor.players[client.profile.id] = &client;
  parts_.log("connected", {{"player", client.profile.id},
                           {"name", client.profile.name},
                           {"game", client.hello.game},
                           {"version", client.hello.version},
                           {"address", client.address}});
  write(client, Post::hello, encode(Greeting{token, client.profile, std::move(entries), others_}));
}

void Hall::hear_store(Client& client, const StoreRequest& request) {
  if (client.storing) fail("The last request has no answer yet.");
  if (!client.stores.spend(1, static_cast<double>(now_ms_), stores_a_second, stores_a_second * burst_seconds)) {
    return write(client, Post::store, encode(StoreReply{.try_again = true}));
  }
  client.storing = true;
  parts_.store_jobs([this, number = client.number, game = client.hello.game, profile = client.profile,
                     request]() -> std::function<void()> {
    StoreReply reply;
    std::string failure;
    try {
      reply = answer(parts_.store, game, profile, request);
    } catch (const std::exception& error) {
      failure = error.what();
      reply.try_again = true;
    }
    return [this, number, reply, failure, changes = request.verb != StoreVerb::board] {
      if (reply.try_again) parts_.log("store_failed", {{"cause", failure}});
      counts_.backend_failures += static_cast<u64>(reply.try_again);
      counts_.stored += static_cast<u64>(changes && !reply.try_again && reply.error.empty());
      Client* waiting = find(number);
      if (!waiting) return;
      waiting->storing = false;
      write(*waiting, Post::store, encode(reply));
    };
  });
}

void Hall::hear_placings(Client& client, ByteSpan request) {
  Rooms& rooms = client.floor->rooms;
  const Room* room = rooms.room_of(client.profile.id);
  if (!room) return;
  const u32 last_ranked = room->ranking.match;
  rooms.receive(client.profile, request);
  const std::vector<RankedPlayer>& players = room->ranking.players;
  if (room->ranking.match == last_ranked || players.size() < 2) return;
  const std::string game(client.hello.game.view());
  const auto shown = [](const RankedPlayer& each) { return fmt::format("{} {}", each.place, each.profile.id.view()); };
  parts_.log("ranked", {{"game", game}, {"room", room->view.options.code}, {"places", listed(players, shown)}});
  parts_.store_jobs([this, game, players]() -> std::function<void()> {
    try {
      return [this, game, rows = rate(parts_.store, game, players)] {
        counts_.stored += rows.size();
        const auto floor = floors_.find(game);
        if (floor == floors_.end()) return;
        for (const BoardRow& row : rows) {
          if (const auto found = floor->second.players.find(row.player.id); found != floor->second.players.end())
            write(*found->second, Post::entry, encode(rating_entry(row.score)));
        }
      };
    } catch (const std::exception& error) {
      return [this, cause = std::string(error.what())] {
        ++counts_.backend_failures;
        parts_.log("store_failed", {{"cause", cause}});
      };
    }
  });
}

void Hall::write(Client& client, Post post, ByteSpan body) {
  if (client.closing) return;
  if (client.line->backlog() > most_backlog_bytes) {
    // Their seat is let go when the line reports that it has closed.
    client.closing = true;
    ++counts_.sent_away["slow"];
    parts_.log("sent_away", {{"player", client.profile.id}, {"address", client.address}, {"reason", "slow"}});
    return client.line->close(true);
  }
  scratch_.clear();
  append_message(scratch_, post, body);
  ++counts_.messages_out;
  counts_.bytes_out += scratch_.size();
  client.line->write(scratch_);
}

void Hall::send_away(Client& client, const char* reason, const Farewell& farewell) {
  write(client, Post::farewell, encode(farewell));
  if (!std::exchange(client.closing, true)) {
    ++counts_.sent_away[reason];
    parts_.log("sent_away", {{"player", client.profile.id}, {"address", client.address}, {"reason", reason}});
    client.line->close(false);
  }
  unseat(client, Absence::drop);
}

void Hall::unseat(Client& client, Absence why) {
  Floor* floor = std::exchange(client.floor, nullptr);
  if (!floor) return;
  floor->players.erase(client.profile.id);
  floor->rooms.set_time(now_ms_);
  floor->rooms.disconnect(client.profile.id, why);
  deliver(*floor);
}

void Hall::deliver(Floor& floor) {
  for (const RoomLetter& letter : floor.rooms.take_letters()) {
    for (const PlayerId& id : letter.to) {
      if (const auto found = floor.players.find(id); found != floor.players.end())
        write(*found->second, Post::room, letter.notice.bytes);
    }
  }
}

void Hall::advance() {
  for (auto& [game, floor] : floors_) {
    floor.rooms.advance(now_ms_);
    deliver(floor);
  }
  if (now_ms_ < watched_at_ms_ + 500) return;
  watched_at_ms_ = now_ms_;
  for (auto& [number, client] : clients_) {
    if (client.closing) continue;
    if (static_cast<double>(now_ms_ - client.heard_at_ms) > 1000 * limits::silence_seconds) {
      send_away(client, "silent", {"The connection to the server was lost. Reconnecting."});
    }
  }
  if (draining_) drain();
  watch_rooms();
  std::erase_if(floors_, [](const auto& each) { return each.second.players.empty() && each.second.rooms.size() == 0; });
  for (auto each = addresses_.begin(); each != addresses_.end();) {
    const bool is_idle = each->second.connections == 0 &&
                         each->second.arrivals.left(static_cast<double>(now_ms_), arrivals_a_second, 0) == 0;
    each = is_idle ? addresses_.erase(each) : std::next(each);
  }
}

void Hall::drain() {
  if (!std::exchange(draining_, true)) parts_.log("draining", {{"connections", std::to_string(connections())}});
  for (auto& [number, client] : clients_) {
    if (client.floor && !client.storing && !is_playing(client))
      send_away(client, "draining", {"The server is closing. Reconnecting."});
  }
}

void Hall::close_all() {
  for (auto& [number, client] : clients_) send_away(client, "draining", {"The server is closing. Reconnecting."});
}

std::string Hall::metrics() const {
  std::string text;
  const auto begin = [&](std::string_view name, std::string_view help) {
    text += fmt::format("# HELP reprise_{0} {1}\n# TYPE reprise_{0} {2}\n", name, help,
                        name.ends_with("_total") ? "counter" : "gauge");
  };
  const auto add = [&](std::string_view name, std::string_view help, u64 value) {
    begin(name, help);
    text += fmt::format("reprise_{} {}\n", name, value);
  };
  u64 rooms = 0;
  for (const auto& [game, floor] : floors_) rooms += floor.rooms.size();
  add("connections", "Open WebSockets.", clients_.size());
  add("rooms", "Open rooms.", rooms);
  add("draining", "1 once the server is closing.", static_cast<u64>(draining_));
  add("messages_received_total", "Messages from players.", counts_.messages_in);
  add("messages_sent_total", "Messages to players.", counts_.messages_out);
  add("bytes_received_total", "Bytes from players.", counts_.bytes_in);
  add("bytes_sent_total", "Bytes to players.", counts_.bytes_out);
  add("stored_total", "Changes that were stored.", counts_.stored);
  add("backend_failures_total", "Failed calls to SQLite or Redis.", counts_.backend_failures);
  begin("sent_away_total", "Connections that the server ended.");
  for (const auto& [reason, count] : counts_.sent_away)
    text += fmt::format("reprise_sent_away_total{{reason=\"{}\"}} {}\n", reason, count);
  begin("refused_total", "Requests that rooms refused.");
  for (const Enumerator& reason : type_of<Refusal>().enumerators) {
    text += fmt::format("reprise_refused_total{{reason=\"{}\"}} {}\n", reason.name, counts_.refusals[reason.value]);
  }
  return text;
}

}  // namespace reprise::server
