#pragma once

#include <deque>

#include "online/wire.hpp"

namespace reprise::online {

/// A player's connection to a server, which makes itself again whenever it is lost.
class ServerLink final : public RoomLink {
 public:
  ServerLink(std::unique_ptr<Wire> wire, Address server, const Hello& hello);

  /// Everything happens in here. The clock may start anywhere.
  void update(double now_seconds);

  void send(ByteSpan request) override;
  std::vector<Bytes> take() override { return std::exchange(notices_, {}); }

  /// Sends it, and again on each new connection, until it is answered.
  void store(StoreRequest request);
  [[nodiscard]] const std::deque<StoreRequest>& unanswered() const { return requests_; }

  [[nodiscard]] bool is_up() const { return stage_ == Stage::up; }
  [[nodiscard]] const Address& server() const { return current_; }
  /// Why the server, or a room, won't have the player. Empty again once one will.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

  /// What is happening, in words for the player.
  std::function<void(const std::string&)> on_news = [](const std::string&) {};
  std::function<void(const Greeting&)> on_greeting = [](const Greeting&) {};
  std::function<void(const StoreRequest&, const StoreReply&)> on_reply = [](const StoreRequest&, const StoreReply&) {};
  std::function<void(const Entry&)> on_entry = [](const Entry&) {};
  /// With each room that the player gets a new seat in.
  std::function<void(const RoomView&)> on_room = [](const RoomView&) {};

 private:
  enum class Stage : u8 { waiting, opening, greeting, up, refused };

  void hear(Post post, ByteSpan body);
  void hear_greeting(const Greeting& greeting);
  void hear_farewell(const Farewell& farewell);
  void hear_notice(ByteSpan notice);
  void hear_reply(const StoreReply& reply);
  void lose(const std::string& why);
  void hang_up(Stage next);
  void say(const std::string& news);
  void write(Post post, ByteSpan body);
  void turn_away();

  std::unique_ptr<Wire> wire_;
  Hello hello_;
  /// The first is the one that the player gave.
  std::vector<Address> servers_;
  Address current_;
  Stage stage_ = Stage::waiting;
  Unframer unframer_{limits::reply_bytes};
  std::vector<Bytes> notices_;
  std::deque<StoreRequest> requests_;
  bool awaits_reply_ = false;
  double now_ = 0, heard_at_ = 0, pinged_at_ = 0, open_at_ = 0, store_at_ = 0;
  int failures_ = 0;
  Random jitter_;
  std::string refusal_, last_news_;
  u16 welcomed_as_ = 0;
  bool had_seat_ = false;
};

}  // namespace reprise::online
