#pragma once

#include "websocket/sockets.hpp"

namespace reprise::server {

/// The file at a request's path, if it lies inside `folder`, which must be canonical. Names that begin with a dot are
/// never served.
websocket::HttpReply serve_site(const std::filesystem::path& folder, const std::string& path, bool has_query);

}  // namespace reprise::server
