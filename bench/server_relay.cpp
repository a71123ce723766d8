// A server's cost for each message that it relays, with real sockets on loopback. It runs in a process of its own, so
// that its time and memory can be told from the players'.

#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include <reprise/core/detail/raw_values.hpp>

#include "desktop/system.hpp"
#include "harness.hpp"
#include "server/server.hpp"
#include "websocket/sockets.hpp"

namespace reprise::bench {
namespace {

using online::Post;
using websocket::Socket;

constexpr int room_size = 8;
constexpr int messages_a_second = 20;
constexpr std::size_t payload_bytes = 32;

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + 1e-9 * static_cast<double>(time.tv_nsec);
}
double seconds_now() { return seconds_on(CLOCK_MONOTONIC); }

int unused_port() {
  const int probe = socket(AF_INET, SOCK_STREAM, 0);
  sockaddr_in address{AF_INET, 0, {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  auto* general = reinterpret_cast<sockaddr*>(&address);
  if (probe < 0 || bind(probe, general, size) != 0 || getsockname(probe, general, &size) != 0) fail("No port is free.");
  close(probe);
  return ntohs(address.sin_port);
}

void serve_rooms(int port, const std::filesystem::path& folder) {
  server::serve({.port = port, .data_folder = folder, .limits = {.per_address = 2000}});
}

/// Each eight to connect are a room, and whatever one sends goes to the other seven as it is.
void serve_bare(int port, const std::filesystem::path&) {
  std::vector<Socket*> players;
  const auto opened = [&](Socket& player) {
    player.tag = players.size();
    players.push_back(&player);
  };
  const auto received = [&](Socket& from, ByteSpan bytes) {
    const std::size_t first = from.tag / room_size * room_size;
    for (Socket* to : std::span(players).subspan(first, room_size)) {
      if (to != &from) to->write(bytes);
    }
  };
  websocket::Loop loop({"127.0.0.1", port}, {opened, received, [](Socket&) { _exit(0); }});
  for (;;) loop.serve(50);
}

/// All the players, on one loop.
class Crowd {
 public:
  Crowd(int count, int port, bool has_rooms) : players_(count), has_rooms_(has_rooms) {
    for (int next = 0; next < count; ++next) {
      // One at a time, as the bare relay seats them by their order.
      for (const double deadline = seconds_now() + 10; !players_[next].is_in; loop_.serve(1)) {
        if (!std::exchange(players_[next].dialled, true)) loop_.dial("127.0.0.1", port, "/", false, next);
        if (seconds_now() > deadline)
          fail("Player {} couldn't join. Is the limit on open files above {}?", next, count);
      }
      if (next % 100 == 99) keep_alive();
    }
  }

  /// Each sends at its own moment in the twentieth of a second. Returns how many were sent.
  u64 talk(double seconds) {
    const double began = seconds_now(), count = static_cast<double>(players_.size());
    const auto total = static_cast<u64>(seconds * messages_a_second * count);
    delays.clear();
    for (u64 sent = 0; delays.size() < total * (room_size - 1) && seconds_now() < began + seconds + 5; loop_.serve(1)) {
      for (const double now = seconds_now();
           sent < total && static_cast<double>(sent) < (now - began) * messages_a_second * count; ++sent) {
        Bytes payload(payload_bytes);
        std::memcpy(payload.data(), &now, sizeof now);
        // A room's players are spread through the twentieth too.
        const std::size_t turn = sent % players_.size(), rooms = players_.size() / room_size;
        post(players_[turn % rooms * room_size + turn / rooms], Post::room, encode(RoomRequest::send(payload)));
      }
    }
    return total;
  }

  /// Of each delivery, in seconds.
  std::vector<double> delays;

 private:
  struct Player {
    Socket* socket = nullptr;
    online::Unframer unframer{online::limits::reply_bytes};
    bool dialled = false;
    bool is_in = false;
  };

  static void post(Player& player, Post what, const Bytes& body) {
    Bytes message;
    append_message(message, what, body);
    if (player.socket) player.socket->write(message);
  }

  void keep_alive() {
    for (Player& each : players_) {
      if (has_rooms_ && each.is_in) post(each, Post::ping, {});
    }
  }

  void opened(Socket& socket) {
    Player& player = players_[socket.tag];
    player.socket = &socket;
    player.is_in = !has_rooms_;
    Bytes hello = encode(online::Hello{"bench", "1"});
    hello.insert(hello.begin(), online::protocol_version);
    if (has_rooms_) post(player, Post::hello, hello);
  }

  void hear(std::size_t number, Post what, ByteSpan body) {
    Player& player = players_[number];
    if (what == Post::hello) {
      post(player, Post::room,
           encode(RoomRequest::join({.kind = RoomKind::named, .code = std::to_string(number / room_size)})));
    }
    if (what != Post::room) return;
    player.is_in = true;
    if (has_rooms_ && body[0] != static_cast<u8>(Tell::message)) return;
    delays.push_back(seconds_now() - detail::load<double>(body.last(payload_bytes).data()));
  }

  std::vector<Player> players_;
  bool has_rooms_;
  websocket::Loop loop_{{},
                        {[this](Socket& socket) { opened(socket); },
                         [this](Socket& socket, ByteSpan bytes) {
                           players_[socket.tag].unframer.add(
                               bytes, [&](Post what, ByteSpan body) { return hear(socket.tag, what, body), true; });
                         },
                         // The server may not be listening yet.
                         [this](Socket& socket) { players_[socket.tag] = {}; }}};
};

struct Relayed {
  double microseconds = 1e9;
  double p99_ms = 1e9;
  double megabytes = 0;
};

/// The server is killed, and its folder removed, however the measurement ends.
struct ServerProcess {
  ServerProcess(void (*serve)(int, const std::filesystem::path&), int port) : id(fork()) {
    if (id < 0) fail("The server's process couldn't be made.");
    if (id > 0) return;
    try {
      if (std::freopen("/dev/null", "w", stderr)) serve(port, folder);
    } catch (const Error&) {
      _exit(1);
    }
    _exit(0);
  }
  ~ServerProcess() { stop(); }

  /// Returns the most memory that it used.
  double stop() {
    rusage usage{};
    if (id > 0 && kill(id, SIGKILL) == 0) wait4(std::exchange(id, 0), nullptr, 0, &usage);
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
    return static_cast<double>(usage.ru_maxrss) / 1000;
  }

  std::filesystem::path folder = std::filesystem::temp_directory_path() / fmt::format("reprise-bench-{}", getpid());
  pid_t id;
};

void measure(Relayed& best, int players, double seconds, bool has_rooms) {
  const int port = unused_port();
  ServerProcess server(has_rooms ? serve_rooms : serve_bare, port);
  clockid_t processor{};
  clock_getcpuclockid(server.id, &processor);
  Crowd crowd(players, port, has_rooms);
  const double before = seconds_on(processor);
  const u64 sent = crowd.talk(seconds);
  best.microseconds = std::min(best.microseconds, 1e6 * (seconds_on(processor) - before) / static_cast<double>(sent));
  if (crowd.delays.size() != sent * (room_size - 1))
    fail("{} of {} deliveries came.", crowd.delays.size(), sent * (room_size - 1));
  const auto p99 = crowd.delays.begin() + std::ssize(crowd.delays) * 99 / 100;
  std::ranges::nth_element(crowd.delays, p99);
  best.p99_ms = std::min(best.p99_ms, 1000 * *p99);
  best.megabytes = std::max(best.megabytes, server.stop());
}

void compare_relays(Harness& harness, const std::string& name, int players, int turns) {
  if (!harness.wants(name)) return;
  Relayed ours, bare;
  for (int turn = 0; turn < (harness.is_quick() ? 1 : turns); ++turn) {
    for (const bool has_rooms : {true, false}) {
      measure(has_rooms ? ours : bare, harness.is_quick() ? 64 : players, harness.is_quick() ? 0.25 : 3, has_rooms);
    }
  }
  harness.add({name, "us/message", {{"reprise", ours.microseconds}, {"bare_relay", bare.microseconds}}});
  harness.add({name + "_p99", "ms", {{"reprise", ours.p99_ms}, {"bare_relay", bare.p99_ms}}});
  harness.add({name + "_memory", "MB", {{"reprise", ours.megabytes}, {"bare_relay", bare.megabytes}}});
}

}  // namespace

void relay_cases(Harness& harness) {
  detail::allow_open_files(4096);
  compare_relays(harness, "relay", 1000, 2);
  // A loop that is never idle batches its work until it keeps up, which hides a difference in cost. This load doesn't.
  compare_relays(harness, "relay_light", 96, 2);
  compare_relays(harness, "relay_heavy", 2000, 1);
}

}  // namespace reprise::bench
