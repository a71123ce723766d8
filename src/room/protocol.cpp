#include <algorithm>

#include <reprise/room/protocol.hpp>

namespace reprise {
namespace {

template <class Values>
auto value_in(Values& values, ValueScope scope, u16 player, std::string_view key) {
  return std::ranges::find_if(values, [&](const RoomValue& value) {
    return value.scope == scope && value.player == player && value.key == key;
  });
}

}  // namespace

void Payload::hash(Hasher& hasher) const {
  hasher.add(bytes.size());
  if (!bytes.empty()) hasher.add(bytes.data(), bytes.size());
}

void Payload::decode(ByteReader& reader) {
  const ByteSpan block = reader.block();
  bytes.assign(block.begin(), block.end());
}

void Payload::differences(const Payload& other, std::vector<Difference>& found) const {
  const auto shown = [](const Payload& payload) {
    return fmt::format("{} bytes, hashing to {:016x}", payload.bytes.size(), hash_of(payload));
  };
  if (*this != other) found.push_back({{}, {}, "bytes", shown(*this), shown(other)});
}

void describe(Schema<JoinOptions>& schema) {
  schema.field(&JoinOptions::min_players).range(1, room_limits::players);
  schema.field(&JoinOptions::max_players).range(1, room_limits::players);
  schema.field(&JoinOptions::countdown_seconds).range(0, 60);
}

void describe(Schema<Placing>& schema) { schema.field(&Placing::place).range(1, 1000); }

const RoomPlayer* RoomView::find(u16 number) const {
  const auto found = std::ranges::find(players, number, &RoomPlayer::number);
  return found == players.end() ? nullptr : &*found;
}

const RoomPlayer* RoomView::find(const PlayerId& id) const {
  const auto found = std::ranges::find_if(players, [&](const RoomPlayer& each) { return each.profile.id == id; });
  return found == players.end() ? nullptr : &*found;
}

bool RoomView::waits_for(const RoomPlayer& player) const {
  const bool starts_it = player.number == host && options.kind != RoomKind::open;
  return player.connected && player.entered && !player.ready && !player.idle && !starts_it && !options.drop_in;
}

bool RoomView::can_start() const {
  const auto would_play = [](const RoomPlayer& each) {
    return each.connected && each.entered && (each.ready || !each.idle);
  };
  return match.phase == MatchPhase::lobby && std::ranges::count_if(players, would_play) >= options.min_players &&
         std::ranges::none_of(players, [this](const RoomPlayer& each) { return waits_for(each); });
}

double RoomView::match_seconds(double now_ms) const {
  if (match.phase == MatchPhase::lobby) return 0;
  const double until = match.pause == MatchPause::none ? now_ms : static_cast<double>(match.paused_at_ms);
  return (until - static_cast<double>(match.starts_at_ms)) / 1000;
}

const RoomValue* find_value(const std::vector<RoomValue>& values, ValueScope scope, u16 player, std::string_view key) {
  const auto found = value_in(values, scope, player, key);
  return found == values.end() ? nullptr : &*found;
}

void put_value(std::vector<RoomValue>& values, RoomValue value) {
  const auto found = value_in(values, value.scope, value.player, value.key);
  if (found != values.end()) values.erase(found);
  if (!value.data.bytes.empty()) values.push_back(std::move(value));
}

RoomRequest RoomRequest::join(const JoinOptions& options) {
  if (const auto problem = validate(options)) throw Error(*problem);
  return {.ask = Ask::join, .data = {encode(options)}};
}

RoomRequest RoomRequest::send(Bytes message, u16 to) {
  return {.ask = Ask::send, .player = to, .data = {std::move(message)}};
}

RoomRequest RoomRequest::set(ValueScope scope, std::string_view key, Bytes data) {
  return {.ask = Ask::set_value, .scope = scope, .key = key, .data = {std::move(data)}};
}

RoomRequest RoomRequest::setting(std::string_view key, int value) {
  return {.ask = Ask::set_setting, .key = key, .data = {encode(value)}};
}

RoomRequest RoomRequest::rank(const std::vector<Placing>& placings) {
  return {.ask = Ask::rank, .data = {encode(placings)}};
}

double Allowance::left(double now_ms, double a_second, double most) {
  owed = std::max(0.0, owed - std::max(0.0, now_ms - at_ms) * a_second / 1000);
  at_ms = now_ms;
  return most - owed;
}

bool Allowance::spend(double amount, double now_ms, double a_second, double most) {
  if (left(now_ms, a_second, most) < amount) return false;
  owed += amount;
  return true;
}

template const Type& type_of<Payload>();
template const Type& type_of<JoinOptions>();
template const Type& type_of<RoomView>();
template const Type& type_of<RoomValue>();
template const Type& type_of<RoomRequest>();
template const Type& type_of<RoomNotice>();

}  // namespace reprise
