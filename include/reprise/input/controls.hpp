#pragma once

#include <reprise/input/actions.hpp>

namespace reprise {

/// The hands on the controls. Devices, bots and tests all play through this, and it writes each tick's record.
///
/// A button changes at most once a tick, and changes that come faster wait their turn, so none is lost.
class Controls {
 public:
  explicit Controls(const ActionMap& map);

  /// Holds the button down until it is released.
  void press(Name button, int seat = 0) { hold(button, true, seat); }
  void release(Name button, int seat = 0) { hold(button, false, seat); }
  void hold(Name button, bool down, int seat = 0);
  /// Ends a hold, so that rules see `cancelled` in place of `released`.
  void cancel(Name button, int seat = 0);
  /// Down for one tick and up for the next.
  void tap(Name button, int seat = 0);
  /// As `Input::axis` will give it.
  void set_axis(Name axis2d, Vec2 value, int seat = 0);
  void set_value(Name axis, float value, int seat = 0);
  void set_pointer(Name pointer, Vec2 position, int seat = 0);
  void move_pointer(Name pointer, Vec2 motion, int seat = 0);
  void join(int seat);
  /// Also cancels everything that the seat held.
  void leave(int seat);
  [[nodiscard]] bool joined(int seat) const;
  void release_all();
  /// For a bot: the seat that this machine plays in a rollback game, and otherwise 0.
  [[nodiscard]] int own_seat() const { return own_seat_; }
  void set_own_seat(int seat) { own_seat_ = seat; }

  /// Moves on by one tick. A game's own Controls are called by `Game::gather`; call this on a copy to drive a fork.
  void write(Record& record);

 private:
  friend class Devices;

  /// A switch whose flips reach the record one a tick.
  struct Switch {
    bool shown = false;
    u8 flips = 0;
    /// Any fall among this many of the next flips is a cancel.
    u8 cancelled_flips = 0;

    [[nodiscard]] bool on() const { return shown != (flips % 2 == 1); }
    void set(bool wanted, bool cancels = false);
    /// What the record gets.
    int advance();
  };
  /// Keys work an axis through both switches; a button uses one.
  struct Channel {
    Switch positive;
    Switch negative;
    i32 analog = 0;
    i32 full = 1;
  };

  void let_go(int seat, bool cancels);

  const ActionMap* map_;
  std::vector<Channel> channels_;
  int own_seat_ = 0;
};

}  // namespace reprise
