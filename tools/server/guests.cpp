#include "server/guests.hpp"

#include <fmt/format.h>
#include <openssl/asn1.h>
#include <openssl/rand.h>
#include <openssl/sha.h>

#include <reprise/room/rooms.hpp>

namespace reprise::server {
namespace {

std::string printable(std::string_view name) {
  std::string kept;
  while (!name.empty()) {
    unsigned long letter = 0;
    const int size = UTF8_getc(reinterpret_cast<const u8*>(name.data()), static_cast<int>(name.size()), &letter);
    // Besides the controls, those that break a line or turn the text round.
    const bool shows = letter >= 0x20 && !(letter >= 0x7f && letter < 0xa0) &&
                       !(letter >= 0x2028 && letter <= 0x202e) && !(letter >= 0x2066 && letter <= 0x2069);
    if (size > 0 && shows) kept += name.substr(0, size);
    name.remove_prefix(std::max(1, size));
  }
  return kept;
}

}  // namespace

online::Token make_token() {
  std::array<u8, 16> bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) fail("The system has no random numbers to give.");
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

RoomKey make_secret_code() {
  Random random(key_of(make_token()));
  return make_room_code(random);
}

std::optional<PlayerProfile> guest_of(const online::Token& token, std::string_view name) {
  if (token.size() != 32 || token.view().find_first_not_of("0123456789abcdef") != std::string_view::npos) return {};
  std::array<u8, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const u8*>(token.view().data()), token.size(), digest.data());
  const std::string shown = printable(name);
  const bool is_blank = shown.find_first_not_of(' ') == std::string::npos;
  return PlayerProfile{fmt::format("{:02x}", fmt::join(std::span(digest).first(16), "")),
                       is_blank ? fmt::format("Guest {}", 100 + (digest[16] << 8 | digest[17]) % 900) : shown};
}

}  // namespace reprise::server
