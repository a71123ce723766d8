#include "server/server.hpp"

#include <atomic>
#include <csignal>

#include "desktop/system.hpp"
#include "server/guests.hpp"
#include "server/site.hpp"

namespace reprise::server {
namespace {

using websocket::HttpReply;
using websocket::Socket;

constexpr u64 advance_ms = 50;
/// For the last farewells to leave.
constexpr u64 parting_ms = 500;
/// For health checks and refusals while it is full, and files for all that isn't a connection.
constexpr int spare_connections = 32;
constexpr int spare_files = 64;

std::atomic<int> stop_requests = 0;

class SocketLine final : public Line {
 public:
  explicit SocketLine(Socket& socket) : socket_(socket) {}
  void write(ByteSpan bytes) override { socket_.write(bytes); }
  [[nodiscard]] std::size_t backlog() const override { return socket_.backlog(); }
  void close(bool at_once) override { at_once ? socket_.abort() : socket_.close(); }

 private:
  Socket& socket_;
};

std::filesystem::path site_folder(const std::filesystem::path& given) {
  std::error_code problem;
  if (given.empty() || is_directory(given, problem)) return given.empty() ? given : canonical(given);
  throw BadInput(
      fmt::format("{} isn't a folder. Give --site the one that holds the game's index.html.", given.string()));
}

class Server {
 public:
  explicit Server(const ServerOptions& options)
      : options_(options),
        site_(site_folder(options.site)),
        // A page opens several connections for its files.
        loop_({options.bind, options.port, options.limits.players + spare_connections,
               options.behind_proxy ? 0 : 2 * options.limits.per_address + 16, options.behind_proxy},
              handlers()),
        url_(options.advertise.empty() ? online::Address{false, options.bind, loop_.port()}.text()
                                       : online::Address::parse(options.advertise).text()),
        store_(options.redis ? open_redis_store(*options.redis) : open_sqlite(options.data_folder / "players.sqlite")),
        directory_(options.redis ? open_redis_directory(*options.redis, std::string(make_token().view()), url_)
                                 : nullptr),
        hall_({*store_, directory_.get(), [this](Job job) { store_worker_.add(std::move(job)); },
               [this](Job job) { directory_worker_.add(std::move(job)); }, log_line},
              options.limits) {}

  void run() {
    log_line("listening", {{"url", url_},
                           {"port", std::to_string(loop_.port())},
                           {"site", site_.string()},
                           {"max_players", std::to_string(options_.limits.players)},
                           {"data", options_.redis ? "redis" : options_.data_folder.string()}});
    while (stop_requests == 0) serve_a_while();
    hall_.drain();
    const u64 until = now_ms() + static_cast<u64>(options_.drain_seconds * 1000);
    while (hall_.connections() > 0 && now_ms() < until && stop_requests == 1) serve_a_while();
    hall_.close_all();
    for (const u64 last = now_ms() + parting_ms; hall_.connections() > 0 && now_ms() < last;) serve_a_while();
    if (directory_) directory_worker_.add([this] { return retire(); });
    log_line("stopped", {});
  }

 private:
  websocket::Handlers handlers() {
    return {[this](Socket& socket) {
              hall_.set_time(now_ms());
              socket.tag = hall_.opened(std::make_unique<SocketLine>(socket), socket.address);
            },
            [this](Socket& socket, ByteSpan bytes) {
              hall_.set_time(now_ms());
              hall_.received(socket.tag, bytes);
            },
            [this](Socket& socket) {
              hall_.set_time(now_ms());
              hall_.closed(socket.tag, socket.close_code == 0 || socket.close_code == online::stepping_away
                                           ? Absence::drop
                                           : Absence::reload);
            },
            [this](const std::string& path, bool has_query) { return answer(path, has_query); }};
  }

  HttpReply answer(const std::string& path, bool has_query) const {
    if (path == "/healthz")
      return hall_.is_draining() ? HttpReply{.status = 503, .body = "draining\n"} : HttpReply{.body = "ok\n"};
    if (path == "/metrics") return {.type = "text/plain; version=0.0.4", .body = hall_.metrics()};
    return serve_site(site_, path, has_query);
  }

  void serve_a_while() {
    loop_.serve(advance_ms);
    const u64 now = now_ms();
    hall_.set_time(now);
    store_worker_.follow_up();
    directory_worker_.follow_up();
    if (now < advanced_at_ms_ + advance_ms) return;
    advanced_at_ms_ = now;
    hall_.advance();
  }

  std::function<void()> retire() {
    try {
      directory_->retire();
    } catch (const Error& error) {
      log_line("directory_failed", {{"cause", error.what()}});
    }
    return [] {};
  }

  /// From 1, since the hall takes 0 for never.
  [[nodiscard]] u64 now_ms() const {
    return 1 + (std::chrono::steady_clock::now() - began_) / std::chrono::milliseconds(1);
  }

  const ServerOptions& options_;
  std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
  std::filesystem::path site_;
  websocket::Loop loop_;
  std::string url_;
  std::unique_ptr<Store> store_;
  std::unique_ptr<Directory> directory_;
  Hall hall_;
  Worker store_worker_{[this] { loop_.wake(); }};
  Worker directory_worker_{[this] { loop_.wake(); }};
  u64 advanced_at_ms_ = 0;
};

}  // namespace

void serve(const ServerOptions& options) {
  for (const int signal : {SIGTERM, SIGINT}) std::signal(signal, [](int) { ++stop_requests; });
  std::signal(SIGPIPE, SIG_IGN);
  // A connection that is being sent a page holds two.
  const int files = detail::allow_open_files(2 * (options.limits.players + spare_connections) + spare_files);
  ServerOptions fitted = options;
  fitted.limits.players = std::max(1, (files - spare_files) / 2 - spare_connections);
  Server(fitted).run();
}

}  // namespace reprise::server
