#pragma once

#include <nlohmann/json.hpp>

namespace reprise::lab::gate {

using Json = nlohmann::ordered_json;

/// Throws BadInput for what isn't JSON, repeats a key, or is far deeper or wider than any file of the gate's.
Json parse_json(std::string_view text);
/// Indented, with a line break at its end. Bytes that aren't UTF-8 are replaced.
std::string json_text(const Json& value);

}  // namespace reprise::lab::gate
