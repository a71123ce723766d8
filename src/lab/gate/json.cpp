#include "lab/gate/json.hpp"

#include <set>

#include <reprise/core/error.hpp>

#include "lab/gate/text.hpp"

namespace reprise::lab::gate {

Json parse_json(std::string_view text) {
  constexpr int depth_limit = 16, object_limit = 50'000;
  constexpr std::size_t field_limit = 64;
  if (text.find('\0') != std::string_view::npos) throw BadInput("It holds a zero byte. Save it as UTF-8 text.");

  std::vector<std::set<std::string>> open_objects;
  int objects = 0;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& value) {
    if (event == Json::parse_event_t::object_start) {
      open_objects.emplace_back();
      ++objects;
    }
    if (event == Json::parse_event_t::object_end) open_objects.pop_back();
    if (event == Json::parse_event_t::key && !open_objects.back().insert(value.get<std::string>()).second) {
      throw BadInput(
          fmt::format("One object has the field '{}' twice. Remove one.", excerpt(value.get<std::string>())));
    }
    if (depth > depth_limit || objects > object_limit ||
        (!open_objects.empty() && open_objects.back().size() > field_limit)) {
      throw BadInput(fmt::format("It is too intricate. Keep to {} levels, {} objects, and {} fields in an object.",
                                 depth_limit, object_limit, field_limit));
    }
    return true;
  };
  try {
    return Json::parse(text, check);
  } catch (const Json::exception& error) {
    // The library's message begins with its own number in brackets.
    const std::string_view message = error.what();
    throw BadInput(
        fmt::format("It isn't JSON: {}. Correct it there.", excerpt(message.substr(message.find(' ') + 1), 240)));
  }
}

std::string json_text(const Json& value) { return value.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"; }

}  // namespace reprise::lab::gate
