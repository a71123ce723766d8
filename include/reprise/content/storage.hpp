#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <reprise/core/game.hpp>

namespace reprise {

/// Named texts that outlast a game. A call that fails throws BadInput, with the cause.
class Storage {
 public:
  /// Of one text.
  static constexpr std::size_t size_limit = std::size_t{16} << 20;

  virtual ~Storage() = default;

  /// Nothing, when there is no such text.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name) const = 0;
  [[nodiscard]] virtual std::vector<std::string> names() const = 0;
  /// Whole or not at all. Call this and `remove` from a job.
  virtual void write(const std::string& name, std::string_view text) = 0;
  virtual void remove(const std::string& name) = 0;
  /// Since 1970.
  virtual u64 now_milliseconds() = 0;

  /// Runs jobs in order, perhaps on another thread, with no other copy of the game writing meanwhile.
  virtual void queue(const std::function<void()>& job) { job(); }
  /// Returns once every job has run.
  virtual void wait() {}
};

/// Give the same one to a second game, and that is the next launch.
class MemoryStorage : public Storage {
 public:
  [[nodiscard]] std::optional<std::string> read(const std::string& name) const override;
  [[nodiscard]] std::vector<std::string> names() const override;
  void write(const std::string& name, std::string_view text) override { texts[name] = text; }
  void remove(const std::string& name) override { texts.erase(name); }
  /// It counts its calls, so that no test depends on a clock.
  u64 now_milliseconds() override { return ++clock_; }

  std::map<std::string, std::string> texts;

 private:
  u64 clock_ = 0;
};

/// Where a host and the `save` module meet, so that neither links the other.
struct SavePlace {
  /// Begins the key of each setting that holds a starting save.
  static constexpr std::string_view setting_prefix = "save.";

  std::shared_ptr<Storage> storage = std::make_shared<MemoryStorage>();
  /// If set, kept services are read from here instead, and never written: a replay at the player's own volume.
  std::shared_ptr<const Storage> borrowed;
  /// Rules get only the saves in the game's settings, and nothing is written.
  bool replaying = false;

  /// Set once the saves have been read from `storage`.
  bool started = false;
  /// The saves that the game began with, which a replay keeps among its settings.
  std::vector<Setting> starting;
  /// Writes all that is waiting, and returns when it has. The game's destructor calls it too.
  std::function<void()> close = [] {};
};

/// The game's service, made on first use.
SavePlace& save_place_of(Game& game);

/// Call it before the game starts. Without it, a game has an empty MemoryStorage of its own.
void use_storage(Game& game, std::shared_ptr<Storage> storage);

}  // namespace reprise
