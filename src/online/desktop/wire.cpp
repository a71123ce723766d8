#include "online/wire.hpp"

#include <condition_variable>
#include <mutex>
#include <thread>

#include "websocket/sockets.hpp"

namespace reprise::online {
namespace {

/// It has a thread of its own, since looking a name up would stop the game.
class ThreadedWire final : public Wire {
 public:
  ~ThreadedWire() override {
    change([this] { quitting_ = true; });
    thread_.join();
  }

  void open(const Address& address) override { restart(address); }
  void close() override { restart({}); }
  void write(ByteSpan bytes) override {
    change([&] { outgoing_.insert(outgoing_.end(), bytes.begin(), bytes.end()); });
  }
  WireState read(Bytes& bytes) override {
    const std::scoped_lock lock(mutex_);
    bytes.insert(bytes.end(), incoming_.begin(), incoming_.end());
    incoming_.clear();
    return state_;
  }
  std::string failure() override {
    const std::scoped_lock lock(mutex_);
    return failure_;
  }

 private:
  /// A game that has stopped reading must not fill the memory.
  static constexpr std::size_t most_unread_bytes = 16'000'000;

  void change(const std::function<void()>& edit) {
    const std::scoped_lock lock(mutex_);
    edit();
    changed_.notify_one();
    if (loop_) loop_->wake();
  }

  void restart(const std::optional<Address>& address) {
    change([&] {
      ++turn_;
      wanted_ = address;
      state_ = address ? WireState::opening : WireState::closed;
      incoming_.clear();
      outgoing_.clear();
      failure_.clear();
    });
  }

  void run() {
    for (std::unique_lock lock(mutex_);;) {
      changed_.wait(lock, [this] { return quitting_ || wanted_; });
      if (quitting_ || !wanted_) return;
      const Address address = std::exchange(wanted_, {}).value_or(Address{});
      const u64 turn = turn_;
      lock.unlock();
      std::string failure;
      try {
        failure = carry(address, turn);
      } catch (const Error& error) {
        failure = error.what();
      }
      lock.lock();
      if (turn != turn_) continue;
      state_ = WireState::closed;
      failure_ = failure;
    }
  }

  /// One connection, from its start to its end. Returns why it never opened.
  std::string carry(const Address& address, u64 turn) {
    websocket::Socket* socket = nullptr;
    std::optional<std::string> ending;
    const auto opened = [&](websocket::Socket& made) { socket = &made; };
    const auto received = [&](websocket::Socket& from, ByteSpan bytes) {
      const std::scoped_lock lock(mutex_);
      if (turn == turn_) incoming_.insert(incoming_.end(), bytes.begin(), bytes.end());
      if (incoming_.size() > most_unread_bytes) from.abort();
    };
    const auto closed = [&](websocket::Socket& gone) { ending = gone.failure; };
    websocket::Loop loop({.tls = address.tls}, {opened, received, closed});
    loop.dial(address.host, address.port, address.path, address.tls);
    for (; !ending; loop.serve(1000)) {
      const std::scoped_lock lock(mutex_);
      loop_ = &loop;
      if (!socket && (quitting_ || turn != turn_)) break;
      if (socket && turn == turn_) {
        state_ = WireState::open;
        if (!outgoing_.empty()) socket->write(std::exchange(outgoing_, {}));
      }
      if (socket && quitting_) socket->close();
      if (socket && turn != turn_) socket->abort();
    }
    const std::scoped_lock lock(mutex_);
    loop_ = nullptr;
    return ending.value_or("");
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<Address> wanted_;
  /// Counts the connections that have been asked for.
  u64 turn_ = 0;
  WireState state_ = WireState::closed;
  Bytes incoming_, outgoing_;
  std::string failure_;
  websocket::Loop* loop_ = nullptr;
  bool quitting_ = false;
  std::thread thread_{[this] { run(); }};
};

}  // namespace

std::unique_ptr<Wire> make_wire() { return std::make_unique<ThreadedWire>(); }
std::string page_address() { return {}; }

std::string offer_invite(const Address& server, std::string_view code, bool rollback) {
  return fmt::format("You are in room {0}. Its invite link: {1}?room={0}{2}", code, server.page(),
                     rollback ? "&rollback" : "");
}

bool wait_a_moment() {
  std::this_thread::sleep_for(std::chrono::milliseconds(10));
  return true;
}

}  // namespace reprise::online
