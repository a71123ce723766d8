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
  const auto keep = [this](const StoreKey& key, const Bytes& value) {
    entries_.erase(std::string(key.view()));
    if (!value.empty()) entries_.emplace(key.view(), std::string(value.begin(), value.end()));
  };
  for (const Entry& entry : greeting.entries) keep(entry.key, entry.value.bytes);
  for (const StoreRequest& request : link_->unanswered()) {
    if (request.verb == StoreVerb::put) keep(request.key, request.value.bytes);
  }
  for (const auto& [total, amount] : std::exchange(early_amounts_, {})) add_to_total(total, amount);
}

void ServerPlatform::hear_reply(const StoreRequest& request, const StoreReply& reply) {
  if (request.verb != StoreVerb::put && reply.error.empty()) boards_[std::string(request.key.view())].rows = reply.rows;
}

void ServerPlatform::put(const std::string& key, std::string value) {
  link_->store({StoreVerb::put, key, {{value.begin(), value.end()}}});
  entries_.erase(key);
  if (!value.empty()) entries_.emplace(key, std::move(value));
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
  std::size_t bytes = key.size() + text.size() + save_mark.size();
  for (const auto& [other, value] : entries_) bytes += other == key ? 0 : other.size() + value.size();
  if (text.size() >= limits::value_bytes || bytes > limits::stored_bytes ||
      (!entries_.contains(key) && entries_.size() >= limits::stored_keys)) {
    throw BadInput(
        fmt::format("The server keeps {} saves for a player, of {} bytes each and {} in all. Remove one first.",
                    limits::stored_keys, limits::value_bytes, limits::stored_bytes));
  }
  put(key, std::string(save_mark).append(text));
}

u64 ServerPlatform::now_milliseconds() { return clock_ms(); }

}  // namespace reprise::online
