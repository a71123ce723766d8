#include "games.hpp"

#include <reprise/app.hpp>
#include <reprise/audio.hpp>
#include <reprise/feel.hpp>
#include <reprise/flow_screens.hpp>
#include <reprise/input.hpp>
#include <reprise/render2d.hpp>

// NOLINTBEGIN(bugprone-suspicious-include): each is a whole program, and keeps its names to itself here
namespace party {
#include "templates/party/src/game.cpp"
#include "templates/party/src/look.cpp"
}  // namespace party
namespace turns {
#include "examples/flow_turns.cpp"
}  // namespace turns
namespace drop_in {
#include "examples/flow_drop_in.cpp"
}  // namespace drop_in
namespace coop {
#include "examples/flow_coop.cpp"
}  // namespace coop
namespace none {
#include "examples/flow_none.cpp"
}  // namespace none
// NOLINTEND(bugprone-suspicious-include)

std::array<reprise::Program, 5> reprise::test::games_of_each_shape() {
  return {party::program(), turns::program(), drop_in::program(), coop::program(), none::program()};
}
