#pragma once

#include <map>

#include "online/server_link.hpp"

namespace reprise::online {

/// A copy of what the server keeps for the player. A change shows here at once, and is sent until it is acknowledged.
class ServerPlatform final : public Platform, Storage {
 public:
  ServerPlatform(std::shared_ptr<ServerLink> link, Preferences& settings)
      : link_(std::move(link)), settings_(settings) {}

  void hear_greeting(const Greeting& greeting);
  void hear_entry(const Entry& entry);
  void hear_reply(const StoreRequest& request, const StoreReply& reply);

  [[nodiscard]] PlayerProfile player() const override { return profile_; }
  Storage& saves() override { return *this; }
  Preferences& settings() override { return settings_; }
  void award(const RoomKey& badge) override;
  [[nodiscard]] std::vector<RoomKey> badges() const override;
  void submit(const RoomKey& board, int score) override;
  [[nodiscard]] std::vector<BoardRow> leaderboard(const RoomKey& board) const override;
  int add_to_total(const RoomKey& total, int amount) override;
  [[nodiscard]] std::optional<int> rating() const override;
  [[nodiscard]] bool is_stored() const override;

 private:
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  [[nodiscard]] std::vector<std::string> names() const override { return names_under("save/"); }
  void write(const std::string& name, std::string_view text) override;
  void remove(const std::string& name) override { put("save/" + name, {}); }
  u64 now_milliseconds() override;

  void put(const std::string& key, std::string_view value);
  [[nodiscard]] std::vector<std::string> names_under(std::string_view prefix) const;
  [[nodiscard]] int number_at(const std::string& key) const;

  struct Board {
    std::vector<BoardRow> rows;
    u64 asked_at_ms = 0;
  };

  std::shared_ptr<ServerLink> link_;
  Preferences& settings_;
  PlayerProfile profile_;
  std::map<std::string, std::string> entries_;
  /// Added before the server had said what the totals are.
  std::vector<std::pair<RoomKey, int>> early_amounts_;
  mutable std::map<std::string, Board, std::less<>> boards_;
};

}  // namespace reprise::online
