#pragma once

// reprise-server and Redis as tests run them: on loopback, each on a port of its own.

#include <arpa/inet.h>
#include <sys/socket.h>

#include "support/process.hpp"
#include "support/scratch_folder.hpp"

namespace reprise::test {

/// A plain TCP connection to a port on loopback.
class Connection {
 public:
  Connection() = default;
  explicit Connection(int port) { is_open_ = connect(descriptor_, address(port), sizeof address_) == 0; }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { close(descriptor_); }

  static int free_port() {
    Connection probe;
    socklen_t size = sizeof probe.address_;
    sockaddr* bound = probe.address(0);
    if (bind(probe.descriptor_, bound, size) != 0 || getsockname(probe.descriptor_, bound, &size) != 0)
      fail("No port is free.");
    return ntohs(probe.address_.sin_port);
  }

  bool write(std::string_view bytes) const {
    return is_open_ && send(descriptor_, bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes);
  }
  /// Until the other end closes it, or has said `last`.
  [[nodiscard]] std::string read(std::string_view last = {}) const {
    std::string all;
    std::array<char, 4096> piece{};
    for (ssize_t size = 0; (last.empty() || all.find(last) == std::string::npos) &&
                           (size = recv(descriptor_, piece.data(), piece.size(), 0)) > 0;) {
      all.append(piece.data(), size);
    }
    return all;
  }

 private:
  sockaddr* address(int port) {
    address_ = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    return reinterpret_cast<sockaddr*>(&address_);
  }

  int descriptor_ = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
  sockaddr_in address_{};
  bool is_open_ = false;
};

class RunningServer {
 public:
  RunningServer(const std::string& program, const std::filesystem::path& data, std::vector<std::string> flags = {},
                int wanted_port = 0)
      : process((flags.insert(flags.begin(), {program, "--port", std::to_string(wanted_port), "--data-dir", data}),
                 flags)) {
    if (!process.says(" site=")) fail("The server didn't start: {}", process.errors());
    port = std::stoi(process.errors().substr(process.errors().find("port=\"") + 6));
  }

  [[nodiscard]] std::string url() const { return fmt::format("ws://127.0.0.1:{}", port); }
  /// The whole answer, with its headers.
  [[nodiscard]] std::string get(std::string_view target, std::string_view method = "GET") const {
    const Connection connection(port);
    connection.write(fmt::format("{} {} HTTP/1.1\r\nHost: test\r\nConnection: close\r\n\r\n", method, target));
    return connection.read();
  }

  Process process;
  int port = 0;
};

class RunningRedis {
 public:
  explicit RunningRedis(int wanted_port = Connection::free_port())
      : port(wanted_port),
        process({"redis-server", "--bind", "127.0.0.1", "--port", std::to_string(port), "--save", "", "--dir",
                 folder.path, "--logfile", "/dev/stderr"}) {
    if (!process.says("Ready to accept"))
      fail("redis-server didn't start. ./dev test installs it. {}", process.errors());
  }
  [[nodiscard]] std::vector<std::string> flags() const { return {"--redis", fmt::format("127.0.0.1:{}", port)}; }

  ScratchFolder folder;
  int port;
  Process process;
};

}  // namespace reprise::test
