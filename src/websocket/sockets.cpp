#include "websocket/sockets.hpp"

#include <libwebsockets.h>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

#include <reprise/core/error.hpp>

namespace reprise::websocket {
namespace {

constexpr std::size_t frame_bytes = 32'000;
constexpr const char* protocol_name = "reprise";

std::string in_words(std::string_view failure) {
  const auto has = [&](std::string_view word) { return failure.find(word) != std::string_view::npos; };
  if (has("cert") || has("X509")) return "its certificate isn't one that this machine trusts for that name";
  // The library doesn't always say which of the two it was.
  if (has("SSL") || has("tls")) return "its certificate isn't trusted here, or it has no TLS and needs ws://";
  return std::string(failure);
}

/// The library sleeps on once a timer has run, unless it is woken.
struct Alarm {
  static void ring(lws_sorted_usec_list_t* timer) { lws_cancel_service(reinterpret_cast<Alarm*>(timer)->context); }

  lws_sorted_usec_list_t timer{};
  lws_context* context = nullptr;
};

}  // namespace

void Socket::write(ByteSpan bytes) {
  if (closing_ != 0 || aborted_) return;
  if (queued_.empty() && open_) lws_callback_on_writable(handle_);
  queued_.insert(queued_.end(), bytes.begin(), bytes.end());
}

void Socket::close(u16 code) {
  if (!open_) return abort();
  if (aborted_ || std::exchange(closing_, code) != 0) return;
  lws_set_timeout(handle_, PENDING_TIMEOUT_CLOSE_SEND, 2);
  lws_callback_on_writable(handle_);
}

void Socket::abort() {
  if (std::exchange(aborted_, true)) return;
  queued_ = Bytes();
  sent_ = 0;
  if (handle_) lws_set_timeout(handle_, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
}

struct Loop::State {
  static int on_event(lws* handle, lws_callback_reasons reason, void* user, void* data, std::size_t size) {
    auto* state = handle ? static_cast<State*>(lws_context_user(lws_get_context(handle))) : nullptr;
    return state ? state->handle(handle, reason, user, data, size) : 0;
  }

  /// Not 0 closes the connection.
  int handle(lws* handle, lws_callback_reasons reason, void* user, void* data, std::size_t size) {
    auto* socket = static_cast<Socket*>(lws_get_opaque_user_data(handle));
    switch (reason) {
      case LWS_CALLBACK_SERVER_NEW_CLIENT_INSTANTIATED:
        return admit(handle);
      case LWS_CALLBACK_ESTABLISHED:
        socket = &make_socket();
        lws_set_opaque_user_data(handle, socket);
        socket->address = options.behind_proxy ? forwarded_address(handle) : address_of(handle);
        [[fallthrough]];
      case LWS_CALLBACK_CLIENT_ESTABLISHED:
        socket->handle_ = handle;
        socket->open_ = true;
        handlers.opened(*socket);
        return 0;
      case LWS_CALLBACK_RECEIVE:
      case LWS_CALLBACK_CLIENT_RECEIVE:
        if (socket && socket->closing_ == 0 && !socket->aborted_)
          handlers.received(*socket, {static_cast<const u8*>(data), size});
        return 0;
      case LWS_CALLBACK_SERVER_WRITEABLE:
      case LWS_CALLBACK_CLIENT_WRITEABLE:
        return socket ? send_some(*socket) : 0;
      case LWS_CALLBACK_WS_PEER_INITIATED_CLOSE:
        if (socket)
          socket->close_code = size < 2 ? 1005 : static_cast<const u8*>(data)[0] << 8 | static_cast<const u8*>(data)[1];
        return 0;
      case LWS_CALLBACK_CLIENT_CONNECTION_ERROR:
        if (socket) socket->failure = in_words(data ? static_cast<const char*>(data) : "");
        [[fallthrough]];
      case LWS_CALLBACK_CLOSED:
      case LWS_CALLBACK_CLIENT_CLOSED:
      case LWS_CALLBACK_WSI_DESTROY:
        lws_set_opaque_user_data(handle, nullptr);
        if (socket) end(socket);
        if (reason == LWS_CALLBACK_WSI_DESTROY) forget_address(handle);
        return 0;
      case LWS_CALLBACK_HTTP:
        return answer(handle, std::string(static_cast<const char*>(data), size));
      default:
        return lws_callback_http_dummy(handle, reason, user, data, size);
    }
  }

  Socket& make_socket() {
    auto made = std::make_unique<Socket>();
    Socket& socket = *made;
    sockets[&socket] = std::move(made);
    return socket;
  }

  void end(Socket* socket) {
    const auto ended = sockets.extract(socket);
    if (!ended) return;
    socket->aborted_ = true;
    if (!closing) handlers.closed(*socket);
  }

  static std::string address_of(lws* handle) {
    std::array<char, 64> text{};
    lws_get_peer_simple(handle, text.data(), text.size());
    return text.data();
  }

  static std::string forwarded_address(lws* handle) {
    std::array<char, 1024> text{};
    if (lws_hdr_copy(handle, text.data(), text.size(), WSI_TOKEN_X_FORWARDED_FOR) <= 0) return address_of(handle);
    const std::string all = text.data();
    return all.substr(all.find_last_of(", ") + 1, 64);
  }

  int admit(lws* handle) {
    const std::string& address = addresses[handle] = address_of(handle);
    const auto is_over = [](auto count, int most) { return most > 0 && static_cast<int>(count) > most; };
    return is_over(++counts[address], options.most_per_address) || is_over(addresses.size(), options.most_connections)
               ? -1
               : 0;
  }

  void forget_address(lws* handle) {
    const auto known = addresses.extract(handle);
    if (known && --counts[known.mapped()] == 0) counts.erase(known.mapped());
  }

  int send_some(Socket& socket) {
    if (socket.aborted_) return -1;
    const std::size_t size = std::min(socket.backlog(), frame_bytes);
    if (size == 0 && socket.closing_ != 0) {
      lws_close_reason(socket.handle_, static_cast<lws_close_status>(socket.closing_), nullptr, 0);
      return -1;
    }
    if (size == 0) return 0;
    std::copy_n(socket.queued_.data() + socket.sent_, size, frame.data() + LWS_PRE);
    if (lws_write(socket.handle_, frame.data() + LWS_PRE, size, LWS_WRITE_BINARY) < static_cast<int>(size)) return -1;
    socket.sent_ += size;
    if (socket.sent_ >= socket.backlog()) {
      socket.queued_.erase(socket.queued_.begin(),
                           socket.queued_.begin() + static_cast<std::ptrdiff_t>(std::exchange(socket.sent_, 0)));
      if (socket.queued_.capacity() > 2 * frame_bytes) socket.queued_.shrink_to_fit();
    }
    if (socket.backlog() > 0 || socket.closing_ != 0) lws_callback_on_writable(socket.handle_);
    return 0;
  }

  int answer(lws* handle, const std::string& path) {
    HttpReply reply{405, "text/plain", "Only GET and HEAD are answered here.\n"};
    const bool is_head = lws_hdr_total_length(handle, WSI_TOKEN_HEAD_URI) > 0;
    if ((is_head || lws_hdr_total_length(handle, WSI_TOKEN_GET_URI) > 0) && handlers.answer) {
      reply = handlers.answer(path, lws_hdr_total_length(handle, WSI_TOKEN_HTTP_URI_ARGS) > 0);
    }
    std::string headers = fmt::format("cache-control: {}\r\nx-content-type-options: nosniff\r\n", reply.cache);
    if (!reply.file.empty()) {
      const int sent = lws_serve_http_file(handle, reply.file.c_str(), reply.type.c_str(), headers.data(),
                                           static_cast<int>(headers.size()));
      return sent < 0 || (sent > 0 && lws_http_transaction_completed(handle) != 0) ? -1 : 0;
    }
    if (!reply.location.empty()) headers += fmt::format("location: {}\r\n", reply.location);
    std::string whole =
        fmt::format("{:{}}HTTP/1.1 {} \r\ncontent-type: {}\r\ncontent-length: {}\r\nconnection: close\r\n{}\r\n{}", "",
                    LWS_PRE, reply.status, reply.type, reply.body.size(), headers, is_head ? "" : reply.body);
    lws_write(handle, reinterpret_cast<u8*>(whole.data()) + LWS_PRE, whole.size() - LWS_PRE, LWS_WRITE_HTTP_FINAL);
    return -1;
  }

  LoopOptions options;
  Handlers handlers;
  std::array<lws_protocols, 2> protocols{{{protocol_name, on_event}}};
  lws_context* context = nullptr;
  Alarm alarm;
  std::unordered_map<Socket*, std::unique_ptr<Socket>> sockets;
  std::unordered_map<lws*, std::string> addresses;
  std::map<std::string, int> counts;
  std::array<u8, LWS_PRE + frame_bytes> frame{};
  bool closing = false;
};

Loop::Loop(const LoopOptions& options, Handlers handlers) : state_(std::make_unique<State>()) {
  [[maybe_unused]] static const bool is_quiet = (lws_set_log_level(0, nullptr), true);
  state_->options = options;
  state_->handlers = std::move(handlers);
  state_->protocols[0].rx_buffer_size = 4096;
  state_->protocols[0].tx_packet_size = frame_bytes;
  lws_context_creation_info info{};
  info.user = state_.get();
  info.protocols = state_->protocols.data();
  info.port = options.bind.empty() ? CONTEXT_PORT_NO_LISTEN : options.port;
  info.iface = options.bind.empty() || options.bind == "0.0.0.0" || options.bind == "::" ? nullptr
                                                                                         : state_->options.bind.c_str();
  // Or it would take http_proxy from the environment, even for this machine, and take no notice of no_proxy.
  info.http_proxy_address = "";
  info.gid = info.uid = -1;
  info.pt_serv_buf_size = frame_bytes;
  info.options = LWS_SERVER_OPTION_FAIL_UPON_UNABLE_TO_BIND;
  if (options.tls) info.options |= LWS_SERVER_OPTION_DO_SSL_GLOBAL_INIT;
  if (!options.bind.empty() && options.bind.find(':') == std::string::npos)
    info.options |= LWS_SERVER_OPTION_DISABLE_IPV6;
  state_->context = lws_create_context(&info);
  if (state_->context && (options.bind.empty() || port() > 0)) return;
  if (state_->context) lws_context_destroy(state_->context);
  if (options.bind.empty()) fail("The network couldn't be started. This machine may be out of files.");
  throw BadInput(fmt::format("Nothing can listen on {} port {}. It may be in use, or not this machine's: try another.",
                             options.bind, options.port));
}

Loop::~Loop() {
  state_->closing = true;
  lws_sul_cancel(&state_->alarm.timer);
  lws_context_destroy(state_->context);
}

int Loop::port() const {
  lws_vhost* host = lws_get_vhost_by_name(state_->context, "default");
  return host ? lws_get_vhost_listen_port(host) : 0;
}

void Loop::dial(const std::string& host, int port, const std::string& path, bool tls, u64 tag) {
  Socket& socket = state_->make_socket();
  socket.tag = tag;
  const bool is_usual = port == (tls ? 443 : 80);
  const std::string authority = fmt::format("{}{}", host.find(':') == std::string::npos ? host : "[" + host + "]",
                                            is_usual ? "" : fmt::format(":{}", port));
  lws_client_connect_info info{};
  info.context = state_->context;
  info.address = host.c_str();
  info.port = port;
  info.path = path.c_str();
  info.host = authority.c_str();
  info.protocol = protocol_name;
  info.alpn = "http/1.1";
  info.ssl_connection = tls ? LCCSCF_USE_SSL : 0;
  info.opaque_user_data = &socket;
  if (!lws_client_connect_via_info(&info)) state_->end(&socket);
}

void Loop::serve(int milliseconds) {
  state_->alarm.context = state_->context;
  if (milliseconds > 0)
    lws_sul_schedule(state_->context, 0, &state_->alarm.timer, Alarm::ring, milliseconds * LWS_US_PER_MS);
  lws_service(state_->context, milliseconds > 0 ? 0 : -1);
}

void Loop::wake() { lws_cancel_service(state_->context); }

}  // namespace reprise::websocket
