#pragma once

#include <vector>

#include <reprise/core/schema.hpp>

namespace reprise {
namespace detail {

struct Cursor {
  u64 reader = 0;
  u64 next = 0;
};

/// Where the reader stands, adding it if it is new.
u64& cursor_of(std::vector<Cursor>& cursors, u64 reader);

/// The events of one type that are in flight. It is a resource, so snapshots and hashes hold it like any other.
template <class Event>
struct Channel {
  std::vector<Event> events;
  /// How many came before `events[0]`.
  u64 dropped = 0;
  /// How many of `events` are from the last step.
  u32 older = 0;
  std::vector<Cursor> cursors;

  void end_step() {
    events.erase(events.begin(), events.begin() + (older < events.size() ? older : events.size()));
    dropped += older;
    older = static_cast<u32>(events.size());
  }
};

template <class Event>
void describe(Schema<Channel<Event>>& schema) {
  schema.name("Events_" + type_of<Event>().name);
}

}  // namespace detail

extern template const Type& type_of<std::vector<detail::Cursor>>();

/// A system's parameter: the events that have come since its last run, each given to it once. An event lasts for the
/// step it is emitted in and the next. A presentation system gets the simulation's events through the outbox, so it
/// misses none when a frame runs several steps, and hears none while the game seeks.
template <class Event>
class Reader {
 public:
  /// Gives copies, so the loop's body may emit more of the same.
  struct Iterator {
    const std::vector<Event>* events;
    std::size_t at;

    Event operator*() const { return (*events)[at]; }
    void operator++() { ++at; }
    bool operator==(const Iterator&) const = default;
  };

  Reader(detail::Channel<Event>& channel, u64 reader) : events_(&channel.events), end_(channel.events.size()) {
    u64& next = cursor_of(channel.cursors, reader);
    const u64 seen = next > channel.dropped ? next - channel.dropped : 0;
    begin_ = seen < end_ ? static_cast<std::size_t>(seen) : end_;
    next = channel.dropped + end_;
  }

  [[nodiscard]] Iterator begin() const { return {events_, begin_}; }
  [[nodiscard]] Iterator end() const { return {events_, end_}; }
  [[nodiscard]] int size() const { return static_cast<int>(end_ - begin_); }
  [[nodiscard]] bool empty() const { return begin_ == end_; }

 private:
  const std::vector<Event>* events_;
  std::size_t begin_;
  std::size_t end_;
};

}  // namespace reprise
