#include <algorithm>

#include <reprise/room/simulated.hpp>

namespace reprise {

SimulatedLink::SimulatedLink(SimulatedRooms& hub, const PlayerProfile& profile) : hub_(hub), profile_(profile) {
  tell(Tell::link_up);
}

void SimulatedLink::send(ByteSpan request) {
  if (up_) hub_.post(requests_, request);
}

std::vector<Bytes> SimulatedLink::take() {
  std::vector<Bytes> due;
  for (; !notices_.empty() && notices_.front().due_ms <= hub_.now_ms_; notices_.pop_front()) {
    bytes_received_ += notices_.front().bytes.size();
    due.push_back(std::move(notices_.front().bytes));
  }
  return due;
}

void SimulatedLink::drop(double seconds) {
  cut(Absence::drop);
  back_at_ms_ = hub_.now_ms_ + seconds * 1000;
}

void SimulatedLink::close() {
  cut(Absence::reload);
  closed_ = true;
}

void SimulatedLink::leave() {
  if (Room* room = hub_.rooms_.room_of(profile_.id)) room->leave(profile_.id);
  close();
}

void SimulatedLink::cut(Absence why) {
  if (!up_) return;
  up_ = false;
  requests_.clear();
  notices_.clear();
  tell(Tell::link_down);
  hub_.rooms_.disconnect(profile_.id, why);
  hub_.post_letters();
}

void SimulatedLink::tell(Tell what) { notices_.push_back({hub_.now_ms_, encode(RoomNotice{.tell = what})}); }

SimulatedRooms::SimulatedRooms(const SimulatedRoomsOptions& options)
    : options_(options), rooms_(options.seed), random_(Random(options.seed).fork("latency")) {
  if (!(options.latency.least >= 0 && options.latency.most >= options.latency.least)) {
    fail("A latency of {} to {} ms is out of order. Give the least first, from 0.", options.latency.least,
         options.latency.most);
  }
}

std::shared_ptr<SimulatedLink> SimulatedRooms::connect(std::string_view name) {
  for (const auto& link : links_) {
    if (link->profile_.id == name) link->close();
  }
  std::erase_if(links_, [](const auto& link) { return link->closed_; });
  return links_.emplace_back(std::make_shared<SimulatedLink>(*this, PlayerProfile{name, name}));
}

void SimulatedRooms::advance(double seconds) {
  const double end = now_ms_ + seconds * 1000;
  const auto next_due = [](const auto& link) {
    return link->requests_.empty() ? std::numeric_limits<double>::infinity() : link->requests_.front().due_ms;
  };
  move_to(now_ms_);
  while (!links_.empty()) {
    SimulatedLink& link = **std::ranges::min_element(links_, {}, next_due);
    if (next_due(&link) > end) break;
    move_to(next_due(&link));
    hear(link.profile_, link.requests_.front().bytes);
    link.requests_.pop_front();
    post_letters();
  }
  move_to(end);
  for (const auto& link : links_) {
    if (link->up_ || link->closed_ || link->back_at_ms_ > end) continue;
    link->up_ = true;
    link->tell(Tell::link_up);
  }
}

void SimulatedRooms::post(std::deque<SimulatedLink::Parcel>& queue, ByteSpan bytes) {
  const Latency& latency = options_.latency;
  const double due = now_ms_ + latency.least + (latency.most - latency.least) * random_.next();
  queue.push_back({queue.empty() ? due : std::max(due, queue.back().due_ms), {bytes.begin(), bytes.end()}});
}

void SimulatedRooms::hear(const PlayerProfile& from, ByteSpan request) {
  std::optional<JoinOptions> options = options_to_join(request);
  if (!options) return rooms_.receive(from, request);
  options->kind = options_.kind.value_or(options->kind);
  if (options_.one_room) {
    const bool needs_name = options->kind == RoomKind::named;
    options->code = room() ? code_ : !needs_name ? "" : options->code.empty() ? "simulated" : options->code;
  }
  rooms_.join(from, *options);
  const Room* joined = rooms_.room_of(from.id);
  if (!room() && joined) code_ = joined->view.options.code;
}

void SimulatedRooms::move_to(double time_ms) {
  now_ms_ = std::max(now_ms_, time_ms);
  rooms_.advance(static_cast<u64>(now_ms_));
  post_letters();
}

void SimulatedRooms::post_letters() {
  for (const RoomLetter& letter : rooms_.take_letters()) {
    for (const auto& link : links_) {
      if (link->up_ && std::ranges::count(letter.to, link->profile_.id) > 0) post(link->notices_, letter.notice.bytes);
    }
  }
}

}  // namespace reprise
