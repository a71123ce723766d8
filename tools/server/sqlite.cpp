#include <sqlite3.h>

#include "server/store.hpp"

namespace reprise::server {
namespace {

constexpr int data_version = 1;

/// Texts are bound as blobs, so that every byte of a name is only ever data.
class Statement {
 public:
  template <class... Values>
  Statement(sqlite3* database, const char* sql, const Values&... values) : database_(database) {
    sqlite3_stmt* made = nullptr;
    check(sqlite3_prepare_v2(database, sql, -1, &made, nullptr));
    statement_.reset(made);
    [[maybe_unused]] int place = 0;
    (bind(++place, values), ...);
  }

  /// False after the last row.
  bool step() {
    const int result = sqlite3_step(statement_.get());
    if (result != SQLITE_ROW && result != SQLITE_DONE) check(result);
    return result == SQLITE_ROW;
  }
  [[nodiscard]] std::string_view text(int column) const {
    const void* data = sqlite3_column_blob(statement_.get(), column);
    return {data ? static_cast<const char*>(data) : "",
            static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
  }
  [[nodiscard]] int number(int column) const { return sqlite3_column_int(statement_.get(), column); }

 private:
  void bind(int place, std::string_view text) {
    check(sqlite3_bind_blob64(statement_.get(), place, text.empty() ? "" : text.data(), text.size(), SQLITE_TRANSIENT));
  }
  void bind(int place, int number) { check(sqlite3_bind_int(statement_.get(), place, number)); }
  void check(int result) const {
    if (result != SQLITE_OK) fail("SQLite says: {}.", sqlite3_errmsg(database_));
  }

  sqlite3* database_;
  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, sqlite3_finalize};
};

class SqliteStore final : public Store {
 public:
  explicit SqliteStore(const std::filesystem::path& file) {
    sqlite3* opened = nullptr;
    const int result = sqlite3_open(file.c_str(), &opened);
    database_.reset(opened);
    if (result != SQLITE_OK) fail("SQLite says: {}.", sqlite3_errstr(result));
    sqlite3_busy_timeout(opened, 2000);
    if (Statement version(opened, "PRAGMA user_version"); version.step() && version.number(0) > data_version) {
      fail("It is from a newer reprise-server.");
    }
    run("PRAGMA journal_mode = WAL");
    run("PRAGMA synchronous = FULL");
    run("CREATE TABLE IF NOT EXISTS entries (game BLOB, player BLOB, key BLOB, value BLOB, PRIMARY KEY (game, player, "
        "key))");
    run("CREATE TABLE IF NOT EXISTS scores (game BLOB, board BLOB, player BLOB, name BLOB, score INTEGER, PRIMARY KEY "
        "(game, board, player))");
    run("CREATE INDEX IF NOT EXISTS ranking ON scores (game, board, score, player)");
    run(fmt::format("PRAGMA user_version = {}", data_version).c_str());
  }

  std::vector<Entry> entries(std::string_view game, const PlayerId& player) override {
    std::vector<Entry> found;
    for (Statement rows(database_.get(), "SELECT key, value FROM entries WHERE game = ? AND player = ?", game,
                        player.view());
         rows.step();) {
      const std::string_view value = rows.text(1);
      found.push_back({rows.text(0), {{value.begin(), value.end()}}});
    }
    return found;
  }

  void put(std::string_view game, const PlayerId& player, const Entry& entry) override {
    const std::string value(entry.value.bytes.begin(), entry.value.bytes.end());
    if (value.empty())
      return run("DELETE FROM entries WHERE game = ? AND player = ? AND key = ?", game, player.view(),
                 entry.key.view());
    run("INSERT OR REPLACE INTO entries VALUES (?, ?, ?, ?)", game, player.view(), entry.key.view(), value);
  }

  void submit(std::string_view game, std::string_view board, const BoardRow& row, Keep keep) override {
    run("INSERT INTO scores VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET name = excluded.name, score = iif(?, "
        "max(score, excluded.score), excluded.score)",
        game, board, row.player.id.view(), row.player.name.view(), row.score, static_cast<int>(keep == Keep::highest));
  }

  std::vector<BoardRow> board(std::string_view game, std::string_view board) override {
    std::vector<BoardRow> found;
    Statement rows(
        database_.get(),
        "SELECT player, name, score FROM scores WHERE game = ? AND board = ? ORDER BY score DESC, player DESC LIMIT ?",
        game, board, static_cast<int>(online::limits::board_rows));
    while (rows.step()) found.push_back({{rows.text(0), rows.text(1)}, rows.number(2)});
    return found;
  }

 private:
  template <class... Values>
  void run(const char* sql, const Values&... values) {
    for (Statement statement(database_.get(), sql, values...); statement.step();) {
    }
  }

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> database_{nullptr, sqlite3_close};
};

}  // namespace

std::unique_ptr<Store> open_sqlite(const std::filesystem::path& file) {
  try {
    if (file.has_parent_path()) std::filesystem::create_directories(file.parent_path());
    return std::make_unique<SqliteStore>(file);
  } catch (const std::exception& error) {
    throw BadInput(fmt::format("{} can't be used, and is left as it is. {} Give --data-dir another folder.",
                               file.string(), error.what()));
  }
}

}  // namespace reprise::server
