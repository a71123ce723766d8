#pragma once

#include "online/protocol.hpp"

namespace reprise::server {

/// 128 bits from the system, in hex.
online::Token make_token();
/// One that nobody can work out from the codes before it.
RoomKey make_secret_code();
/// The id is a digest of the token, so any server knows a guest, and an id gives no token away. Nothing for a token
/// that isn't 32 hex digits. The name keeps only whole, printable letters.
std::optional<PlayerProfile> guest_of(const online::Token& token, std::string_view name);

}  // namespace reprise::server
