#pragma once

#include <filesystem>

#include "online/protocol.hpp"

namespace reprise::server {

using online::Entry;

/// Which of a player's scores a board holds.
enum class Keep : u8 { highest, latest };

/// Where players' data is kept. A call that returns has made its change last. One that can't throws an Error.
class Store {
 public:
  virtual ~Store() = default;

  virtual std::vector<Entry> entries(std::string_view game, const PlayerId& player) = 0;
  /// An empty value erases it.
  virtual void put(std::string_view game, const PlayerId& player, const Entry& entry) = 0;
  virtual void submit(std::string_view game, std::string_view board, const BoardRow& row, Keep keep) = 0;
  /// The best `limits::board_rows`, the best first.
  virtual std::vector<BoardRow> board(std::string_view game, std::string_view board) = 0;
};

/// Throws BadInput when the file can't be used.
std::unique_ptr<Store> open_sqlite(const std::filesystem::path& file);

/// Carries it out, within the player's limits.
online::StoreReply answer(Store& store, std::string_view game, const PlayerProfile& player,
                          const online::StoreRequest& request);

}  // namespace reprise::server
