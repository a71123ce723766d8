#include <algorithm>

#include <reprise/simulate/simulation.hpp>

namespace reprise {
namespace {

/// -1 when there is nobody but the host.
int pick_guest(Simulation& run) {
  std::vector<int> guests = run.connected();
  std::erase(guests, run.host());
  return guests.empty() ? -1 : run.random().pick(guests);
}

u16 number_of(Simulation& run, int player) { return run.world(player).resource<const NetState>().me; }

bool reload_host(Simulation& run) {
  if (run.host() < 0) return false;
  run.reload(run.host(), run.random().between(0.3f, 3));
  return true;
}

bool drop_player(Simulation& run) {
  if (run.connected().empty()) return false;
  const int player = run.random().pick(run.connected());
  run.drop(player, run.random().between(0.5f, 5));
  return true;
}

bool change_host(Simulation& run) {
  const int heir = pick_guest(run);
  if (heir >= 0) run.room().give_host(number_of(run, heir));
  return heir >= 0;
}

bool reload_player(Simulation& run) {
  const int player = pick_guest(run);
  if (player >= 0) run.reload(player, run.random().between(0.3f, 3));
  return player >= 0;
}

void resume(Simulation& run) {
  if (!run.rooms().room() || run.room().view.match.pause != MatchPause::by_host) return;
  if (run.host() >= 0) run.game(run.host()).send(RoomRequest{.ask = Ask::resume});
  run.later(1, [&run] { resume(run); });
}

bool pause_and_change_host(Simulation& run) {
  if (run.host() < 0 || pick_guest(run) < 0) return false;
  run.room().receive(run.link(run.host()).profile().id, encode(RoomRequest{.ask = Ask::pause}));
  run.later(0.5, [&run] { change_host(run); });
  run.later(1.5, [&run] { resume(run); });
  return true;
}

bool join_late(Simulation& run) {
  if (std::ssize(run.room().view.players) >= run.room().view.options.max_players) return false;
  run.add_player();
  return true;
}

bool host_leaves(Simulation& run) {
  const RoomView& view = run.room().view;
  const auto stays = [&](const RoomPlayer& each) {
    return each.connected && each.number != view.host && each.participant;
  };
  const bool has_match = view.match.phase != MatchPhase::lobby;
  if (run.host() < 0 || pick_guest(run) < 0 ||
      (has_match && std::ranges::count_if(view.players, stays) < view.options.min_players))
    return false;
  run.leave(run.host());
  return true;
}

Bytes noise(Random& random) {
  Bytes bytes(random.whole(1, 48));
  // Small numbers get further into a message than large ones.
  for (u8& byte : bytes) byte = static_cast<u8>(random.below(random.chance(0.8f) ? 12 : 256));
  return bytes;
}

/// Sends noise, the peers' own messages as they were and damaged, the host's requests, and junk over shared values.
void misbehave(Simulation& run, const std::shared_ptr<SimulatedLink>& link, int rounds_left) {
  const RoomPlayer* self = run.rooms().room() ? run.room().view.find(link->profile().id) : nullptr;
  // A host is trusted, so it mustn't stay to become one.
  if (rounds_left == 0 || (self && self->number == run.room().view.host)) return link->leave();
  Random& random = run.random();
  for (const Bytes& heard : link->take()) {
    RoomNotice notice = decode<RoomNotice>(heard);
    if (notice.tell != Tell::message) continue;
    link->send(encode(RoomRequest::send(notice.data.bytes)));
    notice.data.bytes[random.below(static_cast<int>(notice.data.bytes.size()))] ^= 1 << random.below(8);
    link->send(encode(RoomRequest::send(notice.data.bytes)));
  }
  for (int left = rounds_left == 1 ? 600 : 8; left > 0; --left) link->send(encode(RoomRequest::send(noise(random))));
  link->send(noise(random));
  for (const ValueScope scope : {ValueScope::state, ValueScope::host})
    link->send(encode(RoomRequest::set(scope, "net.hosted", noise(random))));
  link->send(encode(RoomRequest{.ask = Ask::end}));
  run.later(0.1, [&run, link, rounds_left] { misbehave(run, link, rounds_left - 1); });
}

/// From a stranger, or in a full room from nobody.
bool send_garbage(Simulation& run) {
  const RoomView& view = run.room().view;
  if (std::ssize(view.players) >= view.options.max_players || view.find("intruder") || run.connected().empty())
    return false;
  const std::shared_ptr<SimulatedLink> link = run.rooms().connect("intruder");
  run.rooms().rooms().join(link->profile(), view.options);
  misbehave(run, link, 12);
  return true;
}

}  // namespace

const std::vector<Chaos>& built_in_chaos() {
  static const std::vector<Chaos> all{{"reload-host", reload_host},
                                      {"drop-player", drop_player},
                                      {"host-change", change_host},
                                      {"reload-player", reload_player},
                                      {"pause-during-host-change", pause_and_change_host},
                                      {"late-joiner", join_late},
                                      {"garbage-messages", send_garbage},
                                      {"host-leaves", host_leaves}};
  return all;
}

Chaos chaos_named(std::string_view name, const std::vector<Chaos>& own) {
  std::vector<Chaos> all = own;
  all.insert(all.end(), built_in_chaos().begin(), built_in_chaos().end());
  const auto found = std::ranges::find(all, name, &Chaos::name);
  if (found != all.end()) return *found;
  throw BadInput(fmt::format("There is no chaos '{}'. The kinds: {}.", name, listed(all, &Chaos::name)));
}

}  // namespace reprise
