#include "online/server_platform.hpp"

#include <algorithm>
#include <chrono>

#include "app/flags.hpp"

namespace reprise::online {
namespace {

constexpr u64 board_fresh_ms = 5000;
/// Begins each save, since the server takes an empty value for none.
constexpr std::string_view save_mark = "1";

u64 clock_ms() { return std::chrono::system_clock::now().time_since_epoch() / std::chrono::milliseconds(1); }

}  // namespace

void ServerPlatform::hear_greeting(const Greeting& greeting) {
  profile_ = greeting.profile;
  entries_.clear();
  for (const Entry& entry : greeting.entries) hear_entry(entry);
  for (const StoreRequest& request : link_->unanswered()) {
    if (request.verb == StoreVerb::put) hear_entry({request.key, request.value});
  }
  for (const auto& [total, amount] : std::exchange(early_amounts_, {})) add_to_total(total, amount);
}

void ServerPlatform::hear_entry(const Entry& entry) {
  const Bytes& value = entry.value.bytes;
  entries_.erase(std::string(entry.key.view()));
  if (!value.empty()) entries_.emplace(entry.key.view(), std::string(value.begin(), value.end()));
}

void ServerPlatform::hear_reply(const StoreRequest& request, const StoreReply& reply) {
  if (request.verb != StoreVerb::put && reply.error.empty()) boards_[std::string(request.key.view())].rows = reply.rows;
}

void ServerPlatform::put(const std::string& key, std::string_view value) {
  const Entry entry{key, {{value.begin(), value.end()}}};
  link_->store({StoreVerb::put, entry.key, entry.value});
  hear_entry(entry);
}

std::vector<std::string> ServerPlatform::names_under(std::string_view prefix) const {
  std::vector<std::string> found;
  for (const auto& [key, value] : entries_) {
    if (key.starts_with(prefix)) found.push_back(key.substr(prefix.size()));
  }
  return found;
}

int ServerPlatform::number_at(const std::string& key) const {
  return entries_.contains(key) ? detail::number_in<int>(entries_.at(key)).value_or(0) : 0;
}

/// Its value is how many came before it.
void ServerPlatform::award(const RoomKey& badge) {
  const std::string key = fmt::format("badge/{}", badge.view());
  if (!entries_.contains(key)) put(key, std::to_string(names_under("badge/").size()));
}

std::vector<RoomKey> ServerPlatform::badges() const {
  std::multimap<int, std::string> in_order;
  for (const std::string& name : names_under("badge/")) in_order.emplace(number_at("badge/" + name), name);
  std::vector<RoomKey> found;
  for (const auto& [place, name] : in_order) found.emplace_back(name.substr(0, 31));
  return found;
}

void ServerPlatform::submit(const RoomKey& board, int score) {
  link_->store({StoreVerb::submit, board.view(), {}, score});
}

std::vector<BoardRow> ServerPlatform::leaderboard(const RoomKey& board) const {
  Board& known = boards_[std::string(board.view())];
  if (clock_ms() - known.asked_at_ms > board_fresh_ms) {
    known.asked_at_ms = clock_ms();
    link_->store({StoreVerb::board, board.view()});
  }
  return known.rows;
}

int ServerPlatform::add_to_total(const RoomKey& total, int amount) {
  if (profile_.id.empty()) {
    early_amounts_.emplace_back(total, amount);
    return amount;
  }
  const std::string key = fmt::format("total/{}", total.view());
  const int sum = static_cast<int>(std::clamp<i64>(i64{number_at(key)} + amount, -2'000'000'000, 2'000'000'000));
  if (amount != 0) put(key, std::to_string(sum));
  return sum;
}

std::optional<int> ServerPlatform::rating() const {
  const std::string key(rating_key);
  return entries_.contains(key) ? std::optional(number_at(key)) : std::nullopt;
}

bool ServerPlatform::is_stored() const {
  return early_amounts_.empty() && std::ranges::all_of(link_->unanswered(), [](const StoreRequest& each) {
           return each.verb == StoreVerb::board;
         });
}

std::optional<std::string> ServerPlatform::read(const std::string& name) const {
  const auto found = entries_.find("save/" + name);
  return found == entries_.end() ? std::nullopt : std::optional(found->second.substr(save_mark.size()));
}

void ServerPlatform::write(const std::string& name, std::string_view text) {
  const std::string key = "save/" + name;
  if (key.size() > 127 || key.find('\0') != std::string::npos)
    throw BadInput("That name is too long for the server. Use up to 122 bytes.");
  Quota quota(key, save_mark.size() + text.size());
  for (const auto& [other, value] : entries_) quota.count(other, value.size());
  if (const std::string refusal = quota.refusal(); !refusal.empty()) throw BadInput(refusal);
  put(key, std::string(save_mark).append(text));
}

u64 ServerPlatform::now_milliseconds() { return clock_ms(); }

}  // namespace reprise::online
