#pragma once

// Messages between peers, each a struct. An Entity in one is the same entity wherever it arrives, or nobody once that
// is gone. What has changed in the sender's world arrives first, but for updates that wait for the budget.

#include <reprise/net/detail/kinds.hpp>
#include <reprise/net/state.hpp>

namespace reprise {

enum class Audience : u8 { host, others, all };

/// Asked on arrival, after the schema's ranges. False refuses the message.
template <class T>
using MessageCheck = std::function<bool(const World& world, u16 from, const T& message)>;

template <class T>
struct CallOptions {
  Audience to = Audience::host;
  /// How often a second a player may send it. The host has no limit.
  float rate = 20;
  /// Only the host may send it.
  bool host_only = false;
  MessageCheck<T> check;
};

template <class T>
struct EventOptions {
  /// Otherwise only the host may announce it.
  bool from_anyone = false;
  float rate = 20;
  MessageCheck<T> check;
};

template <class T>
struct ClaimOptions {
  /// Claims with one key contest one thing. Left out, equal claims do.
  std::function<u64(const T&)> key;
  /// How long the host waits for rivals to the first.
  float window_seconds = 0.1f;
  float rate = 20;
  MessageCheck<T> check;
};

/// An event: a call has arrived, or, on the host, a claim has won.
template <class T>
struct Call {
  static void describe(Schema<Call>& schema) { schema.name("Call_" + type_of<T>().name); }

  u16 from = 0;
  T message;
};

/// A claim that names an entity which is gone has `lost`. One with no answer in 5 seconds has `timed_out`.
enum class ClaimResult : u8 { won, lost, rejected, timed_out };

/// An event on the peer that claimed.
template <class T>
struct Settled {
  static void describe(Schema<Settled>& schema) { schema.name("Settled_" + type_of<T>().name); }

  T message;
  ClaimResult result = ClaimResult::lost;
};

namespace detail {

template <class T>
auto erased_check(const MessageCheck<T>& check) {
  return [check](const World& world, u16 from, const void* message) {
    return !check || check(world, from, *static_cast<const T*>(message));
  };
}

template <class T>
MessageKind message_kind(MessageStyle style, const CallOptions<T>& options) {
  return {
      &type_of<T>(),
      style,
      options.to,
      options.rate,
      options.host_only,
      erased_check(options.check),
      [](World& world, u16 from, const void* message) { world.emit(Call<T>{from, *static_cast<const T*>(message)}); }};
}

}  // namespace detail

/// Read it with `Reader<Call<T>>`. A T that is sent as a command, as a menu does, is called too.
template <class T>
void add_call(Game& game, const CallOptions<T>& options = {}) {
  detail::add_message(game, detail::message_kind(detail::MessageStyle::call, options));
}
/// It arrives once at most: a call is lost with the connection that carries it.
template <class T>
void call(World& world, const T& message) {
  detail::send_message(world, detail::MessageStyle::call, type_of<T>(), &message);
}

/// Read it with `Reader<T>`, in any stage.
template <class T>
void add_event(Game& game, const EventOptions<T>& options = {}) {
  detail::MessageKind kind{&type_of<T>(), detail::MessageStyle::event, Audience::all,
                           options.rate,  !options.from_anyone,        detail::erased_check(options.check)};
  kind.deliver = [](World& world, u16, const void* event) { world.emit(*static_cast<const T*>(event)); };
  detail::add_message(game, std::move(kind));
}
/// Emits it here at once, and once on every other peer that is connected.
template <class T>
void announce(World& world, const T& event) {
  detail::send_message(world, detail::MessageStyle::event, type_of<T>(), &event);
}

/// The host reads the winner with `Reader<Call<T>>`, and each claimant its result with `Reader<Settled<T>>`.
template <class T>
void add_claim(Game& game, const ClaimOptions<T>& options = {}) {
  auto kind = detail::message_kind<T>(detail::MessageStyle::claim, {.rate = options.rate, .check = options.check});
  kind.window_seconds = options.window_seconds;
  kind.key = [key = options.key](const void* message) {
    return key ? key(*static_cast<const T*>(message)) : hash_of(*static_cast<const T*>(message));
  };
  kind.settle = [](World& world, const void* message, ClaimResult result) {
    world.emit(Settled<T>{*static_cast<const T*>(message), result});
  };
  detail::add_message(game, std::move(kind));
}
/// The first to reach the room wins. It is sent again to a new host, and does nothing while an equal one waits.
template <class T>
void claim(World& world, const T& message) {
  detail::send_message(world, detail::MessageStyle::claim, type_of<T>(), &message);
}

}  // namespace reprise
