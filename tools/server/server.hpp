#pragma once

#include "server/hall.hpp"

namespace reprise::server {

struct ServerOptions {
  int port = 8080;
  std::string bind = "127.0.0.1";
  std::filesystem::path data_folder;
  std::filesystem::path site;
  std::optional<RedisAddress> redis;
  /// How players reach this very server. Left out, it is where it listens.
  std::string advertise;
  bool behind_proxy = false;
  /// How long matches may go on once it is told to stop.
  double drain_seconds = 25;
  HallLimits limits;
};

/// Serves until SIGTERM or SIGINT, and then until it has drained or gets another. Throws BadInput if it can't start.
void serve(const ServerOptions& options);

}  // namespace reprise::server
