#include <reprise/desktop/files.hpp>

#include "app/desktop/flag_values.hpp"
#include "server/server.hpp"

namespace {

using namespace reprise;

server::RedisAddress redis_at(const std::string& text) {
  const std::size_t colon = text.rfind(':');
  const auto port = colon == std::string::npos ? std::nullopt : detail::number_in<u16>(text.substr(colon + 1));
  if (!port || colon == 0) detail::refuse_flag("--redis", text, "a host and a port, as in 127.0.0.1:6379");
  const char* password = std::getenv("REDIS_PASSWORD");
  return {text.substr(0, colon), port.value_or(0), password ? password : ""};
}

}  // namespace

int main(int argument_count, char** arguments) {
  try {
    server::ServerOptions options;
    std::string data = user_data_folder("reprise-server").string(), site, redis;
    CLI::App app("Rooms for Reprise games, their players' data, and a game's site.", "reprise-server");
    app.set_version_flag("--version", "reprise-server " REPRISE_VERSION);
    app.add_option("--port", options.port, "0 takes any that is free")
        ->check(CLI::Range(0, 65535))
        ->capture_default_str();
    app.add_option("--bind", options.bind, "0.0.0.0 lets other machines in")
        ->type_name("ADDRESS")
        ->capture_default_str();
    detail::add_path(app, "--data-dir", data, "DIR", "Where saves, badges, ratings and leaderboards go");
    detail::add_path(app, "--site", site, "DIR", "A game's site to serve");
    app.add_option("--redis", redis, "Share rooms and data with other servers")->type_name("HOST:PORT");
    app.add_option("--advertise", options.advertise, "With --redis: how players reach this very server")
        ->type_name("URL");
    app.add_flag("--behind-proxy", options.behind_proxy, "Take players' addresses from X-Forwarded-For");
    app.add_option("--drain-seconds", options.drain_seconds, "How long matches may go on after SIGTERM")
        ->check(CLI::Range(0, 86'400))
        ->capture_default_str();
    const auto add_limit = [&](const char* flag, int& limit, const char* help) {
      app.add_option(flag, limit, help)->check(CLI::Range(1, 1'000'000))->capture_default_str();
    };
    add_limit("--max-rooms", options.limits.rooms, "Open at once");
    add_limit("--max-players", options.limits.players, "Connected at once");
    add_limit("--max-per-address", options.limits.per_address, "Connected at once from one address");
    app.footer(
        "It answers /healthz and /metrics. Exit codes: 0 stopped; 1 failed; 2 a wrong call, or it couldn't start.");
    if (!detail::read_arguments(app, argument_count, arguments)) return 0;
    options.data_folder = data;
    options.site = site;
    if (options.bind.empty()) detail::refuse_flag("--bind", "", "an address of this machine");
    if (!redis.empty()) options.redis = redis_at(redis);
    if (options.redis && options.advertise.empty() && (options.bind == "0.0.0.0" || options.bind == "::")) {
      throw BadInput("Other servers must be able to send players here. Add --advertise URL.");
    }
    server::serve(options);
    return 0;
  } catch (const std::exception& error) {
    std::fputs(fmt::format("reprise-server: {}\n", error.what()).c_str(), stderr);
    return dynamic_cast<const BadInput*>(&error) ? 2 : 1;
  }
}
