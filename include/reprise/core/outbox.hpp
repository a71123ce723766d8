#pragma once

#include <functional>
#include <vector>

#include <reprise/core/type.hpp>

namespace reprise {

enum class Delivery : u8 {
  /// At the end of the tick, as a sound should be. Running the tick again doesn't repeat it.
  at_once,
  /// When the tick can no longer be undone, and never in a replay, as a save should be.
  confirmed,
};

/// How effects leave the simulation. Rules call `World::post`; `Game::on` says what happens then.
class Outbox {
 public:
  /// How far back a restore can go and still not repeat an effect.
  static constexpr u64 memory_ticks = 600;

  /// While one exists, effects are dropped: for seeking, verifying and exploring.
  class [[nodiscard]] Mute {
   public:
    explicit Mute(Outbox& outbox) : outbox_(outbox) { ++outbox.mutes_; }
    Mute(const Mute&) = delete;
    Mute& operator=(const Mute&) = delete;
    ~Mute() { --outbox_.mutes_; }

   private:
    Outbox& outbox_;
  };
  Mute mute() { return Mute(*this); }

  /// In a replay, confirmed effects are dropped.
  void set_replaying(bool replaying) { replaying_ = replaying; }

  /// Ticks count as confirmed as they end, until this is first called. From then on, only those up to `tick` do,
  /// and their effects leave as the next tick ends.
  void confirm(u64 tick);

  /// Lets ticks that run again repeat their effects: for a rewind that the player should hear.
  void forget();

 private:
  friend class Game;
  friend class World;
  friend class SystemContext;

  struct Listener {
    u64 address;
    std::function<void(ByteSpan)> receive;
  };
  struct Letter {
    u64 tick;
    u64 address;
    Delivery delivery;
    Bytes contents;

    [[nodiscard]] u64 digest() const;
  };
  struct Receipt {
    u64 tick;
    u64 digest;
  };

  [[nodiscard]] bool listening(u64 address) const;
  void post(u64 address, const Type& type, const void* value, Delivery delivery, u64 tick);
  /// Hands over what is due now that `tick` has ended.
  void deliver(u64 tick);
  void drop_repeats(u64 tick);
  /// Drops the waiting effects of the ticks after `tick`.
  void rewind(u64 tick);

  std::vector<Listener> listeners_;
  std::vector<Letter> letters_;
  std::vector<Bytes> spare_contents_;
  std::vector<Receipt> receipts_;
  u64 latest_ = 0;
  u64 confirmed_ = 0;
  bool confirms_itself_ = true;
  bool replaying_ = false;
  int mutes_ = 0;
};

}  // namespace reprise
