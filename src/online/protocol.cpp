#include "online/protocol.hpp"

#include <algorithm>

#include <reprise/core/detail/raw_values.hpp>

#include "app/flags.hpp"

namespace reprise {
namespace online {

void Quota::count(std::string_view key, std::size_t value_bytes) {
  if (key == key_ || key == rating_key) return;
  ++keys_;
  bytes_ += key.size() + value_bytes;
}

std::string Quota::refusal() const {
  if (value_bytes_ <= limits::value_bytes && keys_ <= limits::stored_keys && bytes_ <= limits::stored_bytes) return {};
  return fmt::format(
      "'{}' wasn't stored. The server keeps {} things for a player, of {} bytes each and {} in all. Remove one, or "
      "keep less in it.",
      key_, limits::stored_keys, limits::value_bytes, limits::stored_bytes);
}

void append_message(Bytes& stream, Post post, ByteSpan body) {
  ByteWriter writer(stream);
  const auto size = static_cast<u32>(body.size() + 1);
  writer.raw(&size, sizeof size);
  writer.byte(static_cast<u8>(post));
  stream.insert(stream.end(), body.begin(), body.end());
}

bool Unframer::add(ByteSpan bytes, const std::function<bool(Post, ByteSpan)>& hear) {
  const bool continues = !rest_.empty();
  if (continues) {
    rest_.insert(rest_.end(), bytes.begin(), bytes.end());
    bytes = rest_;
  }
  while (bytes.size() >= sizeof(u32)) {
    const auto size = detail::load<u32>(bytes.data());
    if (size == 0 || size > most_bytes_) return false;
    if (bytes.size() - sizeof size < size) break;
    const ByteSpan message = bytes.subspan(sizeof size, size);
    bytes = hear(static_cast<Post>(message[0]), message.subspan(1)) ? bytes.subspan(sizeof size + size) : ByteSpan();
  }
  if (!continues || bytes.size() < rest_.size()) rest_ = Bytes(bytes.begin(), bytes.end());
  return true;
}

Address Address::parse(std::string_view url) {
  const auto refuse = [url] {
    throw BadInput(
        fmt::format("'{}' isn't a server's address. Give one such as ws://localhost:8080 or wss://play.example.com.",
                    url.substr(0, 200)));
  };
  const auto cut = [&url](std::string_view marks) {
    const std::string_view before = url.substr(0, url.find_first_of(marks));
    url.remove_prefix(before.size());
    return before;
  };
  if (url.size() > 255 || !std::ranges::all_of(url, [](char letter) { return letter > ' ' && letter < 127; })) refuse();
  Address address;
  if (url.find("://") < url.find('?')) {
    const std::string_view scheme = cut(":");
    address.tls = scheme == "wss" || scheme == "https";
    if ((!address.tls && scheme != "ws" && scheme != "http") || !url.starts_with("://")) refuse();
    url.remove_prefix(3);
  }
  const bool in_brackets = url.starts_with('[');
  url.remove_prefix(in_brackets ? 1 : 0);
  address.host = cut(in_brackets ? "]" : ":/?#");
  if (address.host.empty() || address.host.find_first_of("@\\/") != std::string::npos || (in_brackets && url.empty()))
    refuse();
  url.remove_prefix(in_brackets ? 1 : 0);
  const std::string_view port = cut("/?#");
  address.port = port.empty()     ? (address.tls ? 443 : 80)
                 : port[0] == ':' ? detail::number_in<u16>(port.substr(1)).value_or(0)
                                  : 0;
  if (address.port == 0) refuse();
  if (url.starts_with('/')) address.path = cut("?#");
  while (url.starts_with('?') || url.starts_with('&')) {
    url.remove_prefix(1);
    if (const std::string_view part = cut("&#"); part.starts_with("room=")) address.room = part.substr(5);
  }
  return address;
}

std::string Address::text() const {
  return fmt::format("{}://{}{}{}", tls ? "wss" : "ws", host.find(':') == std::string::npos ? host : "[" + host + "]",
                     port == (tls ? 443 : 80) ? "" : fmt::format(":{}", port), path);
}

}  // namespace online

template const Type& type_of<online::Hello>();
template const Type& type_of<online::Greeting>();
template const Type& type_of<online::Farewell>();
template const Type& type_of<online::StoreRequest>();
template const Type& type_of<online::StoreReply>();

}  // namespace reprise
