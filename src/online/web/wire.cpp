#include "online/wire.hpp"

#include <emscripten/html5.h>
#include <emscripten/val.h>
#include <emscripten/websocket.h>

namespace reprise::online {
namespace {

using emscripten::val;

class PageWire final : public Wire {
 public:
  /// A hidden page gets no frames, so it steps out at once, and the others needn't wait for it.
  PageWire() {
    emscripten_set_visibilitychange_callback(this, false,
                                             [](int, const EmscriptenVisibilityChangeEvent* event, void* wire) {
                                               if (event->hidden) static_cast<PageWire*>(wire)->end(stepping_away);
                                               return false;
                                             });
  }
  ~PageWire() override {
    emscripten_set_visibilitychange_callback(nullptr, false, nullptr);
    end(1000);
  }

  void open(const Address& address) override {
    close();
    const std::string url = address.text();
    // The browser would throw for it, and stop the game.
    is_barred_ = !address.tls && page_address().starts_with("https");
    if (is_barred_ || !val::global("URL").call<bool>("canParse", url)) return;
    EmscriptenWebSocketCreateAttributes attributes{url.c_str(), "reprise", true};
    socket_ = emscripten_websocket_new(&attributes);
    if (socket_ <= 0) return;
    state_ = WireState::opening;
    emscripten_websocket_set_onopen_callback(socket_, this, [](int, const EmscriptenWebSocketOpenEvent*, void* wire) {
      static_cast<PageWire*>(wire)->state_ = WireState::open;
      return true;
    });
    emscripten_websocket_set_onclose_callback(socket_, this, [](int, const EmscriptenWebSocketCloseEvent*, void* wire) {
      static_cast<PageWire*>(wire)->state_ = WireState::closed;
      return true;
    });
    emscripten_websocket_set_onmessage_callback(
        socket_, this, [](int, const EmscriptenWebSocketMessageEvent* event, void* wire) {
          Bytes& incoming = static_cast<PageWire*>(wire)->incoming_;
          incoming.insert(incoming.end(), event->data, event->data + event->numBytes);
          return true;
        });
  }

  void close() override {
    end(stepping_away);
    incoming_.clear();
  }
  void write(ByteSpan bytes) override {
    if (state_ == WireState::open)
      emscripten_websocket_send_binary(socket_, const_cast<u8*>(bytes.data()), bytes.size());
  }
  WireState read(Bytes& bytes) override {
    bytes.insert(bytes.end(), incoming_.begin(), incoming_.end());
    incoming_.clear();
    return state_;
  }
  std::string failure() override { return is_barred_ ? "a page that came by https needs a server with wss" : ""; }

 private:
  void end(u16 code) {
    state_ = WireState::closed;
    if (socket_ <= 0) return;
    emscripten_websocket_close(socket_, code, nullptr);
    emscripten_websocket_delete(std::exchange(socket_, 0));
  }

  EMSCRIPTEN_WEBSOCKET_T socket_ = 0;
  WireState state_ = WireState::closed;
  Bytes incoming_;
  bool is_barred_ = false;
};

}  // namespace

std::unique_ptr<Wire> make_wire() { return std::make_unique<PageWire>(); }

std::string page_address() {
  const val location = val::global("location");
  return location["origin"].as<std::string>() + location["pathname"].as<std::string>();
}

/// The address is then the invite link, and a reload comes back to the room.
std::string offer_invite(const Address&, std::string_view code, bool) {
  const val address = val::global("URL").new_(val::global("location")["href"]);
  address["searchParams"].call<void>("set", std::string("room"), std::string(code));
  address["searchParams"].call<void>("delete", std::string("name"));
  val::global("history").call<void>("replaceState", val::null(), std::string(), address);
  return fmt::format("You are in room {}. To invite friends, send them this page's address.", code);
}

bool wait_a_moment() { return false; }

}  // namespace reprise::online
