#pragma once

#include <span>

#include "rules/content/content.hpp"
#include "rules/content/section_parser.hpp"

namespace metroidvania::authoring {

struct WorldGraph {
  std::vector<Connection> connections;
  Diagnostics diagnostics;
};

/// The rules that span maps. The order of the maps makes no difference, and rejected ones take part as far as they
/// were read. `start` is the checkpoint that a new game begins at.
WorldGraph build_world_graph(std::span<const ParsedSection> maps, std::string_view start);

}  // namespace metroidvania::authoring
