#pragma once

// WebSockets as streams of bytes, and the plain HTTP that shares their port.

#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include <reprise/core/bytes.hpp>

struct lws;

namespace reprise::websocket {

/// It lasts until `Handlers::closed` has returned.
class Socket {
 public:
  /// Queues them. What is queued together may leave in one frame.
  void write(ByteSpan bytes);
  /// Once what is queued has left, or after two seconds.
  void close(u16 code = 1000);
  /// At once.
  void abort();
  /// Queued, and not yet taken by the network.
  [[nodiscard]] std::size_t backlog() const { return queued_.size() - sent_; }

  /// Of the other end. Behind a proxy, the last in X-Forwarded-For.
  std::string address;
  /// What the other end closed it with, or 0 if it was cut off.
  u16 close_code = 0;
  /// Why a dialled one never opened.
  std::string failure;
  /// For its owner.
  u64 tag = 0;

 private:
  friend class Loop;

  lws* handle_ = nullptr;
  Bytes queued_;
  std::size_t sent_ = 0;
  u16 closing_ = 0;
  bool open_ = false;
  bool aborted_ = false;
};

struct HttpReply {
  int status = 200;
  std::string type = "text/plain; charset=utf-8";
  /// Unless there is a `file`.
  std::string body;
  std::filesystem::path file;
  std::string cache = "no-store";
  /// For a redirect. It must hold only what a URL may.
  std::string location;
};

/// None may throw.
struct Handlers {
  std::function<void(Socket&)> opened;
  std::function<void(Socket&, ByteSpan)> received;
  std::function<void(Socket&)> closed;
  /// For a GET or a HEAD. The path has been decoded.
  std::function<HttpReply(const std::string& path, bool has_query)> answer;
};

struct LoopOptions {
  /// Empty listens for nothing.
  std::string bind;
  /// 0 takes any that is free.
  int port = 0;
  /// Connections of any kind. 0 is no limit.
  int most_connections = 0;
  int most_per_address = 0;
  bool behind_proxy = false;
  /// Needed to dial with TLS. Loading the system's certificates takes a while.
  bool tls = false;
};

/// Everything but `wake` belongs to one thread.
class Loop {
 public:
  /// Throws BadInput when it can't listen there.
  Loop(const LoopOptions& options, Handlers handlers);
  ~Loop();

  [[nodiscard]] int port() const;
  /// It ends in `opened` or `closed`, perhaps before this returns. With `tls`, the server's certificate is checked.
  void dial(const std::string& host, int port, const std::string& path, bool tls, u64 tag = 0);
  /// Waits up to this long for something to happen, and handles it.
  void serve(int milliseconds);
  void wake();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace reprise::websocket
