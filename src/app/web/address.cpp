#include "app/web/address.hpp"

#include <reprise/app/detail/build_facts.hpp>

#include "app/posters.hpp"

namespace reprise::detail {
namespace {

Setting split_at_equals(std::string_view text) {
  const std::size_t equals = std::min(text.find('='), text.size());
  return {std::string(text.substr(0, equals)), std::string(text.substr(std::min(equals + 1, text.size())))};
}

u64 number_from(const Setting& part, u64 least = 0, u64 most = ~u64{0}) {
  const std::optional<u64> number = number_in<u64>(part.value);
  if (number && *number >= least && *number <= most) return *number;
  throw BadInput(fmt::format("In the address, {} can't be '{}'. Give a whole number from {} to {}.", part.key,
                             part.value, least, most));
}

}  // namespace

Flags flags_from_query(const Program& program, std::span<const char* const> parts) {
  Flags flags;
  for (const char* text : parts) {
    const Setting part = split_at_equals(text);
    if (part.key == "seed") flags.seed = number_from(part);
    if (part.key == "steps") flags.steps = number_from(part);
    if (part.key == "w" || part.key == "h") flags.size[part.key == "h"] = static_cast<int>(number_from(part, 64, 4096));
    if (part.key == "set") flags.settings.push_back(split_at_equals(part.value));
    if (part.key == "replay") flags.replay = part.value;
    if (part.key == "poster") flags.poster = part.value;
    if (part.key == "server") flags.server = part.value;
    if (part.key == "room") flags.room = part.value;
    if (part.key == "name") flags.name = part.value;
    flags.rollback |= part.key == "rollback";
    if ((part.key == "online" || part.key == "room") && flags.server.empty() && build_facts.online)
      flags.server = Flags::own_server;
    flags.bot |= part.key == "bot";
    flags.headless |= part.key == "headless";
  }
  // Headless, a page would never get to hear from the server.
  flags.headless &= flags.server.empty();
  if (flags.bot && (!program.bot || !flags.replay.empty())) {
    throw BadInput(program.bot ? "The bot and a replay can't both play. Take one out of the address."
                               : "This game has no bot. Take it out of the address.");
  }
  if (!flags.poster.empty() && flags.poster != Flags::poster_list) {
    const IVec2 own = size_of(poster_named(program, flags.poster));
    for (const int axis : {0, 1}) flags.size[axis] = flags.size[axis] != 0 ? flags.size[axis] : own[axis];
  }
  return flags;
}

}  // namespace reprise::detail
