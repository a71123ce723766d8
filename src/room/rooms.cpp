#include <algorithm>
#include <utility>

#include <reprise/room/rooms.hpp>

namespace reprise {

RoomKey make_room_code(Random& random) {
  constexpr std::string_view letters = "CDFGHJKMNPQRTVWXY34679";
  std::string code(6, ' ');
  for (char& letter : code) letter = random.pick(letters);
  return code;
}

void Rooms::advance(u64 now_ms) {
  set_time(now_ms);
  for (auto& [code, opened] : rooms_) {
    opened.room.advance(now_ms_ - opened.at_ms);
    collect(opened.room);
  }
  std::erase_if(rooms_, [](const auto& each) { return each.second.room.view.players.empty(); });
  std::erase_if(codes_, [this](const auto& each) { return room_of(each.first) == nullptr; });
}

void Rooms::receive(const PlayerProfile& from, ByteSpan request) {
  if (const auto options = options_to_join(request)) return join(from, *options);
  Room* room = room_of(from.id);
  if (room) room->receive(from.id, request);
  if (room) collect(*room);
}

void Rooms::join(const PlayerProfile& player, JoinOptions options, const NewRoom& fresh) {
  Room* room = room_of(player.id);
  if (room && !options.code.empty() && options.code != room->view.options.code) {
    room->leave(player.id);
    collect(*std::exchange(room, nullptr));
  }
  if (!room) room = choose(options);
  if (!room && options.kind == RoomKind::named && options.code.empty()) {
    return turn_away(player.id, "A named room needs a name.");
  }
  if (!room && options.kind != RoomKind::named && !options.code.empty()) {
    return turn_away(player.id, "No room has that code. Check it, or ask for a new one.");
  }
  if (!room && !fresh.refusal.empty()) return turn_away(player.id, fresh.refusal);
  if (options.code.empty()) options.code = fresh.code;
  if (!room) room = &open(options);
  if (const auto refusal = room->join(player, options.game)) return turn_away(player.id, *refusal);
  codes_[std::string(player.id)] = room->view.options.code;
  collect(*room);
}

/// Strangers go to a lobby before a match under way, and then to the fullest.
Room* Rooms::choose(const JoinOptions& options) {
  if (!options.code.empty() || options.kind != RoomKind::open) return find(options.code);
  Room* best = nullptr;
  const auto appeal = [](const RoomView& view) {
    return std::pair(view.match.phase == MatchPhase::lobby, view.players.size());
  };
  for (auto& [code, opened] : rooms_) {
    const RoomView& view = opened.room.view;
    const bool fits = view.options.kind == RoomKind::open && view.options.game == options.game &&
                      view.options.ranked == options.ranked &&
                      static_cast<int>(view.players.size()) < view.options.max_players;
    if (fits && (!best || appeal(view) > appeal(best->view))) best = &opened.room;
  }
  return best ? find(best->view.options.code) : nullptr;
}

Room& Rooms::open(JoinOptions options) {
  while (options.code.empty() || find(options.code)) options.code = make_room_code(random_);
  return rooms_.emplace(options.code, Opened{Room::open(options, random_.bits()), now_ms_}).first->second.room;
}

void Rooms::disconnect(const PlayerId& player, Absence why) {
  Room* room = room_of(player);
  if (!room) return;
  room->disconnect(player, why);
  collect(*room);
}

std::vector<RoomLetter> Rooms::take_letters() { return std::exchange(letters_, {}); }

Room* Rooms::room_of(const PlayerId& player) {
  const auto found = codes_.find(player.view());
  Room* room = found == codes_.end() ? nullptr : find(found->second);
  return room && room->view.find(player) ? room : nullptr;
}

Room* Rooms::find(std::string_view code) {
  const auto found = rooms_.find(code);
  if (found == rooms_.end()) return nullptr;
  found->second.room.advance(now_ms_ - found->second.at_ms);
  return &found->second.room;
}

void Rooms::each(const std::function<void(Room&)>& visit) {
  for (auto& [code, opened] : rooms_) {
    visit(opened.room);
    collect(opened.room);
  }
}

void Rooms::collect(Room& room) {
  std::ranges::move(room.letters, std::back_inserter(letters_));
  room.letters.clear();
}

void Rooms::turn_away(const PlayerId& player, std::string_view why) {
  letters_.push_back({{player}, {encode(RoomNotice{.tell = Tell::turned_away, .data = {{why.begin(), why.end()}}})}});
}

}  // namespace reprise
