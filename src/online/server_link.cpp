#include "online/server_link.hpp"

#include <algorithm>

namespace reprise::online {
namespace {

constexpr u8 most_hops = 4;
/// The server takes twenty a second.
constexpr double store_again_seconds = 0.06;
constexpr std::size_t most_unanswered = 1000;

}  // namespace

ServerLink::ServerLink(std::unique_ptr<Wire> wire, Address server, const Hello& hello)
    : wire_(std::move(wire)), hello_(hello), servers_{server}, current_(std::move(server)) {}

void ServerLink::update(double now_seconds) {
  now_ = now_seconds;
  if (stage_ == Stage::waiting && now_ >= open_at_) {
    wire_->open(current_);
    unframer_.clear();
    stage_ = Stage::opening;
    heard_at_ = now_;
  }
  if (stage_ == Stage::waiting || stage_ == Stage::refused) return;

  Bytes bytes;
  const WireState state = wire_->read(bytes);
  if (!bytes.empty()) heard_at_ = now_;
  if (stage_ == Stage::opening && state == WireState::open) {
    Bytes body = encode(hello_);
    body.insert(body.begin(), protocol_version);
    write(Post::hello, body);
    stage_ = Stage::greeting;
    pinged_at_ = now_;
  }
  const auto is_on = [this] { return stage_ != Stage::waiting && stage_ != Stage::refused; };
  try {
    if (!unframer_.add(bytes, [&](Post post, ByteSpan body) { return hear(post, body), is_on(); }))
      fail("It is too long.");
  } catch (const Error&) {
    return hear_farewell(
        {fmt::format("{} doesn't speak as a Reprise server does. Check the address.", current_.text()), true});
  }
  if (!is_on()) return;
  if (state == WireState::closed || now_ > heard_at_ + limits::silence_seconds) {
    const std::string cause = state == WireState::closed ? wire_->failure() : "";
    return lose(is_up() ? "The connection to the server was lost. Reconnecting."
                        : fmt::format("The server at {} can't be reached{}. Trying again.", servers_[0].text(),
                                      cause.empty() ? "" : " (" + cause + ")"));
  }
  if (stage_ != Stage::opening && now_ >= pinged_at_ + limits::ping_seconds) {
    pinged_at_ = now_;
    write(Post::ping, {});
  }
  if (!is_up() || requests_.empty() || now_ < store_at_ || std::exchange(awaits_reply_, true)) return;
  store_at_ = now_ + store_again_seconds;
  write(Post::store, encode(requests_.front()));
}

void ServerLink::hear(Post post, ByteSpan body) {
  if (post == Post::farewell) return hear_farewell(decode<Farewell>(body));
  if (post == Post::hello && stage_ == Stage::greeting) return hear_greeting(decode<Greeting>(body));
  if (!is_up()) fail("It came before the greeting.");
  if (post == Post::room) hear_notice(body);
  if (post == Post::entry) on_entry(decode<Entry>(body));
  if (post == Post::store && std::exchange(awaits_reply_, false)) hear_reply(decode<StoreReply>(body));
}

void ServerLink::hear_greeting(const Greeting& greeting) {
  hello_.token = greeting.token;
  jitter_ = Random(hash_of(greeting.profile.id));
  servers_.resize(1);
  for (const auto& url : greeting.others) {
    Address other = Address::parse(url);
    if ((other.tls || !servers_[0].tls) && other.text() != servers_[0].text()) servers_.push_back(std::move(other));
  }
  stage_ = Stage::up;
  notices_.push_back(encode(RoomNotice{.tell = Tell::link_up}));
  on_greeting(greeting);
}

void ServerLink::hear_farewell(const Farewell& farewell) {
  if (farewell.for_good) {
    // The link is left up as far as the game knows, so that its asking to join again arrives here.
    if (!is_up()) notices_.push_back(encode(RoomNotice{.tell = Tell::link_up}));
    stage_ = Stage::refused;
    hang_up(Stage::refused);
    open_at_ = now_ + 2;
    refusal_ = farewell.why;
    return turn_away();
  }
  if (farewell.go_to.empty() || hello_.hops >= most_hops) return lose(farewell.why);
  const Address next = Address::parse(farewell.go_to);
  if (servers_[0].tls && !next.tls)
    return hear_farewell({"The server sent this player on to one without TLS. Its --advertise needs wss.", true});
  current_ = next;
  ++hello_.hops;
  hang_up(Stage::waiting);
}

void ServerLink::hear_notice(ByteSpan notice) {
  notices_.emplace_back(notice.begin(), notice.end());
  const auto tell = static_cast<Tell>(notice.empty() ? 0 : notice[0]);
  if (tell == Tell::turned_away) {
    const Bytes why = decode<RoomNotice>(notice).data.bytes;
    refusal_.assign(why.begin(), why.end());
    say(refusal_);
  }
  if (tell == Tell::welcome) welcomed_as_ = decode<RoomNotice>(notice).player;
  if (tell != Tell::view || welcomed_as_ == 0) return;
  const auto view = decode<RoomView>(decode<RoomNotice>(notice).data.bytes);
  const RoomPlayer* me = view.find(std::exchange(welcomed_as_, 0));
  const bool is_new = !had_seat_ || !me || me->visit == 1;
  if (had_seat_ && failures_ > 0)
    say(is_new ? "Connected again, but your place in the room was lost." : "Connected again.");
  if (is_new) on_room(view);
  had_seat_ = true;
  failures_ = hello_.hops = 0;
  refusal_.clear();
  last_news_.clear();
}

void ServerLink::hear_reply(const StoreReply& reply) {
  if (reply.try_again) {
    store_at_ = now_ + 1;
    return;
  }
  const StoreRequest request = std::move(requests_.front());
  requests_.pop_front();
  if (!reply.error.empty()) say(reply.error);
  on_reply(request, reply);
}

/// The first try is at the same server, and later ones go round all that it has named, less and less often.
void ServerLink::lose(const std::string& why) {
  if (!is_up() || failures_ > 0) current_ = servers_[failures_ % servers_.size()];
  if (failures_ == 0) say(why);
  hang_up(Stage::waiting);
  hello_.hops = 0;
  const int rounds = std::min(failures_++ / static_cast<int>(servers_.size()), 5);
  open_at_ = now_ + std::min(3.0, 0.12 * (1 << rounds)) * jitter_.between(0.7f, 1.3f);
}

void ServerLink::hang_up(Stage next) {
  if (std::exchange(stage_, next) == Stage::up) notices_.push_back(encode(RoomNotice{.tell = Tell::link_down}));
  wire_->close();
  awaits_reply_ = false;
  open_at_ = now_;
}

void ServerLink::say(const std::string& news) {
  if (std::exchange(last_news_, news) != news) on_news(news);
}

void ServerLink::turn_away() {
  say(refusal_);
  notices_.push_back(
      encode(RoomNotice{.tell = Tell::turned_away, .key = "for good", .data = {{refusal_.begin(), refusal_.end()}}}));
}

void ServerLink::write(Post post, ByteSpan body) {
  Bytes message;
  append_message(message, post, body);
  wire_->write(message);
}

void ServerLink::send(ByteSpan request) {
  if (is_up()) return write(Post::room, request);
  if (stage_ != Stage::refused || request.empty() || request[0] != static_cast<u8>(Ask::join)) return;
  // A join that follows at once is the game's own, and only a later one the player's.
  if (now_ < open_at_) return turn_away();
  stage_ = Stage::waiting;
  last_news_.clear();
}

void ServerLink::store(StoreRequest request) {
  const auto waiting = requests_.begin() + (awaits_reply_ ? 1 : 0);
  const auto same = std::find_if(waiting, requests_.end(), [&](const StoreRequest& each) {
    return each.verb == request.verb && each.key == request.key;
  });
  if (same != requests_.end()) {
    request.score = std::max(request.score, same->score);
    *same = std::move(request);
  } else if (requests_.size() < most_unanswered) {
    requests_.push_back(std::move(request));
  }
}

}  // namespace reprise::online
